#!/usr/bin/env bats
# uvad stress on programs that need more than a C compiler.
load ../cli/helpers

# Usage: stress_wrong PROBLEM NAME [FLAG...]
stress_wrong() {
    stress 1 "$1" --json --seconds 120 "${@:3}" -- node "$ROOT/tests/tutor/wrong/run.js" "$1" "$2"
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
    [[ $REPORT == *'1 │███   ███       1 │█████████'*'Failed: gap-of-one'*'This matches: '*'(gap_lost)'* ]]
    (($(wc -l <<<"$REPORT") <= 24))
}

@test "numbers come down to the boundary of the bug" {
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

@test "a bug that needs the deck before keeps just that" {
    stress_wrong accordion 'keeps the deck before when nothing moves'
    moves_of_saved_deck
    [[ $(<moves) == '[1,0]' ]]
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
    [[ $REPORT == *'Cause: '*'A failed assertion: '*'empty.cc:4: return none[0];'* ]]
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
    for extension in c cpp java py js pas; do
        echo 'not ( a program' >"broken.$extension"
        stress 2 xor "broken.$extension"
        [[ -z $REPORT && $ERRORS == "uvad: broken.$extension does not compile."*"broken.$extension"[:\(\"]* ]]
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
