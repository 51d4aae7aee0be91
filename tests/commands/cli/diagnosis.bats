#!/usr/bin/env bats
# The cause that uvad stress gives, and its basis.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

# Usage: stress_xor_through STATUS FILTER. A right program, whose output goes through the filter.
stress_xor_through() {
    stress "$1" xor --json --seconds 0 -- sh -c "\"\$0\" solve xor | $2" "$UVAD"
}

@test "after a failure all the small tests run, and the report lists them" {
    stress 1 xor --json -- awk '{ printf "%.0f\n", $1 + $2 }'
    expect_json '.cause | .code == "carried" and .basis == "fits"'
    expect_json '[.tests[] | select(.verdict != "accepted") | "\(.name) \(.verdict)"] == [
        "dropped-carry wrong_answer", "equal-numbers wrong_answer", "long-then-short wrong_answer",
        "many-pairs not_run", "top-bit-dropped wrong_answer", "edge-pairs not_run"]'
    stress 1 xor -- awk '{ printf "%.0f\n", $1 + $2 }'
    [[ $REPORT == *$'\nTests: 16 passed, 4 failed, 2 not run. Failed: dropped-carry, equal-numbers,'* ]]
    [[ $REPORT == *$'\nThis matches: The output is like that of '*'(carried)' ]]
}

@test "after two hangs the other tests are not run" {
    stress 1 xor --json --time-limit 0.1 --seconds 0 -- sh -c 'cat >/dev/null; while :; do :; done'
    expect_json '[.tests[].verdict] == ["time_limit_exceeded", "time_limit_exceeded"] + [range(20) | "not_run"]'
    expect_json '.cause | .code == "too_slow" and (.detail | endswith("It passed no test."))'
}

@test "too slow and endless output name the largest test that passed" {
    local program='cat >in; [ "$(wc -l <in)" -lt 100 ] || eval "$1"; "$0" solve xor in'
    stress 1 xor --json --time-limit 0.1 --seconds 0 -- sh -c "$program" "$UVAD" 'sleep 9'
    expect_json '.cause.detail | endswith("10,000 pairs. The largest test that it passed is zeros-between, with 3 pairs.")'
    stress 1 xor --json --seconds 0 -- sh -c "$program" "$UVAD" yes
    expect_json '.cause | .code == "endless_output" and (.detail | contains("zeros-between"))'
}

@test "each kind of white space is named, and nothing else" {
    local kind
    for kind in 'sed "s/$/ /"|ends with a space' 'sed "s/^/ /"|starts with' 'sed G|blank line' \
        'head -c -1|last line has no line break'; do
        stress_xor_through 1 "${kind%|*}"
        expect_json ".cause | .code == \"white_space\" and (.detail | test(\"^The values are right. [^.]*${kind#*|}[^.]*.\$\"))"
    done
    stress_xor_through 1 'tr -d "\n"'
    expect_json '.verdict == "wrong_answer" and (.cause.detail | contains("Two answers are on one line"))'
}

@test "mistakes of any problem must fit every small test" {
    stress_xor_through 1 'sed "\$p"'
    expect_json '.cause.code == "last_answer_twice" and .mistake.code == .cause.code'
    stress_xor_through 1 'head -n 1'
    expect_json '.cause.code == "only_first_record"'
    stress_xor_through 1 'sed "s/^/Result: /"'
    expect_json '.cause.code == "extra_lines"'
    stress_xor_through 1 'sed "s/^/Result: /; s/100/1/"'
    expect_json '.cause.basis == "guess" and .mistake == null and (.cause.detail | contains("for the test final-zeros"))'
}

@test "a hint is only a guess, and needs an output that agrees with it" {
    stress_xor_through 1 'sed "s/^100$/1/"'
    expect_json '.cause | .code == "final-zeros" and .basis == "guess"'
    stress 1 xor --seconds 0 -- sh -c '"$0" solve xor | sed "s/^100$/1/"' "$UVAD"
    [[ $REPORT == *$'\nPerhaps: The first test that fails is final-zeros.'* ]]
    stress_xor_through 1 'sed "s/^3$/7/"'
    expect_json '.test.name == "no-carry" and .cause == null'
}

@test "any way to read stdin counts as reading it" {
    local reader python
    python=$(python3 -c 'import sys; print(sys.executable)')
    for reader in cat 'cat /dev/stdin' 'dd iflag=noatime status=none' \
        "$python -S -c 'import mmap; mmap.mmap(0, 0, prot=1)[0]'"; do
        judge_script 1 "$reader >/dev/null"
        expect_json '.cause == null'
    done
    judge_script 1 'echo cannot open input.txt; exit 1'
    expect_json '.cause | .code == "input_not_read" and .basis == "seen"'
}

