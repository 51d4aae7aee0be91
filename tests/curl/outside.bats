#!/usr/bin/env bats
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

setup() {
    needs_outside_data
    cd "$OUTSIDE_DATA/judge" || return
}

@test "every judge input gives its output" {
    local input pairs=0
    for input in */*.in; do
        [[ -f ${input%.in}.out ]] || continue
        request "/${input%/*}/text" --data-binary "@$input"
        expect_file "${input%.in}.out"
        pairs=$((pairs + 1))
    done
    ((pairs >= 5))
}

@test "untidy copies of the samples give the samples' outputs" {
    local input
    for input in accordion/jackson-doublespace.in skyline/{descrip-spaces,ggagnaux-trailing-space}.in; do
        request "/${input%/*}/text" -F "input=@$input"
        expect_file "${input%/*}/sample.out"
    done
}

@test "inputs with notes, another order, or high bits" {
    request /skyline/text --data-binary @skyline/rstancioiu-notes-after.in
    expect_error 400 invalid_text '.line == 10'
    request /skyline/text --data-binary @skyline/lrh-rsumovic-1.in
    expect_error 422 reversed_building '.line == 4'
    request '/skyline/text?order=lrh' --data-binary @skyline/lrh-rsumovic-1.in
    expect_lines '2 10 3 15 7 12 12 0 15 10 20 8 24 0'
    request /xor/text --data-binary @xor/soullis-highbit.in
    expect_lines 2 15 116 4292821648
}

@test "real programs' outputs get their verdicts" {
    local printed
    for printed in accordion/wrong-plural*.out; do
        request /accordion/check -F input=@accordion/sample.in -F "output=@$printed"
        expect_json '.verdict == "wrong_answer" and .mistake.code == "plural"'
    done
    request /skyline/check -F input=@skyline/sample.in -F output=@skyline/kevin-crlf-out.out
    expect_json '.verdict == "accepted"'
}

@test "JSONTestSuite: what is not JSON gets 400, and what is gets 422" {
    local file expected
    for file in ../json-conformance/[yn]_*.json; do
        case ${file##*/} in
        n_* | y_string_null_escape.json | y_object_escaped_null_in_key.json) expected=400 ;;
        *) expected=422 ;;
        esac
        request /xor --data-binary "@$file"
        expect_status "$expected" || fail "for $file"
    done
}
