#!/usr/bin/env bats
# No wrong program is accepted, and a report says only what is true.
load ../cli/helpers

SAMPLES=$PROGRAMS/samples

# Usage: take_exam PROBLEM COMMAND... It sets FAILED to the remaining tests that the command fails.
take_exam() {
    local name
    FAILED=
    request "/$1/exam" --data-binary @- < <(curl -s "$URL/$1/exam" | "${@:2}")
    expect_json '.verdict == "accepted"'
    for name in $(jq -r '.remaining[]' "$SAVED.body"); do
        curl -so in "$URL/$1/tests/$name"
        request "/$1/check" -F input=@in -F output=@- < <("${@:2}" <in)
        [[ $(jq -r .verdict "$SAVED.body") == accepted ]] || FAILED+=" $name"
    done
}

@test "a fault at an end of the input, or in a large sum, fails a test that remains after the exam" {
    start_service
    cc -o ends "$SAMPLES/ends-after-last-building.c" && take_exam skyline ./ends
    [[ $FAILED == ' furthest-edge'* ]]
    take_exam skyline python3 "$SAMPLES/nothing-for-one-building.py"
    [[ $FAILED == ' one-building' ]]
    cc -o wraps "$SAMPLES/sum-wraps.c" && take_exam xor ./wraps
    [[ $FAILED == ' edge-pairs' ]]
}

@test "grade fails those programs too" {
    grade 1 skyline --json "$SAMPLES/ends-after-last-building.c"
    expect_rows '.[0].cause.code == "furthest-edge"'
    grade 1 xor --json "$SAMPLES/sum-wraps.c"
    expect_rows '.[0] | .passed == .total - 1 and (.detail | contains("from 2^31 up"))'
}

@test "large values are not blamed for a fault that a small pair or the number of pairs shows" {
    write_xor small.c 'printf("%u\n", a == 65535 && b == 65537 ? 0 : a ^ b)'
    write_xor count.c "{ static int n; if (++n > 20000) return 1; $RIGHT; }"
    grade 1 xor --json small.c count.c
    expect_rows 'all(.passed == .total - 1 and .detail == null)'
}

@test "extra points fit a mistake only at the edges of buildings, and in order" {
    stress 1 skyline --json --seconds 0 "$SAMPLES/counts-failed-read.c"
    expect_json '.mistake == null and .cause.code != "two_at_one_x"'
    local row
    for row in '0 1 0 0 1 2 4 0/null' '1 2 4 0 0 0/null' '1 1 1 2 4 0/"two_at_one_x"' '1 2 3 2 4 0/"needless_point"'; do
        run_command 1 check skyline --json <(echo 1 2 4) <(echo "${row%/*}")
        expect_json ".mistake.code == ${row#*/}"
    done
}

@test "no mistake fits unless every small test ran" {
    stress 1 skyline --json --seconds 0 --time-limit 0.3 "$SAMPLES/hangs-and-more.c"
    expect_json '.mistake == null and .cause.basis != "fits"'
    write_xor adds.c "{ while (*(volatile unsigned *)&a == 0) {} $ADDS; }"
    stress 1 xor --json --seconds 0 --time-limit 0.2 adds.c
    expect_json 'any(.tests[:16][]; .verdict == "not_run") and .mistake == null and .cause.basis != "fits"'
}

@test "a pile that moves card by card is a pile that moves whole" {
    grade 1 accordion --json "$SAMPLES/whole-pile-card-by-card.c"
    expect_rows '.[0].cause | .code == "whole_pile" and .basis == "fits"'
}

@test "a program's own message is never a sanitizer's finding" {
    stress 1 xor --json --seconds 0 "$SAMPLES/own-error-message.c"
    expect_json '.exit_status == 1 and .sanitizer == null and (.stderr | contains("number too large"))'
    local words
    for words in 'x: runtime error: too large' 'x: Assertion a < 9 failed' 'ERROR: AddressSanitizer: x on y'; do
        write_xor own.c "{ if (a > 99) { fputs(\"$words\\n\", stderr); return 1; } $RIGHT; }"
        stress 1 xor --json --seconds 0 own.c
        expect_json '.sanitizer == null and (.cause.detail | contains("status 1"))'
    done
}

@test "a test with a presentation error is not called passed, and the headline's verdict has a test" {
    stress 1 skyline --seconds 0 "$SAMPLES/space-and-overflow.cpp"
    [[ $REPORT == 'Wrong answer'*'Tests: 0 passed'*'Wrong answer: furthest-edge'* ]]
    [[ $REPORT == *'prints the right values for the test far-right'* && $REPORT != *passes* ]]
}

