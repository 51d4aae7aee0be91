#!/usr/bin/env bats
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

@test "every plain label is read alike" {
    local type
    for type in '' application/json 'Application/JSON; charset=utf-8' application/vnd.api+json \
        text/csv application/x-www-form-urlencoded application/octet-stream; do
        post /xor '{"a":4,"b":6}' -H "Content-Type:$type" -H 'Accept: image/png'
        expect_lines '{"result":2}'
        post /xor/text '+4 +6' -H "Content-Type:$type"
        expect_lines 2
    done
}

@test "another label or a Content-Encoding gets 415" {
    post /xor '{"a":4,"b":6}' -H 'Content-Type: application/xml'
    expect_error 415 unsupported_media_type '.detail | contains("application/xml")'
    request /xor -F 'input=4 6'
    expect_error 415 unsupported_media_type
    post /xor/text '4 6' -H 'Content-Encoding: gzip'
    expect_error 415 unsupported_media_type
    expect_header Accept-Encoding identity
}

@test "a chunked body" {
    post /xor/text $'4 6\n6 9\n' -H 'Transfer-Encoding: chunked'
    expect_lines 2 15
}

@test "UTF-16 as PowerShell writes it, as a body and as parts" {
    cd "$BATS_TEST_TMPDIR"
    printf '4 6\r\n6 9\r\n' | iconv -t UTF-16 >in.txt
    printf '2\r\n15\r\n' | iconv -t UTF-16 >out.txt
    printf '{"a":4,"b":6}\r\n' | iconv -t UTF-16 >case.json
    request /xor --data-binary @case.json
    expect_lines '{"result":2}'
    request /xor/text --data-binary @in.txt
    expect_lines 2 15
    request /xor/text -F file=@in.txt
    expect_lines 2 15
    request /xor/check -F output=@out.txt -F input=@in.txt
    expect_json '.verdict == "accepted" and [.notes[].code] == ["utf16"]'
}

@test "a spreadsheet's file, and a paste from a web page" {
    post /skyline/text $'\xEF\xBB\xBFWeek 3;;\r\n"Left";"Right";"Height"\r\n1;5;11.0\r\n;;\r\n2;7;6\r\n'
    expect_lines '1 11 5 6 7 0'
    post /skyline/text $'Sample Input 1\n\n```\n\xC2\xA01\xC2\xA011 5\n2\t6 7 \n```'
    expect_lines '1 11 5 6 7 0'
}

@test "a large part arrives whole" {
    cd "$BATS_TEST_TMPDIR"
    seq 200000 | sed 's/$/ 0\r/' >in.txt
    request /xor/text -F input=@in.txt
    expect_file <(seq 200000)
}

@test "curl -d @file, which strips line breaks, is refused with the cure" {
    printf '4 6\n6 9\n1 2\n' >"$BATS_TEST_TMPDIR/in.txt"
    request /xor/text -d "@$BATS_TEST_TMPDIR/in.txt"
    expect_error 400 invalid_text '.line == 1 and (.detail | contains("--data-binary"))'
}

@test "a body at the wrong route is told the right one" {
    post /skyline "$CITY"
    expect_error 400 invalid_json '.detail | contains("/skyline/text")'
    post /skyline/text '{"buildings":[]}'
    expect_error 400 invalid_text '.detail | contains("/skyline.")'
}

@test "a form with the wrong parts, or a broken one" {
    request /xor/text -F 'input=4 6' -F 'input=6 9'
    expect_error 400 invalid_request
    request /xor/check -F 'input=4 6'
    expect_error 400 invalid_request '.detail | contains("output")'
    request /xor/check -F 'input=4 6' -F output=2 -F more=1
    expect_error 400 invalid_request
    request /xor/text -F input=
    expect_error 400 empty_body
    post /xor/text '4 6' -H 'Content-Type: multipart/form-data'
    expect_error 400 invalid_request '.detail | contains("boundary")'
    post /xor/text '4 6' -H 'Content-Type: multipart/form-data; boundary=cut'
    expect_error 400 invalid_request
    post /xor/text $'--cut\r\nContent-Disposition: form-data; name="input"\r\n\r\n4 6\n6 9\n1 2\n3 4\n' \
        -H 'Content-Type: multipart/form-data; boundary=cut'
    expect_error 400 invalid_request
}

@test "no part of a form is skipped in silence" {
    local start=$'--cut\r\nContent-Disposition: form-data; name="input"\r\n\r\n4 6\r\n--cut'
    post /xor/text "$start"$'--\r\n' -H 'Content-Type: multipart/form-data; boundary="cut"'
    expect_lines 2
    post /xor/text "$start" -H 'Content-Type: multipart/form-data; boundary=cut'
    expect_error 400 invalid_request
    post /xor/text "$start"$'\r\n\r\n6 9\r\n--cut--\r\n' -H 'Content-Type: multipart/form-data; boundary=cut'
    expect_error 400 invalid_request
}

@test "a request with both a length and chunks is refused" {
    [[ $URL =~ ^http://([^/:]+):([0-9]+)$ ]] || skip "it writes to a plain socket, so the address needs a port"
    local status
    exec 4<>"/dev/tcp/${BASH_REMATCH[1]}/${BASH_REMATCH[2]}"
    printf '%s\r\n' 'POST /xor HTTP/1.1' 'Host: a' 'Content-Length: 13' 'Transfer-Encoding: chunked' '' d '{"a":4,"b":6}' 0 '' >&4
    read -r -t 60 _ status _ <&4
    exec 4>&-
    [[ $status == 400 ]]
}
