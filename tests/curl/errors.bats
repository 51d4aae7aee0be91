#!/usr/bin/env bats
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "empty_body" {
    request /xor -X POST
    expect_error 400 empty_body
    post /accordion/text ''
    expect_error 400 empty_body
}

@test "invalid_json has a line and a column" {
    post /xor $'{"a":4,\n "b":6,}'
    expect_error 400 invalid_json '.line == 2 and .column == 8'
}

@test "invalid_text in a JSON string has a pointer too" {
    post /xor/batch '{"input":"4 6\n6 x"}'
    expect_error 400 invalid_text '.pointer == "/input" and .line == 2 and .column == 3'
}

@test "invalid_parameter names the parameter" {
    local query
    for query in order=lrh explain=yes explain 'explain=true&explain=true' explain=true%00; do
        post "/xor?$query" '{"a":4,"b":6}'
        expect_error 400 invalid_parameter ".parameter == \"${query%%=*}\""
    done
    post '/skyline/text?explain=true' '1 2 3'
    expect_error 400 invalid_parameter '.parameter == "explain"'
    for query in count=0 count=5001 count=1.5 seed=-1 seed=4294967296 seed= shape=big order=lrh; do
        request "/skyline/generate?$query"
        expect_error 400 invalid_parameter ".parameter == \"${query%%=*}\""
    done
    request '/xor/generate?seed=1&count=1&shape=edge&more=1'
    expect_error 400 invalid_parameter '.parameter == "more"'
}

@test "not_found and method_not_allowed" {
    local path
    for path in /nothing /xor/ /xorx /XOR /assets/nothing.js /assets/..%2Fopenapi.yaml /xor/text/1; do
        request "$path"
        expect_error 404 not_found
    done
    request /xor
    expect_error 405 method_not_allowed
    expect_header Allow 'POST, OPTIONS'
    post /xor/generate '1'
    expect_error 405 method_not_allowed
    expect_header Allow 'GET, HEAD, OPTIONS'
}

@test "a client's bytes come back escaped and short" {
    request "/%FF%0A$(printf '%0500d' 0)"
    expect_error 404 not_found '.detail | contains("\\xFF\\n") and length < 250'
    post /xor "{\"$(printf '%0500d' 0)\":1}"
    expect_error 422 invalid_field '(.pointer | length) < 50 and (.detail | length) < 200'
}

@test "invalid_field and out_of_range" {
    post /xor '{"a":4}'
    expect_error 422 invalid_field '.pointer == "/b"'
    post /xor '{"a":4294967296,"b":0}'
    expect_error 422 out_of_range '.pointer == "/a" and (.detail | contains("4294967296"))'
    post '/skyline?order=lrh' '{"buildings":[[1,2,-3]]}'
    expect_error 422 out_of_range '.pointer == "/buildings/0/2"'
}

@test "reversed_building mentions order" {
    post /skyline/batch '{"cases":[{"buildings":[]},{"buildings":[[1,2,3],[15,20,10]]}]}'
    expect_error 422 reversed_building '.pointer == "/cases/1/buildings/1" and (.detail | contains("order"))'
}

@test "reversed_building names the orders that fit the whole input" {
    post /skyline/text $'7, 2, 6\n9, 4, 8\n'
    expect_error 422 reversed_building '.remedy == {parameter: "order", values: ["hlr", "rlh", "rhl"]}'
    expect_json '.detail == .reason + " It can be read with ?order=hlr, ?order=rlh or ?order=rhl."'
    post /skyline '{"buildings":[[1,2,3],[7,9,6],[1,5,2]]}'
    expect_error 422 reversed_building '.remedy.values == ["lrh"]'
    post '/skyline/text?order=hlr' $'7, 2, 6\n9, 4, 8\n'
    expect_lines '2 7 4 9 8 0'
}

@test "no order is suggested against a header or an object" {
    post /skyline/text $'l h r\n7 2 6\n'
    expect_error 422 reversed_building 'has("remedy") | not'
    post /skyline '{"buildings":[{"left":7,"height":9,"right":6}]}'
    expect_error 422 reversed_building 'has("remedy") | not'
}

@test "a bad parameter is refused however late it comes" {
    request '/skyline/generate?seed=1&count=2&shape=edge&a=1&b=1&c=1&d=1&e=1&f=1&g=1'
    expect_error 400 invalid_parameter '.parameter == "a"'
}

@test "a deck's errors come in order: card, count, duplicate" {
    post /accordion '{"cards":["AS","AS","1X"]}'
    expect_error 422 invalid_card '.pointer == "/cards/2"'
    post /accordion '{"cards":["AS","AS"]}'
    expect_error 422 wrong_card_count '.pointer == "/cards"'
    post /accordion "$(jq -n '{cards: env.DECK | sub("4D"; "QD") | split(" ")}')"
    expect_error 422 duplicate_card '.pointer == "/cards/7" and
        .detail == "QD appears twice, as card 1 and card 8; 4D is missing."'
    post /accordion/text "${DECKS/4D/QD}"
    expect_error 422 duplicate_card '.line == 1 and .column == 22'
}

@test "a body for another route is pointed to that route" {
    local problem
    for problem in accordion skyline xor; do
        post "/$problem" '{"cases":[]}'
        expect_error 422 invalid_field ".detail | endswith(\"goes to /$problem/batch.\")"
        post "/$problem" '{"input":"4 6"}'
        expect_error 422 invalid_field ".detail | endswith(\"goes to /$problem/batch.\")"
    done
    post /xor/batch "$(jq -cn '{input: ("1 2\n" * 100001)}')"
    expect_error 413 too_large '.detail | endswith("goes to /xor/text.")'
    post '/xor/batch?explain=true' "$(jq -cn '{input: ("1 2\n" * 1001)}')"
    expect_error 413 too_large '.detail | contains("/xor/text") | not'
}

@test "too_large: cases in a batch" {
    post /xor/batch "$(jq -cn '{input: ("1 2\n" * 100000)}')"
    expect_json '.answers | length == 100000'
    post /xor/batch "$(jq -cn '{input: ("1 2\n" * 100001)}')"
    expect_error 413 too_large '.detail | contains("100000")'
    post /xor/batch "$(jq -cn '{cases: [range(100001) | {a: 1, b: 2}]}')"
    expect_error 413 too_large
}

@test "too_large: cases and buildings to explain" {
    post '/xor/batch?explain=true' "$(jq -cn '{input: ("1 2\n" * 1000)}')"
    expect_status 200
    post '/xor/batch?explain=true' "$(jq -cn '{input: ("1 2\n" * 1001)}')"
    expect_error 413 too_large '.detail | contains("1000")'
    post '/skyline?explain=true' "$(jq -cn '{buildings: [range(10000) | [1,2,3]]}')"
    expect_status 200
    post '/skyline/batch?explain=true' "$(jq -cn '{cases: [range(2) | {buildings: [range(5001) | [1,2,3]]}]}')"
    expect_error 413 too_large '.detail | contains("10000")'
}

@test "an error in a string of cards gives the card's index" {
    post /accordion "{\"cards\":\"${DECK/8H/1X}\"}"
    expect_error 422 invalid_card '.pointer == "/cards" and .card == 2'
    post /accordion "{\"cards\":\"${DECK/4D/QD}\"}"
    expect_error 422 duplicate_card '.card == 7'
}