@test "a program that gives two results is flaky, and no input is called the smallest" {
    local program=(sh -c 'echo >>runs; "$0" solve xor; [ "$(wc -l <runs)" != 1 ]' "$UVAD")
    stress 1 xor --json -- "${program[@]}"
    expect_json '.cause.code == "flaky" and .is_shrunk == false'
    rm runs
    stress 1 xor -- "${program[@]}"
    [[ $REPORT == *$'\nCause: The same input gave'* && $REPORT != *[Ss]mallest* ]]
}

@test "a timing beside the answers is not called flaky" {
    stress 1 xor --json --seconds 0 -- sh -c '"$0" solve xor; echo $$' "$UVAD"
    expect_json '.cause.code == "extra_lines"'
}

@test "the samples in C get their verdicts, causes and warnings" {
    cp "$PROGRAMS"/samples/*.c .
    local source
    for source in own-getline.c implicit-int.c typed-comparator.c; do
        stress 0 xor --json --seconds 0 "$source"
        expect_json '.warnings == null'
    done
    stress 0 xor --seconds 0 own-getline.c
    [[ $REPORT == *'It was built with -ansi'* ]]
    stress 0 xor --json --seconds 0 no-return.c
    expect_json '.warnings[0] | .code == "judge_build" and (.detail | test("-ansi.*exited with status"))'
    stress 0 xor --json --seconds 0 c99.c
    expect_json '.warnings[0] | .code == "judge_build" and (.detail | contains("c99.c:2:"))'
    stress 0 skyline --json --seconds 0 reads-past-array.c
    expect_json '.warnings[0] | .code == "undefined_behavior" and (.detail | contains("array.c:5:"))'
    stress 1 xor --json flaky.c
    expect_json '.cause.code == "flaky"'
}

@test "a compile error shows the first error first" {
    cp "$PROGRAMS/samples/warnings-first.c" .
    stress 2 xor --json warnings-first.c
    expect_json '.verdict == "compile_error" and (.detail | split("\n")[1] | test("^warnings-first.c:5:.*expected .;"))'
    [[ $ERRORS == $'uvad: warnings-first.c does not compile.\n  warnings-first.c:5:'* ]]
}

@test "a standard in CC wins" {
    cp "$PROGRAMS/samples/own-getline.c" old.c
    stress 0 xor --json --seconds 0 old.c
    expect_json '.standard == "-ansi"'
    CC='cc -std=gnu11' stress 2 xor old.c
    { echo '// a comment' && cat old.c; } >mixed.c
    stress 0 xor --json --seconds 0 mixed.c
    expect_json '(.standard | startswith("-std=c99")) and .warnings[0].code == "judge_build"'
}

@test "a missing compiler is named, with the image that has it" {
    CC=absent-cc stress 2 xor "$PROGRAMS/right.c"
    [[ $ERRORS == *'needs absent-cc'*'uvad-stress'* ]]
}

@test "where addresses cannot be fixed, a wrong value that changes is not called flaky" {
    local program=(sh -c 'cat >/dev/null; echo $$')
    stress 1 xor --json --seconds 0 -- "${program[@]}"
    expect_json '.cause.code == "flaky"'
    RANDOM_ADDRESSES=1 with_landlock -1 stress 1 xor --json --seconds 0 -- "${program[@]}"
    expect_json '.cause.code != "flaky"'
}

@test "a value that is left over is kept_state, and too many cases are not" {
    stress 1 xor --json -- sh -c 'c=0; while read -r a b; do echo $((a ^ b | c)); c=$a; done'
    expect_json '.cause.code == "kept_state" and .input == "1 0\n0 0\n"'
    stress_xor_through 1 'sed "50,\$s/.*/1/"'
    expect_json '.cause.code == "many-pairs"'
}

@test "no picture is drawn where both sides would be the same" {
    stress 1 skyline --seconds 0 -- sh -c '"$0" solve skyline | sed "s/\$/ 4 0/"' "$UVAD"
    [[ $REPORT == *Expected* && $REPORT != *yours* ]]
    stress 1 xor --seconds 0 -- sh -c '"$0" solve xor | sed p' "$UVAD"
    [[ $REPORT == *Expected* && $REPORT != *yours* ]]
}

@test "a right JavaScript solution that uses LeetCode's queues is accepted" {
    run_command 0 grade 218 --jobs 1 "$PROGRAMS/samples/leetcode-right.js"
}
