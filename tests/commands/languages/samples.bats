#!/usr/bin/env bats
# The sample programs that need more than a C compiler, and what each must get.
load ../cli/helpers

# Usage: [SEARCH=SECONDS] sample STATUS PROBLEM FILE [FLAG...]
sample() {
    cp "$PROGRAMS/samples/$3" .
    stress "$1" "$2" --json --seconds "${SEARCH-0}" "$3" "${@:4}"
}

# Usage: expect_cause CODE [PATTERN]
expect_cause() {
    expect_json ".cause | .code == \"$1\" and (.detail | test(\"${2-}\"))"
}

@test "what was seen is the cause, and no hint is added" {
    sample 1 skyline trailing-space.py
    expect_cause white_space 'ends with a space'
    stress 1 skyline --seconds 0 trailing-space.py
    [[ $REPORT != *'often means'* ]]
    sample 1 skyline brackets.py
    expect_cause punctuation
    sample 1 skyline count-line.py
    expect_cause count_line
    sample 1 xor opens-a-file.cpp
    expect_cause input_not_read
}

@test "a mistake is named only if it fits every small test" {
    sample 1 xor signed-cin.cpp
    expect_cause signed_read
    sample 1 xor reversed-bits.py
    expect_json '.cause == null'
    sample 1 skyline sorts-as-text.js
    expect_json '.cause == null and any(.tests[]; . == {name: "two-digits", verdict: "wrong_answer"})'
    sample 1 skyline pops-once.py
    expect_json '.cause == null and .mistake == null'
}

@test "a crash gives the exception and the line in the source" {
    sample 1 xor type-error.js
    expect_cause crash '^The program stopped with TypeError: Cannot read.*type-error.js:2: for'
    sample 1 xor ReadsPastEnd.java
    expect_cause crash 'NoSuchElementException, at ReadsPastEnd.java:4:'
    sample 1 xor EndlessRecursion.java
    expect_cause crash 'before it read.*StackOverflowError'
    sample 1 xor divides.pas
    expect_cause crash 'Runtime error 200, at divides.pas:4:'
    printf '%s\n' 'def first(): return int(input())' 'print(first())' >value.py
    stress 1 xor --json --seconds 0 value.py
    expect_cause crash 'ValueError: invalid literal.*value.py:1: def'
    echo 'class Main { public static void main(String[] a) { new Thread(() -> a[0].length()).start(); } }' >thread.java
    stress 1 xor --json --seconds 0 thread.java
    expect_cause crash 'ArrayIndexOutOfBoundsException.*thread.java:1:'
}

@test "old and new C++, and Pascal, are built" {
    local source
    for source in gets.cpp global-data.cpp Right.PAS; do
        sample 0 xor "$source"
        expect_json '.warnings == null'
    done
    sed 's/\bsize\b/next/g' global-data.cpp >next.cpp
    sed 's/^unsigned/template <class> concept Any = true; unsigned/; s/size/a/g; s/data/b/g' global-data.cpp >new.cpp
    for source in next.cpp new.cpp; do
        stress 0 xor --json --seconds 0 "$source"
        expect_json '.standard and .warnings[0].code == "judge_build"'
    done
}

@test "Java starts the class that a judge would, and warns if that is not Main" {
    local source
    for source in class-in-comment.java nested-public.java; do
        sample 0 xor "$source"
        expect_json '.warnings == null'
    done
    for source in accented-class.java calls-main.java; do
        LC_ALL=C sample 0 xor "$source"
        expect_json '.warnings[0].code == "judge_build"'
    done
}

@test "a Java source may use other classes in its folder, which do not hide the JDK's" {
    local folder
    for folder in 'a:b|' 'uva|package uva;'; do
        mkdir "${folder%|*}"
        echo "${folder#*|} class Zero { static int get() { return 0; } }" >"${folder%|*}/Zero.java"
        echo "${folder#*|} class Main { public static void main(String[] a) { System.out.println(Zero.get()); } }" >"${folder%|*}/my.java"
        stress 1 xor --json --seconds 0 "${folder%|*}/my.java"
        expect_json '.output == "0\n"'
    done
    echo 'not Java' >Scanner.java
    echo 'import java.util.*; class Main { public static void main(String[] a) { System.out.println(new Scanner(System.in).next()); } }' >my.java
    stress 1 xor --json --seconds 0 my.java
    expect_json '.output == "1\n"'
}

@test "right LeetCode solutions pass as they are, and under skyline get the advice to use 218" {
    local extension
    for extension in cpp java py js; do
        SEARCH=1 sample 0 218 "leetcode-right.$extension"
        expect_json '.warnings == null and (.tests | length == 46 and all(.verdict == "accepted"))'
        run "$UVAD" stress skyline --seconds 0 "leetcode-right.$extension"
        [[ $status != 0 && $output == *'use uvad stress 218'* ]]
    done
}

@test "wrong LeetCode solutions get a list to paste, and the line in their own file" {
    SEARCH=120 sample 1 218 leetcode-small-array.py
    expect_json '.input == "[[1,10005,1]]\n" and .cause.code == "past-a-million"'
    [[ $(<skyline-failing.in) == '[[1,10005,1]]' ]]
    SEARCH=60 sample 1 218 leetcode-overflow.cpp
    expect_json '.input == "[[0,1073741824,1]]\n" and (.stderr | startswith("buildings: 1\n"))'
    expect_cause crash 'signed integer overflow.*leetcode-overflow.cpp:2:'
    sample 1 218 leetcode-small-array.java
    expect_cause crash '^The program stopped with java.lang.ArrayIndexOutOfBounds.*array.java:4:'
    sample 1 218 leetcode-quadratic.py --time-limit 0.5
    expect_cause too_slow
    cp "$PROGRAMS/samples/leetcode-throws.js" .
    stress 1 218 leetcode-throws.js
    [[ $REPORT == *$'  [[1,2,1]]\n'*$'It printed:\n  size 1\n\n'*'TypeError'*'throws.js:3:'* ]]
    [[ $REPORT != *stdin* ]]
}

@test "a compiler's error in a LeetCode solution gives the line in the user's file" {
    local extension
    for extension in cpp java py js; do
        sed '4s/$/ )/' "$PROGRAMS/samples/leetcode-right.$extension" >"my.$extension"
        stress 2 218 "my.$extension"
        [[ $ERRORS =~ my\.$extension(:|\",\ line\ )4 && $ERRORS != *uvad-* ]] || fail "$ERRORS"
    done
}

@test "grade takes a folder of mixed languages" {
    mkdir class
    cp "$PROGRAMS"/samples/{Right.PAS,nested-public.java,reversed-bits.py,signed-cin.cpp,type-error.js} class
    run_command 1 grade xor class --csv
    [[ $(cut -d, -f2,3,6 <<<"$REPORT") == 'source,verdict,cause
"class/Right.PAS",accepted,
"class/nested-public.java",accepted,
"class/reversed-bits.py",wrong_answer,
"class/signed-cin.cpp",wrong_answer,signed_read
"class/type-error.js",runtime_error,crash' ]]
}
