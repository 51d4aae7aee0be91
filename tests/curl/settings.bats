#!/usr/bin/env bats
# Each test here starts a service of its own.
load helpers

setup() { needs_own_process; }
teardown() { stop_service; }

@test "--help names every setting, and --version is the specification's" {
    local flag
    run "$UVAD" --help
    ((status == 0))
    for flag in host port threads max-body max-memory max-connections timeout drain-delay \
        cors-origins log health version; do
        [[ $output == *"  --$flag "* ]]
    done
    [[ $("$UVAD" --version) == "uvad $(sed -n 's/^  version: //p' "$ROOT/openapi.yaml")" ]]
}

@test "the word serve is optional" {
    [[ $("$UVAD" serve --version) == "$("$UVAD" --version)" ]]
}

@test "a bad setting exits with 2 and is named" {
    run "$UVAD" --max-body lots
    [[ $status == 2 && $output == *--max-body* ]]
    run env UVAD_THREADS=0 "$UVAD"
    [[ $status == 2 && $output == *UVAD_THREADS* ]]
}

@test "a port in use exits with 1, and says so" {
    start_service
    run "$UVAD" --port "${URL##*:}"
    [[ $status == 1 && $output == *"cannot listen on $URL"* ]]
}

@test "--health tells a running instance from none" {
    start_service
    UVAD_PORT=${URL##*:} UVAD_HOST=0.0.0.0 "$UVAD" --health
    stop_service
    run "$UVAD" --health --port "${URL##*:}"
    ((status == 1))
}

@test "IPv6" {
    grep -qs '^0\{31\}1 ' /proc/net/if_inet6 || skip "this machine has no IPv6 loopback"
    start_service --host ::1
    [[ $URL == 'http://[::1]:'* ]]
    request /healthz
    expect_status 200
}

@test "--max-body holds to the byte, with a length and without" {
    UVAD_MAX_BODY=1K start_service
    request /info
    expect_json '.limits.max_body == 1024'
    local framing
    for framing in 'Expect:' 'Expect: 100-continue' 'Transfer-Encoding: chunked'; do
        post /xor/text "$(printf '%1024s' '4 6')" -H "$framing"
        expect_lines 2
        post /xor/text "$(printf '%1025s' '4 6')" -H "$framing"
        expect_error 413 too_large '.detail | contains("1024")'
    done
}

@test "--max-body is for the sum of a body's chunks, and the refusal is counted" {
    UVAD_MAX_BODY=1M start_service
    post /xor/text "$(printf '%1048577s' '4 6')" -H 'Transfer-Encoding: chunked'
    expect_error 413 too_large
    request /metrics
    grep -qxF 'uvad_refusals_total{reason="too_large"} 1' "$SAVED.body"
}

@test "a JSON body may hold an eighth as many values" {
    start_service --max-body 1K
    post /xor "$(jq -cn '[range(127) | 0]')"
    expect_error 422 invalid_field
    post /xor "$(jq -cn '[range(128) | 0]')"
    expect_error 413 too_large '.detail | contains("128")'
}

@test "a request that --max-memory could never hold gets 413" {
    start_service --max-memory 1M
    post /skyline "$(jq -cn '{buildings: [range(20000) | [1,2,3]]}')"
    expect_error 413 too_large '.detail | contains("--max-memory")'
    post /xor/text "$(printf '%2000000s' '4 6')"
    expect_error 413 too_large '.detail | contains("--max-memory")'
    post /xor/text '4 6'
    expect_lines 2
}

@test "a connection past --max-connections gets 503" {
    start_service --max-connections 1
    local held
    exec {held}<>"/dev/tcp/127.0.0.1/${URL##*:}"
    request /info
    exec {held}>&-
    expect_error 503 overloaded
    expect_header Retry-After 1
}

@test "when the system refuses memory, the request gets 500 and the service goes on" {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer cannot run under a memory limit"
    start_service
    local used
    used=$(awk '/^VmData/ { print $2 * 1024 }' "/proc/$SERVICE_PID/status")
    prlimit --pid "$SERVICE_PID" --data=$((used + 16000000))
    post /skyline "$(jq -cn '{buildings: [range(200000) | [1,2,3]]}')"
    expect_error 500 internal_error
    post /xor/text '4 6'
    expect_lines 2
}

@test "during --drain-delay only /readyz fails, and every reply closes its connection" {
    start_service --drain-delay 2
    kill -TERM "$SERVICE_PID"
    local attempt
    for ((attempt = 0; attempt < 50; attempt++)); do
        request /readyz
        expect_status 200 2>/dev/null || break
    done
    expect_error 503 draining
    post /xor/text '4 6'
    expect_lines 2
    expect_header Connection close
}

@test "--cors-origins with a list" {
    start_service --cors-origins 'https://a.example, http://localhost:5173'
    request /healthz -H 'Origin: http://localhost:5173'
    expect_header Access-Control-Allow-Origin http://localhost:5173
    expect_header Vary Origin
    request /healthz -H 'Origin: https://a.example.org'
    expect_header Access-Control-Allow-Origin ''
    expect_header Vary Origin
}

@test "--cors-origins none" {
    start_service --cors-origins none
    request /xor -X OPTIONS -H 'Origin: https://a.example'
    expect_status 204
    expect_header Access-Control-Allow-Origin ''
}
