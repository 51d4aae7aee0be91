#!/usr/bin/env bats
# The exam: one input, and one output to judge.
# shellcheck disable=SC2016 # the scripts are for another shell, or for jq
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# Usage: right_output PROBLEM. It is then in the file "right", and the exam in "exam".
right_output() {
    request "/$1/exam"
    cp "$SAVED.body" exam
    request "/$1/text" --data-binary @exam
    cp "$SAVED.body" right
}

# Usage: hand_in PROBLEM [CURL-OPTION...] <OUTPUT
hand_in() {
    request "/$1/exam" --data-binary @- "${@:2}"
    expect_status 200
}

@test "an exam is small and valid, and a pass says what it has not tested" {
    local problem
    for problem in accordion skyline xor; do
        right_output "$problem"
        (($(wc -c <exam) < 4096))
        request "/$problem/check" -F input=@exam -F output=@right
        expect_json '.notes == []'
        request "/$problem/exam" -F output=@right
        expect_json '.verdict == "accepted" and .passed == .total and .total == (.tests | length)'
        expect_json '.test == null and (.remaining[0] as $name | .detail | test("not tested.*" + $name))'
    done
    expect_json '.remaining == ["many-pairs", "edge-pairs"]'
    hand_in skyline </dev/null
    expect_json '.remaining | length <= 12 and .[0] == "one-building"'
}

@test "a failure names the test, with its own input and output" {
    right_output skyline
    hand_in skyline < <(sed 's/ 1 619 0 620 1 / 1 /' right)
    expect_json '.verdict == "wrong_answer" and .passed == .total - 1 and .test.name == "gap-of-one"'
    expect_json '[.input, .expected, .output] == ["1 1 2\n3 1 4\n", "1 1 2 0 3 1 4 0\n", "1 1 4 0\n"]'
    expect_json '.cause == null'
}

