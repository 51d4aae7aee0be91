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

@test "a bug of size gives its boundary, and only the ends of the input" {
    stress 1 skyline -- sh -c 'head -n 1000 | "$0" solve skyline' "$UVAD"
    [[ $REPORT == *'fails with 1,001 buildings, and passes without the last'*'995 more lines'* ]]
    (($(wc -l <<<"$REPORT") <= 24 && $(wc -l <skyline-failing.in) == 1001))
}

@test "a presentation error does not end the search, and the report mentions both" {
    stress 1 xor --json -- awk '{ printf "%.0f \n", $1 + $2 }'
    expect_json '.verdict == "wrong_answer" and .input == "1 1\n" and .mistake.code == "carried"'
    expect_json '.detail | contains("presentation error")'
    stress 1 xor --json --seconds 1 -- sh -c '"$0" solve xor | sed "s/$/ /"' "$UVAD"
    expect_json '.verdict == "presentation_error" and .input == "0 0\n"'
}

@test "a hang is shrunk, and then run with the whole time limit" {
    stress 1 xor --json --time-limit 1 -- sh -c 'while read -r a b; do
        while [ "$b" -ge 5 ]; do :; done; echo $((a ^ b)); done'
    expect_json '.verdict == "time_limit_exceeded" and .input == "0 5\n" and .is_shrunk'
    expect_json '.detail | contains("more than 1 s")'
}

@test "a bug that only generated inputs show is found again by the same seed" {
    local program=(sh -c 'cat >in; [ "$(wc -l <in)" = 6 ] || "$0" solve xor in' "$UVAD")
    stress 1 xor --json --seed 5 -- "${program[@]}"
    expect_json '.test == null and .input == "0 0\n" * 6'
    local first=$REPORT
    stress 1 xor --json --seed 5 -- "${program[@]}"
    [[ $REPORT == "$first" ]]
}

@test "with no time, the named tests still run, and nothing is shrunk" {
    stress 1 xor --json --seconds 0 -- true
    expect_json '.input == "1 2\n" and .is_shrunk == false and .tests[-2].verdict == "wrong_answer"'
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

@test "a program that is only slow is shrunk again under the whole time limit" {
    printf '9 9\n' >nine
    stress 1 xor --json --input nine --time-limit 0.4 --seconds 60 -- sh -c 'while read -r a b; do
        [ "$a $b" != "0 0" ] || [ -z "$(ls hung)" ] || sleep 0.5
        [ "$b" != 9 ] || { touch hung; sleep 60; }; echo $((a ^ b)); done'
    expect_json '.verdict == "time_limit_exceeded" and .input == "0 9\n" and .is_shrunk'
}

@test "--save never overwrites the source, the input or the command" {
    cp "$PROGRAMS/gap_lost.c" my.c
    echo 'touch ran' >script
    cp script executable && chmod +x executable
    echo 1 2 3 >city
    ln -s my.c symbolic && ln my.c hard
    local path
    for path in my.c ./my.c symbolic hard "$PWD/../work/my.c"; do
        stress 2 skyline --save "$path" my.c
        [[ $ERRORS == *'would overwrite the program'* ]]
    done
    stress 2 skyline --save city --input city my.c
    # shellcheck disable=SC2094 # this is what must be refused
    stress 2 skyline --save city --input - my.c <city
    stress 2 skyline --save script -- sh script
    PATH=$PWD:$PATH stress 2 skyline --save executable -- executable
    cmp my.c "$PROGRAMS/gap_lost.c"
    [[ $(cat city script executable) == $'1 2 3\ntouch ran\ntouch ran' && ! -e ran ]]
}

@test "an input with the usual name stays, and the smaller one gets another" {
    printf '5 6\n7 8\n' >xor-failing.in
    stress 1 xor --input xor-failing.in -- true
    [[ $(<xor-failing.in) == $'5 6\n7 8' && $(<xor-failing-2.in) == '0 0' ]]
}

@test "under LeetCode's format a command gets lists, within LeetCode's limits" {
    stress 0 218 --json --seconds 1 -- sh -c 'tee -a inputs | "$0" solve 218' "$UVAD"
    jq -se 'all(length <= 10000 and map(.[0]) == (map(.[0]) | sort))
        and all(.[][]; 0 <= .[0] and .[0] < .[1] and .[2] >= 1 and max <= 2147483647)
        and any(length == 10000) and any(.[][]; .[0] == 0) and any(.[][]; .[1] == 2147483647)' inputs
    echo '[[5,6,1],[1,2,1]]' >unsorted
    stress 2 218 --input unsorted -- true
    [[ $ERRORS == *'LeetCode would never send unsorted'* ]]
    stress 2 218 --format judge -- true
}

@test "an input that passes is not a verdict" {
    stress 1 xor --json --input "$PAIR" -- awk '{ printf "%.0f\n", $1 + $2 }'
    expect_json '.input == "1 1\n" and (.detail | startswith("The given input passes"))'
}

@test "a folder is one program, and --save never overwrites one of its files" {
    write_xor my/src/main.c 'show(a, b)'
    sed -i '1i #include "show.h"' my/src/main.c
    write my/include/show.h 'void show(unsigned a, unsigned b);'
    write my/lib/show.c '#include <stdio.h>' "void show(unsigned a, unsigned b) { $RIGHT; }"
    stress 0 xor --seconds 0 my
    stress 2 xor --save my/include/show.h my
    [[ $ERRORS == *'would overwrite the program'* ]]
    write_xor my/old.c "$ADDS"
    stress 2 xor my
    [[ $ERRORS == *'holds 2 programs that print the right values for a test: my/src/main.c, my/old.c.'* ]]
    write_xor my/old.c 'if ('
    stress 0 xor --seconds 0 my
    [[ $REPORT == *'this report is about the best one: my/src/main.c.' ]]
}

@test "--packages names what is missing, and runs nothing" {
    touch a.pas
    run env PATH=/none "$UVAD" stress xor --packages a.pas
    [[ $status == 0 && $output == fp-compiler ]]
    mkdir class && touch class/{a.js,b.js,c.zip}
    run env PATH=/none "$UVAD" grade xor --packages class
    [[ $output == $'nodejs\nlibarchive-tools\nunzip' ]]
}
