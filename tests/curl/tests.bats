#!/usr/bin/env bats
# The named tests, one by one and as an archive.
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "a named test is its judge input" {
    request /skyline/tests/gap-of-one
    expect_lines '1 1 2' '3 1 4'
    expect_header Content-Type 'text/plain; charset=utf-8'
    request /xor/tests/top-bit
    expect_lines '0 2147483648'
}

@test "an unknown name is told where the list is" {
    request /xor/tests/gap-of-one
    expect_error 404 not_found '.detail | contains("/xor/tests lists them")'
    request /xor/tests/
    expect_error 404 not_found
    request '/xor/tests?seed=1'
    expect_error 400 invalid_parameter
}

@test "the hint from 2^31 up says that the judge may lack the case" {
    request /xor/tests
    expect_json '.tests[] | select(.name == "top-bit") | .hint | contains("own data may not have it")'
}

@test "the archive holds each test with its answer and its description" {
    local problem name about stem number
    for problem in accordion skyline xor; do
        request "/$problem/tests.zip"
        expect_header Content-Disposition "attachment; filename=\"$problem.zip\""
        unzip -q "$SAVED.body" -d "$BATS_TEST_TMPDIR/$problem"
        cd "$BATS_TEST_TMPDIR/$problem"
        grep -qx 'validator_flags: case_sensitive space_change_sensitive' problem.yaml
        [[ $(<domjudge-problem.ini) == "timelimit='3'" ]]
        request "/$problem/text" --data-binary @data/sample/1.in
        expect_file data/sample/1.ans
        request "/$problem/tests"
        number=0
        while read -r name about; do
            printf -v stem 'data/secret/%02d-%s' $((++number)) "$name"
            [[ $(<"$stem.desc") == "$about" ]]
            request "/$problem/tests/$name"
            expect_file "$stem.in"
            request "/$problem/text" --data-binary "@$stem.in"
            expect_file "$stem.ans"
        done < <(jq -r '.tests[] | "\(.name) \(.about)"' "$SAVED.body")
        (($(find . -type f | wc -l) == 3 * number + 4))
    done
}

@test "the archive is stored, the same at every call, and sound to Python's zipfile" {
    request /skyline/tests.zip
    local first=$SAVED.body
    request /skyline/tests.zip
    expect_file "$first"
    python3 - "$first" <<'PYTHON'
import sys, zipfile
archive = zipfile.ZipFile(sys.argv[1])
assert archive.testzip() is None
assert {entry.compress_type for entry in archive.infolist()} == {zipfile.ZIP_STORED}
assert archive.read("data/secret/05-gap-of-one.ans") == b"1 1 2 0 3 1 4 0\n"
PYTHON
}

@test "LeetCode's format has the same tests as lists, and more for its wider limits" {
    request '/skyline/tests/gap-of-one?format=leetcode'
    expect_lines '[[1,2,1],[3,4,1]]'
    request '/skyline/tests/starts-at-zero?format=leetcode'
    expect_lines '[[0,1,1]]'
    request /skyline/tests/starts-at-zero
    expect_error 404 not_found
    request /skyline/tests
    expect_json '.tests | length == 35'
    request '/skyline/tests?format=leetcode'
    expect_json '.tests | length == 46'
    request '/skyline/tests.zip?format=leetcode'
    [[ $(unzip -p "$SAVED.body" 'data/secret/*-greatest-height.ans') == '[[1,2147483647],[2,0]]' ]]
}
