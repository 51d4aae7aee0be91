#!/usr/bin/env bats
# What uvad stress finds, and how it says so.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

# Usage: stress_wrong PROBLEM NAME [FLAG...]
stress_wrong() {
    stress 1 "$1" --json --seconds 120 "${@:3}" -- node "$ROOT/tests/wrong/run.js" "$1" "$2"
}

moves_of_saved_deck() {
    start_service
    post '/accordion/batch?explain=true' "$(jq -Rs '{input: .}' accordion-failing.in)"
    stop_service
    jq -c '[.answers[].explain.moves | length]' "$SAVED.body" >moves
}

@test "a wrong C++ source gives two buildings, the reason and a picture" {
    cp "$PROGRAMS/gap_lost.c" wrong.cpp
    stress 1 skyline wrong.cpp
    [[ $(<skyline-failing.in) == $'1 1 2\n3 1 4' && $(echo *) == 'skyline-failing.in wrong.cpp' ]]
    [[ $REPORT == *'1 │███   ███       1 │█████████'*'(gap-of-one)'*'(gap_lost)'* ]]
    (($(wc -l <<<"$REPORT") <= 24))
}

@test "5,000 buildings come down to the same two" {
    cc -O2 -o gap "$PROGRAMS/gap_lost.c"
    seq 4999 | awk '{ print $1, 1000 + $1, $1 + 1 } END { print "5001 7 9000" }' >city
    stress 1 105 --json --input city --save small gap
    expect_json '.input == "1 1 2\n3 1 4\n" and .is_shrunk and .test == null'
    expect_json '.expected == "1 1 2 0 3 1 4 0\n" and .output == "1 1 4 0\n" and .stderr == ""'
    [[ $(<small) == $'1 1 2\n3 1 4' ]]
}

@test "numbers come down to the boundary of the fault" {
    stress_wrong skyline 'heights cut to three digits'
    expect_json '.input == "1 1000 2\n" and .test.name == "tallest"'
    stress_wrong xor signed_read
    expect_json '.input == "0 2147483648\n" and .test.name == "top-bit"'
}

@test "a long game comes down to a move, also at the last pile" {
    "$UVAD" generate accordion --count 5 --shape random >decks
    stress_wrong accordion 'never moves the last pile' --input decks
    moves_of_saved_deck
    [[ $(<moves) == '[1]' ]]
}

@test "a fault that needs the deck before keeps just that" {
    stress_wrong accordion 'keeps the deck before when nothing moves'
    moves_of_saved_deck
    [[ $(<moves) == '[1,0]' ]]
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

@test "the sanitizers' finding comes with its source line" {
    printf '%s\n' '#include <stdio.h>' 'int seen[100];' 'int main(void) {' \
        '    for (unsigned a, b; scanf("%u %u", &a, &b) == 2;)' \
        '        printf("%u\n", (a ^ b) + (b >= 100) + seen[b]);' '}' >index.c
    stress 1 xor --json index.c
    expect_json '.sanitizer | test("index 100 out of bounds.*index.c:5: printf")'
    printf '%s\n' '#include <vector>' 'int main() {' '    std::vector<int> none;' \
        '    return none[0];' '}' >empty.cc
    stress 1 xor --input "$PAIR" empty.cc
    [[ $REPORT == *'Sanitizer: A failed assertion: '*'empty.cc:4: return none[0];'* ]]
}

@test "it goes on where there is no sanitizer build" {
    printf '#!/bin/sh\ncase "$*" in *sanitize*) exit 1 ;; esac\nexec cc "$@"\n' >plain-cc
    chmod +x plain-cc
    echo 'int main(void) { return STATUS; }' >exits.c
    CC='./plain-cc -DSTATUS=3' stress 1 xor --json exits.c
    expect_json '.exit_status == 3 and .sanitizer == null'
}

@test "right programs in each language pass, and what was tried is said" {
    printf '%s\n' 'import sys' 'for line in sys.stdin:' '    a, b = map(int, line.split())' \
        '    print(a ^ b)' >right.py
    printf '%s\n' 'for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n"))' \
        '  console.log(String(line.split(" ").map(BigInt).reduce((a, b) => a ^ b)));' >right.js
    printf '%s\n' $'package uva; // caf\xe9' 'public class Carry {' \
        '  public static void main(String[] words) {' \
        '    var in = new java.util.Scanner(System.in);' \
        '    while (in.hasNextLong()) System.out.println(in.nextLong() ^ in.nextLong());' \
        '  }' '}' >10469.java
    cp "$PROGRAMS/right.c" right.cxx
    local source
    for source in "$PROGRAMS/right.c" right.cxx right.py right.js 10469.java; do
        stress 0 xor --seconds 0.5 "$source"
        [[ $REPORT == $'Accepted\nThe program passed all '*' named tests and '*'slowest run took'* ]]
    done
    [[ $(echo *) == '10469.java right.cxx right.js right.py' ]]
}

@test "a program that does not compile, and bad usage, exit with 2" {
    local extension
    for extension in c cpp java py js; do
        echo 'not ( a program' >"broken.$extension"
        stress 2 xor "broken.$extension"
        [[ -z $REPORT && $ERRORS == "uvad: broken.$extension does not compile."*'not ( a'* ]]
    done
    touch notes.txt
    stress 2 xor notes.txt
    [[ $ERRORS == *'is not executable'* ]]
    stress 2 xor absent.c
    stress 2 xor
    stress 2 xor broken.c -- true
    stress 2 skyline --order lrh -- true
    stress 2 xor --time-limit 0 -- true
    stress 2 xor --seconds nan -- true
    stress 2 xor --seed -1 -- true
    stress 2 xor --input broken.c -- true
    [[ $ERRORS == broken.c:1:* ]]
}

@test "a progress line shows on a terminal, and is erased" {
    local shown
    shown=$(TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \
        "$UVAD" stress xor -- true </dev/null)
    [[ $shown == $'\r\e[KRunning the test no-carry'*$'\r\e[K'*'Wrong answer'* ]]
    stress 1 xor -- true
    [[ -z $ERRORS ]]
}
