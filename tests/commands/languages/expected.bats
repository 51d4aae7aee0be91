#!/usr/bin/env bats
# One sample program for each kind of failure that real solutions have, and what is right for it.
load ../cli/helpers

# Usage: [SEARCH=SECONDS] expect STATUS PROBLEM FILE JQ-EXPRESSION [FLAG...]
expect() {
    cp "$PROGRAMS/samples/$3" .
    stress "$1" "$2" --json --seconds "${SEARCH-0}" "$3" "${@:5}"
    expect_json "def says(\$words): test(\$words; \"s\"); def cause(\$code; \$words): .cause.code == \$code and (.cause.detail | says(\$words));
        def warns(\$words): .warnings[-1] | .code == \"judge_build\" and (.detail | says(\$words)); $4"
}

@test "state that a LeetCode solution keeps is shown, with both inputs, in each language" {
    SEARCH=60 expect 1 218 kept-state.py 'cause("kept_state"; "") and .input == "[[1,2,1]]\n" and .earlier_input == .input'
    [[ $(<skyline-failing.in) == '[[1,2,1]]' ]]
    write kept.js 'let calls = 0;' 'const getSkyline = (city) => (calls++ ? [] : solve(city));'
    sed 's/getSkyline/solve/' "$PROGRAMS/samples/queue-values.js" >>kept.js
    sed 's/vector<vector<int>> out;/static &/; s/v\[1\] + 1/v[1]/' "$PROGRAMS/samples/signed-overflow.cpp" >kept.cpp
    sed 's/List<List<Integer>> line = new ArrayList<>();//; 1a static List<List<Integer>> line = new ArrayList<>();' \
        "$PROGRAMS/samples/comparator-overflow.java" >kept.java
    local source
    for source in kept.js kept.cpp kept.java; do
        stress 1 218 --seconds 0 "$source"
        [[ $REPORT == *'Earlier input'*'Failing input'*'LeetCode calls it many times'* ]]
    done
}

@test "on LeetCode, a sanitizer's finding is a runtime error" {
    expect 1 218 one-too-few.cpp '.verdict == "runtime_error" and cause("crash"; "overflow, at one-too-few.cpp:11")'
    expect 1 218 signed-overflow.cpp '.verdict == "runtime_error" and cause("crash"; "signed integer overflow")'
}

@test "for UVa it is a warning, also on a large test" {
    write_xor large.c "{ static volatile int seen[5000], n; seen[n++ % 5001] = 0; $RIGHT; }"
    stress 0 xor --json --seconds 0 large.c
    expect_json '.warnings[0] | .code == "undefined_behavior" and (.detail | contains("many-pairs"))'
}

@test "LeetCode's named tests expose its usual faults" {
    expect 1 218 comparator-overflow.java 'cause("touching-great-heights"; "") and .mistake == null'
    expect 1 218 events-in-a-set.js '.test.name == "level-shared-left" and cause("level-shared-left"; "set")'
    expect 1 218 returns-nothing.js 'cause("no_answer"; "")'
}

@test "a right LeetCode solution is never called wrong" {
    local source
    for source in markers.py Nested.java uses-array.py queue-values.js queue-from-array.js; do
        expect 0 218 "$source" '.warnings == null'
    done
    write region.js 'not JavaScript' '//leetcode submit region begin(Prohibit modification and deletion)' \
        'var getSkyline = () => null.x;' '//leetcode submit region end(Prohibit modification and deletion)' 'nor this'
    stress 1 218 --json --seconds 0 region.js
    expect_json '.cause.detail | contains("region.js:3: var")'
}

@test "a failure of the driver is not the solution's crash" {
    write lodash.js 'var getSkyline = (city) => _.sortBy(city);'
    write other.py 'class Solution:' '    def get_skyline(self, city): pass'
    write long.java 'class Solution { Object getSkyline(long[][] city) { return null; } }'
    local source
    for source in lodash.js other.py long.java; do
        stress 2 218 "$source"
        [[ -z $REPORT && $ERRORS == "uvad: $source cannot be run as a LeetCode solution. It "* ]]
    done
}

