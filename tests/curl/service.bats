#!/usr/bin/env bats
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "the probes" {
    request '/healthz?from=anywhere'
    expect_lines '{"status":"ok"}'
    request /readyz
    expect_lines '{"status":"ok"}'
}

@test "/info and /metrics" {
    request /info
    expect_json '.name == "uvad" and .limits.max_body == 16777216 and .limits.timeout == 75'
    expect_json '.limits | keys | all(test("generate|buildings") | not)'
    expect_json '.problems.skyline == {items: "buildings", max_generate: 5000, max_explain: 10000}'
    request /metrics
    expect_header Content-Type 'text/plain; version=0.0.4; charset=utf-8'
    expect_header Access-Control-Allow-Origin ''
}

@test "the specification is the repository's" {
    request /openapi.yaml
    expect_file "$ROOT/openapi.yaml"
}

@test "the playground's files are the repository's, with an ETag and a strict policy" {
    request /
    expect_file "$ROOT/src/service/web/index.html"
    [[ $(header Content-Security-Policy) == "default-src 'none';"* ]]
    local file
    for file in "$ROOT"/src/service/web/assets/{*.*,*/*}; do
        request "/${file#*/src/service/web/}"
        expect_file "$file"
        request "/${file#*/src/service/web/}" -H "If-None-Match: $(header ETag)"
        expect_status 304
    done
    request / -H 'If-None-Match: "another"'
    expect_status 200
}

@test "HEAD gives the length of what GET gives" {
    local path size
    for path in / /openapi.yaml /info /healthz /readyz /xor/generate; do
        request "$path"
        size=$(wc -c <"$SAVED.body")
        request "$path" --head
        expect_status 200
        expect_header Content-Length "$size"
    done
}

@test "a preflight succeeds whatever its query" {
    request '/skyline/text?bad=1' -X OPTIONS -H 'Origin: https://a.example' \
        -H 'Access-Control-Request-Method: POST'
    expect_status 204
    expect_header Access-Control-Allow-Origin '*'
    expect_header Access-Control-Allow-Methods 'POST, OPTIONS'
    expect_header Access-Control-Allow-Headers 'Authorization, Content-Type, X-Request-Id'
    expect_header Access-Control-Max-Age 86400
    request /xor -X OPTIONS -H 'Origin: https://a.example' -H 'Access-Control-Request-Headers: traceparent,x-requested-with'
    expect_header Access-Control-Allow-Headers traceparent,x-requested-with
    expect_header Vary Access-Control-Request-Headers
    request /metrics -X OPTIONS
    expect_status 204
    expect_header Allow 'GET, HEAD, OPTIONS'
}

@test "a preflight succeeds for any path and any method, so a page can read the error" {
    request /xorr -X OPTIONS -H 'Origin: https://a.example' -H 'Access-Control-Request-Method: POST'
    expect_status 204
    expect_header Access-Control-Allow-Origin '*'
    expect_header Access-Control-Allow-Methods '*'
    request /xor -X OPTIONS -H 'Origin: https://a.example' -H 'Access-Control-Request-Method: PUT'
    expect_header Access-Control-Allow-Methods '*'
    request /xorr -X OPTIONS
    expect_error 404 not_found
}

@test "an error carries the CORS headers" {
    request /nothing
    expect_header Access-Control-Allow-Origin '*'
    expect_header Access-Control-Expose-Headers 'X-Request-Id, Retry-After, Uvad-Skipped-Lines, Uvad-Order'
}

@test "a request id is the client's if that is usable, else a new one" {
    local id first
    id=$(printf '%064d' 7)
    request /healthz -H "X-Request-Id: $id"
    expect_header X-Request-Id "$id"
    for id in "${id}7" $'caf\xC3\xA9'; do
        request /healthz -H "X-Request-Id: $id"
        [[ $(header X-Request-Id) =~ ^[0-9a-f]{16}$ && $(header X-Request-Id) != "${first-}" ]]
        first=$(header X-Request-Id)
    done
}

@test "a whole URL as the target, and six kilobytes of cookies" {
    request /healthz --request-target "$URL/healthz" -H "Cookie: a=$(printf '%06000d' 0)"
    expect_status 200
}

@test "the API has a page to read" {
    request /docs
    expect_status 200
    expect_header Content-Type 'text/html; charset=utf-8'
}

@test "/docs/ leads to /docs" {
    request /docs/
    expect_status 308
    expect_header Location ../docs
}
