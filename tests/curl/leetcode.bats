#!/usr/bin/env bats
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

LIST='[[2,6,7],[4,8,9]]'

check() {
    request '/skyline/check?format=leetcode' --form-string "input=$1" --form-string "output=$2"
}

@test "a list is answered as a list, as LeetCode's page shows it too" {
    local input
    for input in "$LIST" "buildings = $LIST" $'Input: buildings =\r\n[ [2, 6, 7],\r\n  [4, 8, 9] ]\r\n'; do
        post '/skyline/text?format=leetcode&order=lrh' "$input"
        expect_lines '[[2,7],[4,9],[8,0]]'
    done
    post '/skyline/text?format=leetcode' '[]'
    expect_lines '[]'
    post '/skyline/batch?format=leetcode&lines=true' '{"input":"[[2,6,7],\n\n[4,8,9]]"}'
    expect_json '.answers[0].skyline[1] == {x: 4, height: 9} and .lines == [1, 3]'
    post '/skyline/batch?format=leetcode' "{\"cases\":[{\"buildings\":$LIST}]}"
    expect_json '.answers[0].skyline[1] == {x: 4, height: 9}'
}

@test "generate gives the same city in either format" {
    request '/skyline/generate?seed=3'
    local judge=$SAVED.body
    request '/skyline/generate?seed=3&format=leetcode'
    jq -r '.[] | "\(.[0]) \(.[2]) \(.[1])"' "$SAVED.body" | cmp - "$judge"
}

@test "check ignores white space, and gives no note" {
    check $'\xEF\xBB\xBF[[40,80,99999],\r[0,6,7]]' $' [ [0, 7], [6,0],\n[40,99999],[80,0]]'
    expect_json '.verdict == "accepted" and .notes == []'
    check "$LIST" '[[2,7],[4,9],[9,0]]'
    expect_json '.verdict == "wrong_answer" and .mistake.code == "inclusive_right"'
    expect_json '.difference == {line: 1, column: 15, x: 8, input_line: 1, expected_offset: 14, actual_offset: 14,
        expected: "[[2,7],[4,9],[8,0]]\n", actual: "[[2,7],[4,9],[9,0]]"}'
    check '[[2,6,17]]' '[[2,1 7],[6,0]]'
    expect_json '.verdict == "wrong_answer"'
    check "$LIST" '[2,7,4,9,8,0]'
    expect_json '.verdict == "presentation_error" and (.detail | contains("punctuation"))'
    check '[]' '[[1,1]]'
    expect_json '.detail | contains("There is no building")'
}

@test "an error in a list has its place" {
    post '/skyline/text?format=leetcode' $'[[2,6,7],\n [4,8]]'
    expect_error 400 invalid_text '.line == 2 and .column == 6'
    post '/skyline/text?format=leetcode' "$LIST [[1,2,3]]"
    expect_error 400 invalid_text '.column == 19'
    post '/skyline/text?format=leetcode' '[[2,6,-7]]'
    expect_error 422 out_of_range '.column == 7'
    post '/skyline/text?format=leetcode' '[[6,2,7]]'
    expect_error 422 reversed_building '.column == 2 and .remedy == null'
    post '/skyline/text?format=leetcode' '2 7 6'
    expect_error 400 invalid_text '.remedy.values == ["judge"]'
    post '/skyline/text?format=leetcode&order=lhr' "$LIST"
    expect_error 400 invalid_parameter '.parameter == "order"'
}

@test "without the format, every route names it" {
    local route input
    for input in "$LIST" "buildings = $LIST"; do
        for route in '' /batch /text /check; do
            post "/skyline$route" "$input"
            expect_json '.status >= 400 and (.detail | contains("format=leetcode"))'
        done
        post /skyline/batch "{\"input\":\"$input\"}"
        expect_error 400 invalid_text '.remedy == {parameter: "format", values: ["leetcode"]}'
        request /skyline/check --form-string "input=$input" -F output=
        expect_error 400 invalid_text '.detail | contains("?format=leetcode")'
    done
}

@test "the package in LeetCode's format is named for 218, and states the form of the output" {
    request '/skyline/tests.zip?format=leetcode'
    expect_header Content-Disposition 'attachment; filename="skyline-218.zip"'
    [[ $(unzip -p "$SAVED.body" problem.yaml) == *'no spaces'*'LeetCode 218'* ]]
    [[ $(unzip -p "$SAVED.body" problem.yaml) != *UVa* ]]
}

@test "a bare list is first advised to become JSON, since LeetCode's order would be another city" {
    post /skyline '[[1,11,5],[2,6,7]]'
    expect_error 422 invalid_field '.detail | test("\"buildings\":.*order is left, right, height.*format=leetcode")'
    post /skyline '{"buildings":[[1,2]]}'
    expect_error 422 invalid_field '.pointer == "/buildings/0" and (.detail | contains("has 2 values"))'
    post /skyline/text $'[2,9,10],\n[3,7,15],\n'
    expect_error 400 invalid_text '.detail | contains("one more pair of brackets")'
}
