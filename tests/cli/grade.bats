#!/usr/bin/env bats
# uvad grade, on sources in C.
# shellcheck disable=SC2016 # the names and scripts are not for this shell
load helpers

# Usage: grade STATUS ARGUMENT...
grade() {
    run_command "$1" grade "${@:2}"
}

# Usage: write_xor FILE STATEMENT, which is done for each pair a, b.
write_xor() {
    mkdir -p "$(dirname -- "$1")"
    printf '%s\n' '#include <stdio.h>' 'int main(void) { unsigned a, b;' \
        "while (scanf(\"%u %u\", &a, &b) == 2) $2;" 'return 0; }' >"$1"
}

RIGHT='printf("%u\n", a ^ b)'
ADDS='printf("%u\n", a + b)'

@test "a folder gives a row for each source, and no source spoils the run" {
    write_xor class/a/main.c "$RIGHT"
    write_xor class/b/main.c "$ADDS"
    write_xor class/c/deep/adds.C "$ADDS"
    write_xor class/crashes.c '*(volatile int *)0 = 1'
    write_xor class/floods.c 'for (;;) puts("1")'
    write_xor class/hangs.c 'for (;;) continue'
    write_xor class/unfinished.c 'if ('
    touch class/notes.txt class/._main.c
    grade 1 xor class --time-limit 0.5 --reports reports
    diff - "$SAVED.body" <<'END'
Source               Passed  Verdict                Cause
class/a/main.c        21/21  Accepted
class/b/main.c        17/21  Wrong answer           matches carried
class/c/deep/adds.C   17/21  Wrong answer           matches carried
class/crashes.c        0/21  Runtime error          crash
class/floods.c         0/21  Output limit exceeded  endless_output
class/hangs.c          0/21  Time limit exceeded    too_slow
class/unfinished.c     0/21  Compile error

Accepted: 1 of 7. The others, by cause:
    2  matches carried
    1  crash
    1  does not compile
    1  endless_output
    1  too_slow
END
    [[ $(<reports/001-class_a_main.c.txt) == Accepted* ]]
    [[ $(<reports/002-class_b_main.c.txt) == 'Wrong answer'*$'Smallest input:\n  1 1\n'* ]]
    [[ $(<reports/007-class_unfinished.c.txt) == 'Compile error'*'error: '* ]]
    [[ $(echo *) == 'class reports' ]]
}

@test "JSON has a line for each source in the order given, with any number of jobs" {
    write_xor z.c "$ADDS"
    write_xor a.c "$RIGHT"
    write_xor m.c 'if ('
    grade 1 xor z.c a.c m.c --json --jobs 1
    local one_at_a_time=$REPORT
    grade 1 xor z.c a.c m.c --json --jobs 3
    [[ $REPORT == "$one_at_a_time" ]]
    jq -se '[.[] | [.source, .verdict, .passed, .total, (.tests | length), .cause.code]] == [
        ["z.c", "wrong_answer", 17, 21, 21, "carried"], ["a.c", "accepted", 21, 21, 21, null],
        ["m.c", "compile_error", 0, 21, 21, null]]' <<<"$REPORT"
    grade 0 xor a.c
}

@test "a student's file name stays text in the sheet, the table and the reports" {
    local name names=('=1+1.c' '+1.c' '-rf.c' '@SUM(A1).c' 'a, "b".c' $'two\nlines.c' $'\e[2J.c' 'José $(x).c')
    for name in "${names[@]}"; do
        write_xor "./$name" 'if ('
    done
    grade 1 xor --csv --reports reports -- "${names[@]}"
    python3 - "$SAVED.body" <<'END'
import csv, sys
head, *rows = csv.reader(open(sys.argv[1], newline="", encoding="utf-8"))
assert head[:7] == "source verdict passed total cause basis no-carry".split(), head
assert all(len(row) == len(head) == 27 for row in rows), rows
assert [row[0] for row in rows] == ["'=1+1.c", "'+1.c", "'-rf.c", "'@SUM(A1).c", 'a, "b".c',
    "two␊lines.c", "␛[2J.c", "José $(x).c"], rows
END
    [[ $(cd reports && echo *) == '001-_1_1.c.txt 002-_1.c.txt 003--rf.c.txt 004-_SUM_A1_.c.txt 005-a___b_.c.txt 006-two_lines.c.txt 007-__2J.c.txt 008-José___x_.c.txt' ]]
    grade 1 xor -- "${names[@]}"
    [[ $REPORT == *'two␊lines.c'* && $REPORT$ERRORS$(cat reports/*) != *$'\e'* ]]
}

@test "Ctrl-C prints the rows so far, and leaves no process" {
    write_xor a.c "$RIGHT"
    printf '#!/bin/sh\necho $$ >%q\nexec sleep 60\n' "$PWD/pids" >waits
    chmod +x waits
    "$UVAD" grade xor --jobs 1 --time-limit 50 a.c waits a.c >table 2>errors 3>&- &
    local grader=$! status=0
    wait_until test -s pids
    kill -INT "$grader"
    wait "$grader" || status=$?
    [[ $status == 130 && $(grep -c '^a.c .*Accepted' table) == 1 && $(<table) != *waits* ]]
    expect_gone pids
}

@test "a source that cannot be run is a row, and bad usage is refused" {
    write_xor a.c "$RIGHT"
    CC=absent-cc grade 1 xor a.c --json
    expect_json '.verdict == "not_run"'
    mkdir empty
    grade 2 xor empty
    grade 2 xor a.c absent.c
    grade 2 xor a.c --csv --json
    grade 2 xor a.c --jobs 0
}