@test "after a lost line or an early end, later tests are not run" {
    local problem cut
    for problem in accordion xor; do
        right_output "$problem"
        for cut in 'sed 2,3d/may be missing' 'head -n 1/ends too early'; do
            hand_in "$problem" < <(${cut%/*} right)
            expect_json '[.tests[].verdict] == ["accepted", "wrong_answer"] + [range(.total - 2) | "not_run"]'
            expect_json ".detail | contains(\"${cut#*/}\")"
        done
    done
    right_output skyline
    for cut in 'cut -c 1-13' 'sed s/601//'; do
        hand_in skyline < <($cut right)
        expect_json '[.tests[].verdict] == ["accepted", "wrong_answer"] + [range(.total - 2) | "not_run"]'
    done
}

@test "an empty, a binary, a UTF-16 and a talkative output each get a verdict and a sentence" {
    local problem
    for problem in accordion skyline xor; do
        right_output "$problem"
        hand_in "$problem" </dev/null
        expect_json '.verdict == "wrong_answer" and .passed == 0 and .cause == null and (.detail | contains("is empty"))'
        expect_json '[.test, .input, .expected] == [null, null, null] and all(.tests[]; .verdict == "not_run")'
        expect_json '.next.through == .tests[.total / 2 - 1 | floor].name and .next.test == null'
        hand_in "$problem" < <(printf '\177ELF\2\1\0\0\377\n')
        expect_json '.verdict == "wrong_answer" and (.detail | contains("not text"))'
        hand_in "$problem" < <(sed 's/$/\r/' right | iconv -t UTF-16)
        expect_json '.verdict == "accepted"'
        hand_in "$problem" < <(sed 's/^/Enter the input: /' right)
        expect_json '.cause.code == "extra_lines" and (.detail | contains("Enter"))'
        hand_in "$problem" < <(sed 's/$/ /' right)
        expect_json '.verdict == "presentation_error" and .cause.code == "white_space"'
    done
    request /xor/exam -d @right
    expect_json '.detail | contains("--data-binary")'
}

@test "Accept: text/plain gives the report in words, and JSON wins a tie" {
    right_output xor
    sed '2s/2/4/' right >wrong
    hand_in xor -H 'Accept: text/plain' <wrong
    expect_header Content-Type 'text/plain; charset=utf-8'
    expect_header Vary Accept
    [[ $(<"$SAVED.body") == 'Wrong answer'*$'dropped-carry:\n  3 1\n'*'yours     0100  4'*'Tests: 19 passed'* ]]
    hand_in xor -H 'Accept: application/json;q=0.5, text/*' < <(printf '\033[2J')
    [[ $(<"$SAVED.body") == *'␛[2J'* ]]
    hand_in xor -H 'Accept: text/plain' -H 'Accept: application/json;q=0.1' <wrong
    expect_header Content-Type 'text/plain; charset=utf-8'
    local accept
    for accept in 'text/plain;format=flowed;q=0, text/plain' 'text/plain;q=0, text/plain; charset=UTF-8'; do
        hand_in xor -H "Accept: $accept" <wrong
        expect_header Content-Type 'text/plain; charset=utf-8'
    done
    for accept in '*/*' 'application/json, text/plain, */*' 'text/plain;q=0' 'text/plain;q=0.2, */*' \
        'text/plain;q=0.5, application/*' 'text/plain;q=0, text/*' 'text/plain;format=flowed' 'a/b;c="d, text/plain, e"'; do
        hand_in xor -H "Accept: $accept" <wrong
        expect_json '.passed == 19'
    done
}

@test "a form needs the part output, and exams are counted" {
    request /xor/exam -F input=3
    expect_error 400 invalid_request '.detail | contains("curl -F output=@out.txt")'
    request /xor/exam -X PUT
    expect_header Allow 'GET, HEAD, POST, OPTIONS'
    hand_in xor </dev/null
    request /metrics
    grep -q '^uvad_exams_total{problem="xor",verdict="wrong_answer"} [1-9]' "$SAVED.body"
}

@test "through cuts the exam after a small test" {
    request '/xor/exam?through=two-pairs'
    expect_lines '1 2' '3 1' '1 2' '1 4'
    post '/xor/exam?through=two-pairs' $'3\n2\n3\n5\n'
    expect_json '.verdict == "accepted" and .total == 3 and (.tests | length) == 3 and .next.through'
    post '/xor/exam?through=two-pairs' $'3\n2\n3\n7\n'
    expect_json '.test.name == "two-pairs" and .next.test == "two-pairs" and .next.through == null'
    post /xor/exam $'3\n9\n3\n5\n'
    expect_json '.next | .test == "dropped-carry" and .through == "dropped-carry"'
    right_output skyline
    request '/skyline/exam?through=wide-gap'
    expect_file <(head -n 5 exam)
    local name
    for name in many-pairs edge-pairs absent ''; do
        request "/xor/exam?through=$name"
        expect_error 400 invalid_parameter '.parameter == "through"'
    done
    request '/skyline/exam?through=furthest-edge'
    expect_error 400 invalid_parameter '.parameter == "through"'
}

# Usage: search_for_crash PROBLEM PLACE. It follows "next" for a program that prints nothing once the
# exam holds that many tests. Each cut exam's right output is in a file named after its last test.
search_for_crash() {
    local through='' runs=0
    hand_in "$1" </dev/null
    while through=$(jq -er .next.through "$SAVED.body"); do
        ((++runs <= 5)) || fail "the search for place $2 of $1 does not end"
        if (($(<"$through.place") < $2)); then
            request "/$1/exam?through=$through" --data-binary "@$through.right"
        else
            request "/$1/exam?through=$through" --data-binary ''
        fi
    done
}

@test "wherever a crash starts, the next steps end by naming the shortest exam that fails" {
    local problem names place name
    for problem in accordion skyline xor; do
        hand_in "$problem" </dev/null
        mapfile -t names < <(jq -r '.tests[].name' "$SAVED.body")
        for place in "${!names[@]}"; do
            name=${names[place]}
            echo "$place" >"$name.place"
            curl -fsS "$URL/$problem/exam?through=$name" | curl -fsS --data-binary @- -o "$name.right" "$URL/$problem/text"
        done
        for place in "${!names[@]}"; do
            search_for_crash "$problem" "$place"
            expect_json ".next | .shortest == \"${names[place]}\" and .test == .shortest and (.detail | startswith(\"The search ends here\"))"
        done
    done
    request '/xor/exam?through=no-carry' -H Accept:text/plain --data-binary ''
    sh -c "$(tail -n 2 "$SAVED.body" | head -n 1)"
    [[ $(<exam-through-no-carry.in) == '1 2' ]]
}

@test "the exams' inputs are those that share links hold outputs for" {
    local problem
    for problem in accordion skyline xor; do
        curl -fsS "$URL/$problem/exam"
    done | sha256sum | grep -q ^943f2001120aa7196f773707711a3fce
}

@test "an output that only stops gets no cause in the values, and nothing gets a guess" {
    right_output xor
    hand_in xor < <(head -n -4 right)
    expect_json '.test.name == "top-bit" and .cause == null and (.detail | test("ends too early.*own data"))'
    hand_in xor < <(sed '5s/.*/9/' right)
    expect_json '.test.name == "longer-first" and .cause == null'
}

@test "a traceback blames no test, and its first line is quoted" {
    local problem
    for problem in accordion skyline xor; do
        hand_in "$problem" < <(printf '\nTraceback (most recent call last):\n  File "a.py", line 3\nKeyError: 1\n')
        expect_json '[.test, .input, .cause, .next.test] == [null, null, null, null] and all(.tests[]; .verdict == "not_run")'
        expect_json '.next.through and (.detail | endswith("\"Traceback (most recent call last):\"."))'
    done
}

@test "the next step for curl is short, and its reply is in words" {
    printf '#!/bin/sh\nwhile read -r a b; do echo $((a + b)); done\n' >my-program && chmod +x my-program
    right_output xor
    hand_in xor -H 'Accept: text/plain' < <(./my-program <exam)
    local step
    step=$(tail -n 1 "$SAVED.body")
    ((${#step} < 220))
    diff <(sh -c "$step") <(curl -sH Accept:text/plain -F 'input=3 1' --form-string output=4$'\n' "$URL/xor/check")
    [[ $(sh -c "$step") == $'Wrong answer\nPair 1 '* ]]
    request /xor/check -H 'Accept: text/plain' -F 'input=3 1' --form-string output=2$'\n'
    expect_lines Accepted 'The output is exactly right.'
    expect_header Vary Accept
}

@test "a long output keeps its verdict" {
    right_output xor
    hand_in xor < <(cat right && head -c 200000 /dev/zero | tr '\0' '\n')
    expect_json '.verdict == "presentation_error"'
    hand_in xor < <(cat right && head -c 200000 /dev/zero | tr '\0' ' ' && echo 1)
    expect_json '.verdict == "wrong_answer"'
    hand_in xor < <(printf 1 && yes é | head -n 100000 | tr -d '\n')
    expect_json '.verdict == "wrong_answer" and (.detail | contains("not text") | not)'
}

@test "the report's last line holds no header that a shell would obey" {
    hand_in xor -H 'Accept: text/plain' -H 'Host: a.test' -H 'X-Forwarded-Proto: https' -H 'X-Forwarded-Prefix: /uvad' </dev/null
    [[ $(tail -n 1 "$SAVED.body") == "  curl -s 'https://a.test/uvad/xor/exam?through="* ]]
    hand_in xor -H 'Accept: text/plain' -H "X-Forwarded-Prefix: /';id;'" </dev/null
    [[ $(tail -n 1 "$SAVED.body") == "  curl -s '${URL#http://}/xor/exam?through="* ]]
}