@test "the compiler and the linker know which source has a main" {
    mkdir class && cp -r "$SAMPLES/self-test" class
    write_xor class/macro/draft.c "$ADDS"
    write_xor class/macro/final.c "$RIGHT"
    sed -i 's/main(void)/START(void)/; 1i #define START main' class/macro/final.c
    write class/macro/unused.c 'int unused(void) { return 0; }'
    write class/macro/broken.c 'int broken('
    grade 0 xor --json class
    expect_rows 'map([(.source | sub(".*/"; "")), .other_programs]) == [["final.c", ["draft.c"]], ["main.c", []]]'
    stress 0 xor --seconds 0 class/self-test
    [[ $REPORT != *programs* ]]
}

@test "a compiler that refuses undeclared functions builds them as an older one did" {
    # Unless it gets -fpermissive, this one is as strict as GCC 14 and later.
    # shellcheck disable=SC2016 # it is for another shell
    write_script strict/bin/cc 'strict=-Werror=implicit-function-declaration' \
        'for word; do shift; case $word in -w) ;; -fpermissive) strict=-w; set -- "$@" $word ;; *) set -- "$@" "$word" ;; esac; done' \
        "exec $(command -v cc) \"\$@\" \$strict"
    CC=$PWD/strict/bin/cc stress 0 xor --json --seconds 0 "$SAMPLES/implicit-strdup.c"
    expect_json '.standard == "-std=gnu11 -fpermissive"'
}

# Usage: with_limit FLAG VALUE COMMAND...
with_limit() {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer needs more than that limit"
    write_script "$BATS_TEST_TMPDIR/limited" "ulimit $1 $2 && exec '$UVAD' \"\$@\""
    UVAD=$BATS_TEST_TMPDIR/limited "${@:3}"
}

@test "a crash that a ulimit causes is no verdict, and any other crash still is one" {
    write_xor null.c "{ if (a == 0) *(volatile int *)(long)a = 1; $RIGHT; }"
    write_xor array.c "{ volatile char wide[40 << 20]; wide[a % 9] = 1; $RIGHT; }"
    local limit
    for limit in '-s 8192' '-v 400000'; do
        with_limit "${limit% *}" "${limit#* }" grade 1 xor --json "$SAMPLES/deep-recursion.c" array.c null.c
        expect_rows "map(.verdict) == [\"not_run\", \"not_run\", \"runtime_error\"] and all(.[:2][]; .detail | contains(\"ulimit ${limit% *}\"))"
    done
    write_xor heap.c "{ void *malloc(unsigned long); static volatile char *p; if (!p) p = malloc(600 << 20); *p = 1; $RIGHT; }"
    with_limit -v 400000 stress 2 xor heap.c
    [[ $ERRORS == *'out of memory under ulimit -v'* ]]
}

@test "the copies of a program that hangs share one program's limit on memory" {
    cp "$SAMPLES/waits-with-120-mb.c" .
    "$UVAD" grade xor --json --jobs 1 --time-limit 0.4 waits-with-120-mb.c >"$SAVED.body" 2>/dev/null 3>&- &
    local grader=$! most=0 copies
    while kill -0 "$grader" 2>/dev/null; do
        copies=$(grep -las "^$TMPDIR/.*/build/program" /proc/[0-9]*/cmdline | wc -l)
        most=$((copies > most ? copies : most))
        sleep 0.05
    done
    ((most > 1 && most * 120 <= 1024)) || fail "$most copies ran at once"
    expect_rows 'all(.[0].tests[]; .verdict == "time_limit_exceeded")'
}

@test "stress ends beside a child that the shell left to it" {
    write_xor folder/right.c "$RIGHT"
    write_xor folder/hangs.c 'for (;;) {}'
    # shellcheck disable=SC2016 # it is for another shell
    timeout 120 bash -c 'exec "$0" stress xor folder --seconds 0 --time-limit 0.2 > >(cat >report)' "$UVAD" 3>&-
    wait_until grep -q '^Accepted' report
}

@test "lines after the last answer blame no test and no value" {
    start_service
    request /xor/exam --data-binary @- < <(curl -s "$URL/xor/exam" | python3 -u "$SAMPLES/ends-by-exception.py" 2>&1)
    expect_json '.verdict == "wrong_answer" and .passed == .total and .test == null'
    expect_json '.detail | startswith("Every answer is right, and other lines follow") and contains("Traceback") and (contains("2^31") | not)'
}

@test "a missing last line break is not blamed on curl" {
    start_service
    cc -o my-program "$SAMPLES/no-last-newline.c"
    request /skyline/exam -H Accept:text/plain --data-binary @- < <(curl -s "$URL/skyline/exam" | ./my-program)
    [[ $(<"$SAVED.body") == *'no line break at its end'* && $(<"$SAVED.body") != *'curl -d'* ]]
}

@test "stress gives the cause that grade gives, if shrinking has hidden it" {
    grade 1 skyline --json "$SAMPLES/erase-all-equal.cpp"
    expect_rows '.[0].cause.code == "touching-level"'
    stress 1 skyline --json "$SAMPLES/erase-all-equal.cpp"
    expect_json '.is_shrunk and .cause.code == "touching-level" and (.cause.detail | contains("every roof of its height"))'
}
