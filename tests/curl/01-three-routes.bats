#!/usr/bin/env bats
# The three routes, with plain curl. To try a line yourself, run scripts/serve and set
# URL=localhost:8080.
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "POST /xor adds two numbers with no carry" {
    run curl -s -d '{"a":4,"b":6}' "$URL/xor"
    [ "$output" = '{"result":2}' ]

    run curl -s -d '{"a":4294967295,"b":1}' "$URL/xor"
    [ "$output" = '{"result":4294967294}' ]
}

@test "POST /skyline gives the outline of buildings, each [left, height, right]" {
    run curl -s -d '{"buildings":[[1,11,5],[2,6,7]]}' "$URL/skyline"
    [ "$output" = '{"skyline":[{"x":1,"height":11},{"x":5,"height":6},{"x":7,"height":0}]}' ]

    run curl -s -d '{"buildings":[{"left":1,"height":11,"right":5}]}' "$URL/skyline"
    [ "$output" = '{"skyline":[{"x":1,"height":11},{"x":5,"height":0}]}' ]
}

@test "POST /accordion plays a deck" {
    run curl -s "$URL/accordion" -d '{"cards":"QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S 8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C"}'
    [ "$output" = '{"pile_count":6,"pile_sizes":[40,8,1,1,1,1],"summary":"6 piles remaining: 40 8 1 1 1 1"}' ]
}

@test "a wrong case gets status 422, and the reply says what is wrong and where" {
    run curl -s -w '%{http_code}' -d '{"a":-1,"b":6}' "$URL/xor"
    [ "${lines[0]}" = '{"title":"Unprocessable Content","status":422,"code":"out_of_range","detail":"\"a\" is -1; it must be a whole number from 0 to 4294967295.","pointer":"/a"}' ]
    [ "${lines[1]}" = 422 ]
}

@test "a body that is not JSON gets status 400" {
    run curl -s -o /dev/null -w '%{http_code}' -d '{"a":4,' "$URL/xor"
    [ "$output" = 400 ]
}
