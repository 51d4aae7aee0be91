#!/usr/bin/env bats
# The text reader reports what it skipped and what it inferred.
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "/text names the skipped lines and the stated order in headers" {
    post /xor/text $'UINT_MAX 1\n\n4 6\n# done\n'
    expect_lines 2
    expect_header Uvad-Skipped-Lines '1, 4'
    expect_header Uvad-Order ''
    post /skyline/text $'# columns: left, right, height\n1\n2 6 7\n'
    expect_lines '2 7 6 0'
    expect_header Uvad-Skipped-Lines '1, 2'
    expect_header Uvad-Order lrh
    post /accordion/text $'```\n'"$DECKS"$'The end\n```\n'
    expect_header Uvad-Skipped-Lines '1, 7, 8'
}

@test "only the first 20 lines are named" {
    post /xor/text "$(seq -f '# %g' 30)"$'\n4 6\n'
    expect_header Uvad-Skipped-Lines "$(seq -s ', ' 20)"
}

@test "a batch and a check have a member for it" {
    post /skyline/batch '{"input":"l r h\n2 6 7\n\n# end"}'
    expect_json '.reading == {skipped_lines: [1, 4], order: "lrh"}'
    post /xor/check '{"input":"UINT_MAX 1\n4 6","output":"2\n"}'
    expect_json '.reading == {skipped_lines: [1]}'
}

@test "a clean input reports nothing" {
    post '/skyline/text?order=lrh' $'2 6 7\n\n4 8 9\n'
    [[ $(<"$SAVED.head") != *$'\n'Uvad-* ]]
    post /accordion/batch "$(jq -n --arg input "$DECKS" '{$input}')"
    expect_json 'keys == ["answers"]'
}

@test "a header against the order gets the header's order as its remedy" {
    post '/skyline/text?order=hlr' $'left right height\n2 6 7\n'
    expect_error 400 invalid_text '.remedy == {parameter: "order", values: ["lrh"]}'
    post /skyline/text $'2 7 6\nleft right height\n2 6 7\n'
    expect_error 400 invalid_text '.remedy == null'
}