@test "what UVa's old tools refuse is a warning, and what they take is none" {
    expect 0 xor bindings.cpp 'warns("GCC 5.3.*structured bindings")'
    expect 0 xor f-string.py 'warns("Python 3.5.*f-string.py:5")'
    expect 0 xor var.java 'warns("Java 8.*var.java:1")'
    expect 0 xor global-next.cpp 'warns("choose .C[+][+].,")'
    CC='cc -funsigned-char' expect 0 xor char-eof.c true
    write_xor takes.cpp "{ int sized[a % 2 + 0b1]; sized[0] = [c = a] { return c; }(); $RIGHT; }"
    stress 0 xor --json --seconds 0 takes.cpp
    expect_json '.warnings == null'
}

@test "Java 25 starts a main that has no class" {
    local javac
    for javac in "$(command -v javac)" /usr/lib/jvm/*/bin/javac ''; do
        [[ $javac ]] || skip "there is no JDK 25"
        [[ ! $("$javac" -version 2>&1) =~ \ (2[5-9]|[3-9][0-9]) ]] || break
    done
    PATH=${javac%/*}:$PATH expect 0 xor instance-main.java 'warns("Java 8")'
}

@test "a source that cannot be built gets the true reason" {
    expect 2 xor cp1252.py '.detail | says("cp1252.py:1: .*0xE9.*UTF-8")'
    expect 2 xor undefined-function.cpp '.detail | says("undefined reference to .solve")'
    expect 2 xor cpp-named-c.c '.verdict == "compile_error" and (.detail | says("name in .cpp"))'
    iconv -t UTF-16 "$PROGRAMS/right.c" >wide.c
    stress 2 xor wide.c
    [[ $ERRORS == *'saved as UTF-16'* ]]
}

@test "the cause is about the input shown" {
    expect 1 xor in-a-thread.py 'cause("crash"; "TypeError.*in-a-thread.py:5")'
    expect 1 accordion missing-file.cpp 'cause("input_not_read"; "decks.txt.*out_of_range")'
    expect 1 xor endless-loop.c 'cause("too_slow"; "probably an endless loop") and (.sanitizer | says("loop.c:8"))' --time-limit 0.3
    expect 1 skyline paints-every-x.py 'cause("too_slow"; "buildings are wide") and (.cause.detail | says("passed") | not)' --time-limit 1
    expect 1 xor signed-int.c 'cause("signed"; "") and (.detail | says("judge.s own data may have none"))'
    expect 1 accordion plural-and-crash.c 'cause("plural"; "two-piles, where the program crashes")'
    expect 1 xor eof-and-signed.cpp 'cause("last_answer_twice"; "another reason")' --time-limit 0.3
    export SEARCH=60
    expect 1 skyline right-edge-and-small-array.cpp '.output == "1 1\n" and cause("missing_final_zero"; "does not explain")'
    expect 1 skyline two-faults-one-hint.c '.input == "1 1 2\n1 1 2\n" and cause("twins"; "")'
    expect 1 accordion looks-back-too-little.c 'cause("stops_early"; "after move 1 of 3, and 9H can still move")'
    expect 1 xor bits-not-cleared.py 'cause("kept_state"; "line 2")'
}

@test "the note on values from 2^31 up is in every form of grade's results" {
    cp "$PROGRAMS/samples/signed-int.c" .
    local flag
    for flag in --json --csv '--reports=reports'; do
        grade 1 xor "$flag" signed-int.c
        [[ $REPORT == *"judge's own data"* ]]
    done
    grep -q "judge's own data" reports/signed-int.c/report.txt
}

@test "a wrong program that 26 small tests let through fails a named test, in grade too" {
    grade 1 skyline --json "$PROGRAMS"/samples/{same-edges-in-a-dict.py,sort-or-equal.cpp}
    expect_rows 'map(first(.tests[] | select(.verdict != "accepted")).name) == ["every-small-city", "many-twins"]'
    expect_rows 'all(.warnings == null)'
}

@test "the C++ library's debug mode gives warnings" {
    expect 1 skyline sort-or-equal.cpp '.warnings[0].detail | says("comparator.*<=.*sort-or-equal.cpp:10")'
    expect 0 skyline begin-of-empty-set.cpp '.warnings[0] | .code == "undefined_behavior" and (.detail | says("past-the-end.*set.cpp:14"))'
    sed 's/^ *vector<vector<int>> getSkyline.*{/& set<int> none; volatile int first = *none.begin();/' \
        "$PROGRAMS/samples/leetcode-right.cpp" >peeks.cpp
    stress 0 218 --json --seconds 0 peeks.cpp
    expect_json '.warnings[0].code == "undefined_behavior"'
}

@test "a time limit on a large test does not hide a wrong answer on two buildings" {
    SEARCH=120 expect 1 218 slow-and-wrong.js '.verdict == "wrong_answer" and (.input | fromjson | length == 2)' --time-limit 0.5
}

@test "a report says only what was seen" {
    cp "$PROGRAMS"/samples/{reads-past-the-end.c,last-wins-and-space.py} .
    stress 1 xor reads-past-the-end.c
    [[ $REPORT == *$'  Expected  0\n            (no more lines)\n  Output    0\n            0\n'* ]]
    stress 1 skyline --seconds 0 last-wins-and-space.py
    [[ $(head -n 2 <<<"$REPORT") != *'values are right'* && $REPORT == *$'\n\nAlso: The test one-building'*'values are right'* ]]
    expect 1 skyline one-bug.py '.cause.detail | says("another reason") | not'
    expect 1 218 raises.py '.detail == "The solution raised an exception." and cause("crash"; "KeyError")'
    expect 0 xor vector-via-algorithm.cpp 'warns("GCC 5.3.*may not compile")'
}

@test "a program that stops at the last building's edge fails a test that remains after the exam" {
    start_service
    local program=(python3 "$PROGRAMS/samples/ends-at-last-building.py")
    request /skyline/exam --data-binary @- < <(curl -s "$URL/skyline/exam" | "${program[@]}")
    expect_json '.verdict == "accepted" and .remaining[:3] == [.next.test, "step-down", "hidden-building"]'
    curl -so in "$URL/skyline/tests/hidden-building"
    request /skyline/check -F input=@in -F output=@- < <("${program[@]}" <in)
    expect_json '.verdict == "wrong_answer"'
}

# Usage: follow_exam PROBLEM. It runs each report's last line, until one of them prints a check.
# A test that passes alone leaves the exam that is cut after it, as the report says.
follow_exam() {
    local line="curl -s $URL/$1/exam | ./my-program | curl -s -H 'Accept: text/plain' --data-binary @- $URL/$1/exam" test _
    FIRST=$(sh -c "$line" 2>/dev/null) && REPORT=$FIRST
    for _ in {1..7}; do
        test=$(sed -n '$s/^  curl -so \([^ ]*\)[.]in .*/\1/p' <<<"$REPORT")
        REPORT=$(sh -c "$(tail -n 1 <<<"$REPORT")" 2>/dev/null)
        [[ $REPORT == *Next:* ]] || break
    done
    [[ $REPORT == Accepted* ]] || return 0
    local exam="$URL/$1/exam?through=$test"
    REPORT=$(curl -s "$exam" | ./my-program | curl -sH Accept:text/plain --data-binary @- "$exam")
}

@test "the exam blames no test that passes, and its last lines lead to an input that fails" {
    start_service
    cc -o my-program "$PROGRAMS/samples/aborts-on-zero.c" && follow_exam xor
    [[ $FIRST == *'is empty'* && $FIRST != *no-carry* && $REPORT == Wrong*'0 xor 1'* ]]
    c++ -O2 -o my-program "$PROGRAMS/samples/small-array.cpp" && follow_exam skyline
    [[ $FIRST != *one-building* && $REPORT == Wrong* ]]
    c++ -o my-program "$PROGRAMS/samples/divides-by-zero.cpp" && follow_exam xor
    [[ $FIRST == *'ends too early, in the test top-bit'* && $FIRST != *signed* && $REPORT == Wrong* ]]
    write_script my-program "exec python3 '$PROGRAMS/samples/bits-not-cleared.py'"
    follow_exam xor
    [[ $FIRST == *'add ?through='* && $REPORT == 'Wrong answer'*'this exam is the input to debug'* ]]
    stop_service
}
