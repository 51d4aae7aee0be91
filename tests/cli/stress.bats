#!/usr/bin/env bats
# What uvad stress finds, and how it says so.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

@test "5,000 buildings come down to the same two" {
    cc -O2 -o gap "$PROGRAMS/gap_lost.c"
    seq 4999 | awk '{ print $1, 1000 + $1, $1 + 1 } END { print "5001 7 9000" }' >city
    stress 1 105 --json --input city --save small gap
    expect_json '.input == "1 1 2\n3 1 4\n" and .is_shrunk and .test == null'
    expect_json '.expected == "1 1 2 0 3 1 4 0\n" and .output == "1 1 4 0\n" and .stderr == ""'
    [[ $(<small) == $'1 1 2\n3 1 4' ]]
}

@test "a fault of size gives its boundary, and only the ends of the input" {
    stress 1 skyline -- sh -c 'head -n 1000 | "$0" solve skyline' "$UVAD"
    [[ $REPORT == *'fails with 1,001 buildings, and passes without the last'*'995 more lines'* ]]
    (($(wc -l <<<"$REPORT") <= 24 && $(wc -l <skyline-failing.in) == 1001))
}

@test "a presentation error does not end the search, and the report mentions both" {
    stress 1 xor --json -- awk '{ printf "%d \n", $1 + $2 }'
    expect_json '.verdict == "wrong_answer" and .input == "1 1\n" and .mistake.code == "carried"'
    expect_json '.detail | contains("presentation error")'
    stress 1 xor --json --seconds 1 -- sh -c '"$0" solve xor | sed "s/$/ /"' "$UVAD"
    expect_json '.verdict == "presentation_error" and .input == "0 0\n"'
}

@test "a hang is shrunk, and then held to the whole time limit" {
    stress 1 xor --json --time-limit 1 -- sh -c 'while read -r a b; do
        while [ "$b" -ge 5 ]; do :; done; echo $((a ^ b)); done'
    expect_json '.verdict == "time_limit_exceeded" and .input == "0 5\n" and .is_shrunk'
    expect_json '.detail | contains("more than 1 s")'
}

@test "a fault that only generated inputs show is found again by the same seed" {
    local program=(sh -c 'cat >in; [ "$(wc -l <in)" = 6 ] || "$0" solve xor in' "$UVAD")
    stress 1 xor --json --seed 5 -- "${program[@]}"
    expect_json '.test == null and .input == "0 0\n" * 6'
    local first=$REPORT
    stress 1 xor --json --seed 5 -- "${program[@]}"
    [[ $REPORT == "$first" ]]
}

@test "with no time, the named tests still run, and nothing is shrunk" {
    stress 1 xor --json --seconds 0 -- true
    expect_json '.input == "1 2\n" and .is_shrunk == false and .runs == 1'
}

@test "it goes on where there is no sanitizer build" {
    printf '#!/bin/sh\ncase "$*" in *sanitize*) exit 1 ;; esac\nexec cc "$@"\n' >plain-cc
    chmod +x plain-cc
    echo 'int main(void) { return STATUS; }' >exits.c
    CC='./plain-cc -DSTATUS=3' stress 1 xor --json exits.c
    expect_json '.exit_status == 3 and .sanitizer == null'
}

@test "a progress line shows on a terminal, and is erased" {
    local shown
    shown=$(TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \
        "$UVAD" stress xor -- true </dev/null)
    [[ $shown == $'\r\e[KRunning the test no-carry'*$'\r\e[K'*'Wrong answer'* ]]
    stress 1 xor -- true
    [[ -z $ERRORS ]]
}
