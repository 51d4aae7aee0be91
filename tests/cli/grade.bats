#!/usr/bin/env bats
# uvad grade, on sources in C.
# shellcheck disable=SC2016 # the names and scripts are not for this shell
load helpers

@test "every student has a row, and no program spoils the run" {
    write_xor class/anna/main.c "$RIGHT"
    write_xor class/ben/deep/adds.c "$ADDS"
    write_xor class/ben/new.c "$RIGHT"
    write_xor class/crashes.c "{ if (!a) *(volatile int *)0 = 1; $ADDS; }"
    write_xor class/dora/main.cpp.txt "$RIGHT"
    mkdir class/{emil,.git,__MACOSX}
    write_xor class/unfinished.c 'if ('
    write class/warned.c '#include <stdio.h>' "int main(void) { for (unsigned a, b; scanf(\"%u %u\", &a, &b) == 2;) $RIGHT; }"
    touch class/essay.pdf class/._main.c
    ln -s anna class/link
    grade 1 xor class --reports reports
    diff - "$SAVED.body" <<'END'
Student       Program      Passed  Verdict                Cause
anna          main.c        21/21  Accepted
ben           deep/adds.c   17/21  Wrong answer           matches carried
ben           new.c         21/21  Accepted
crashes.c                    8/21  Wrong answer           matches carried; also runtime_error
dora                         0/21  Not run
emil                         0/21  Not run
essay.pdf                    0/21  Not run
unfinished.c                 0/21  Compile error
warned.c                    21/21  Accepted               warning judge_build

Accepted: 2 of 8 students. The others, by cause:
    3  could not be run
    1  does not compile
    1  matches carried
    1  several programs

Look at these by hand:
  ben has 2 rows.
  dora holds no source that uvad can run, only main.cpp.txt.
  emil is empty.
  essay.pdf is no source that uvad can run. The name of one ends in .c, .cpp, .cc, .cxx, .c++, .C, .java, .js, .pas or .py.
END
    [[ $(<reports/anna/report.txt) == Accepted* && $(<reports/essay.pdf/report.txt) == 'Not run'* ]]
    [[ $(<reports/ben/report.txt) == $'== ben/deep/adds.c\nWrong answer'*$'Smallest input:\n  1 1\n'*$'== ben/new.c\nAccepted'* ]]
    [[ $(<reports/crashes.c/report.txt) == 'Wrong answer'*'Runtime error: zero-first'* ]]
    [[ $(<reports/unfinished.c/report.txt) == 'Compile error'*$'\n  unfinished.c:3:'*'error: '* ]]
    [[ $(echo *) == 'class reports' && $(cat reports/*/*) != *class/* && $(cat reports/*/*) != *uvad-* ]]
}

@test "every test runs after a hang, and the mark is that of a crash on the same inputs" {
    write_script hangs 'while read -r a b; do while [ "$a" = 0 ]; do :; done; echo $((a ^ b)); done'
    write_script waits 'while read -r a b; do [ "$a" != 0 ] || sleep 60; echo $((a ^ b)); done'
    write_script crashes 'while read -r a b; do [ "$a" != 0 ] || exit 1; echo $((a ^ b)); done'
    grade 1 xor --json --time-limit 0.4 hangs waits crashes
    expect_rows 'map([.verdict, .passed]) == [["time_limit_exceeded", 12], ["time_limit_exceeded", 12], ["runtime_error", 12]]'
}

@test "a later run replaces each report, and writes nothing outside their folder" {
    touch kept && mkdir -p class outside reports/b.pdf deep
    touch class/b.pdf
    ln -s "$PWD/kept" reports/b.pdf/report.txt
    grade 1 xor class --reports reports
    touch class/a.pdf
    grade 1 xor class --reports reports
    [[ $(find reports -type f | sort | xargs) == 'reports/a.pdf/report.txt reports/b.pdf/report.txt' && ! -s kept ]]
    touch class/c.pdf && ln -s "$PWD/outside" reports/c.pdf
    grade 2 xor class --reports reports
    (cd deep && grade 1 xor ../class/a.pdf --reports in)
    [[ -z $(ls outside) && -e deep/in/_../class/a.pdf/report.txt ]]
}

@test "the sheet and the reports are no students, and never overwrite a student's file" {
    write anna/report.txt mine && touch anna/notes.pdf
    grade 2 xor . --reports .
    grade 2 xor . --reports anna
    local _
    for _ in 1 2; do
        "$UVAD" grade xor . --json --reports feedback >grades.json || true
    done
    [[ $(jq -r .student grades.json) == anna && $(<anna/report.txt) == mine ]]
}

@test "two classes may have students of one name" {
    mkdir -p one/anna two/anna two/ben
    grade 1 xor one two --json
    expect_rows 'map(.student) == ["one/anna", "two/anna", "ben"]'
}

@test "a compile error on a very long line is a compile error" {
    write long.c "int main(void) { $(printf 'f(1);%.0s' {1..40000}) ) }"
    grade 1 xor long.c --json
    expect_json '.verdict == "compile_error" and (.detail | contains("error"))'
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

@test "a student's name stays text in the sheet and the table, and two names stay different" {
    local name names=('=1+1' '+1' '-rf' '@SUM(A1)' 'a, "b"' $'two\nlines' $'\e[2J' 'José $(x)' $'Jos\xe9' $'Jos\xe8')
    for name in "${names[@]}"; do
        mkdir -p "class/$name"
    done
    grade 1 xor --csv --reports reports class
    python3 - "$SAVED.body" <<'END'
import csv, sys
head, *rows = csv.reader(open(sys.argv[1], newline="", encoding="utf-8"))
assert head[:8] == "\ufeffstudent source verdict passed total cause basis no-carry".split(), head
assert all(len(row) == len(head) == 30 for row in rows), rows
assert {row[0] for row in rows} == {"'=1+1", "'+1", "'-rf", "'@SUM(A1)", 'a, "b"', "two␊lines",
    "␛[2J", "José $(x)", "Jos\\xE9", "Jos\\xE8"}, rows
assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row), rows
END
    diff <(ls class) <(ls reports)
    grade 1 xor class
    [[ $REPORT == *'two␊lines'* && $REPORT$ERRORS$(cat reports/*/*) != *$'\e'* ]]
}

@test "Ctrl-C prints the rows so far, and leaves no process" {
    write_xor a.c "$RIGHT"
    printf '#!/bin/sh\necho $$ >%q\nexec sleep 60\n' "$PWD/pids" >waits
    chmod +x waits
    "$UVAD" grade xor --no-sandbox --jobs 1 --time-limit 50 a.c waits a.c >table 2>errors 3>&- &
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
    expect_json '.verdict == "not_run" and (.detail | contains("needs absent-cc"))'
    mkdir empty
    grade 2 xor empty
    grade 2 xor a.c absent.c
    grade 2 xor a.c --csv --json
    grade 2 xor a.c --jobs 0
}
