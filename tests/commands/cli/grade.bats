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
Student       Program  Passed  Verdict                Cause
anna          main.c    22/22  Accepted
ben           new.c     22/22  Accepted
crashes.c                8/22  Wrong answer           matches carried; also runtime_error
dora                     0/22  Not run
emil                     0/22  Not run
essay.pdf                0/22  Not run
unfinished.c             0/22  Compile error
warned.c                22/22  Accepted               warning judge_build

Accepted: 3 of 8 students. The others, by cause:
    3  could not be run
    1  does not compile
    1  matches carried

Each file was graded as a student, but some cannot be programs, such as essay.pdf. Put each student's files in a folder. Or, if all of this is one student's work, put it in a folder, and name that folder.

Look at these by hand:
  ben: The row is for ben/new.c, and not for ben/deep/adds.c (wrong_answer).
  dora holds no source that uvad can run, only main.cpp.txt.
  emil is empty.
  essay.pdf is no source that uvad can run. The name of one ends in .c, .cpp, .cc, .cxx, .c++, .C, .java, .js, .pas or .py.
  unfinished.c does not compile.
END
    [[ $(<reports/anna/report.txt) == Accepted* && $(<reports/essay.pdf/report.txt) == 'Not run'* ]]
    [[ $(<reports/ben/report.txt) == Accepted*$'Graded file: ben/new.c\n'*': deep/adds.c' ]]
    [[ $(<reports/crashes.c/report.txt) == 'Wrong answer'*$'Smallest input:\n  1 1\n'*'Runtime error: zero-first'* ]]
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

@test "reports need a new or empty folder, and nothing is written outside it" {
    write class/anna/report.txt mine && write old/anna/report.txt 'my notes' && mkdir deep
    local folder
    for folder in old class class/anna . '' old/anna/report.txt; do
        grade 2 xor class --reports "$folder"
        [[ -z $REPORT ]]
    done
    [[ $(cat {class,old}/anna/report.txt) == $'mine\nmy notes' ]]
    (cd deep && grade 1 xor ../class/anna/report.txt --reports in)
    [[ -e deep/in/_../class/anna/report.txt/report.txt ]]
}

@test "the sheet and the folder for the reports are no students" {
    mkdir anna feedback
    "$UVAD" grade xor . --json --reports feedback >grades.json || true
    [[ $(jq -r .student grades.json) == anna && -s feedback/anna/report.txt ]]
}

@test "a result that cannot be written gets the true reason" {
    mkdir -p class/anna
    run bash -c '"$0" grade xor class >/dev/full' "$UVAD"
    [[ $status == 2 && $output == *'Cannot write the result: No space left on device.' ]]
}

@test "a killed worker gets a row, and leaves no process" {
    write_script kills "sleep 60 & echo \$! >'$PWD/pids'" 'kill -KILL $PPID' wait
    write_script right "$SOLVES"
    grade 1 xor --no-sandbox --json kills right
    expect_rows 'map(.verdict) == ["not_run", "accepted"] and (.[0].detail | contains("was killed"))'
    expect_gone pids
}

@test "the best program gets the row, by right values and then by passed tests" {
    write_xor class/a/1.c "$ADDS" && write_xor class/a/2.c 'printf("%u \n", a ^ b)'
    write class/b/1.c 'int main(void) { return 0; }' && write_xor class/b/2.c 'puts("?")'
    write_xor class/c/main.c "$ADDS" && echo damaged >class/c/other.zip
    grade 1 xor class --json
    expect_rows 'map([.source, .verdict, .right_values, .other_programs]) == [["class/a/2.c", "presentation_error", 22, ["1.c"]],
        ["class/b/2.c", "wrong_answer", 0, ["1.c"]], ["class/c/other.zip", "not_run", 0, ["main.c"]]]'
    [[ $ERRORS == *'  b/2.c passes no test. Also handed in: 1.c.'* ]]
    grade 1 xor class/b --csv
    [[ $REPORT == *$',warnings,detail,other_programs\r\n'* ]]
}

@test "a helper is linked if it is needed, beside old drafts and unit tests" {
    write_xor class/a/main.c 'printf("%u\n", add(a, b))'
    write class/a/lib/add.c 'unsigned add(unsigned a, unsigned b) { return a ^ b; }'
    write class/a/lib/check.c 'int main(void) { return add(4, 6) != 2; }'
    write class/a/old/lib/add.c 'unsigned add(unsigned a, unsigned b) { return a + b; }'
    write class/a/tests/unit.c '#include <absent.h>'
    sed -i '1i unsigned add(unsigned, unsigned);' class/a/main.c
    cp -r class/a class/b && rm -r class/b/{old,tests,lib/check.c} && echo 'unfinished' >>class/b/lib/add.c
    grade 1 xor class --json
    expect_rows '.[0].verdict == "accepted" and (.[1].detail | contains("b/lib/add.c:2"))'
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
        ["z.c", "wrong_answer", 17, 22, 22, "carried"], ["a.c", "accepted", 22, 22, 22, null],
        ["m.c", "compile_error", 0, 22, 22, null]]' <<<"$REPORT"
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
assert head[:10] == "\ufeffstudent source verdict passed total cause basis right_values look no-carry".split(), head
assert all(len(row) == len(head) == 34 for row in rows), rows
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
