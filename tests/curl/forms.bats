#!/usr/bin/env bats
# Forms as clients other than curl write them.
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }

# Usage: post_form PATH PARAMETERS BODY. In the body, | stands for CRLF.
post_form() {
    post "$1" "${3//|/$'\r\n'}" -H "Content-Type: multipart/form-data$2"
}

NAMED='Content-Disposition: form-data; name'

@test "a name with no quotes, as PowerShell and .NET write it, and other legal spellings" {
    local header
    for header in "$NAMED=input; filename=in.txt; filename*=utf-8''in.txt" \
        'content-disposition:form-data;NAME="input"' \
        'Content-Disposition: form-data; filename="a\"; name=output"; name="input"' \
        "Content-Type: text/plain|Content-Disposition: form-data;| name=input" \
        "$NAMED=input|Content-Transfer-Encoding: 8bit"; do
        post_form /xor/check '; boundary=cut' "--cut|$header||4 6|--cut|$NAMED=output||2||--cut--|"
        expect_json '.verdict == "accepted"'
    done
}

@test "a boundary among other parameters, as JMeter writes it" {
    local parameters
    for parameters in '; boundary=cut; charset=UTF-8' ';charset=UTF-8;Boundary="cut"'; do
        post_form /xor/text "$parameters" "--cut|$NAMED=input||4 6|--cut--|"
        expect_lines 2
    done
    post_form /xor/text '; boundary="a;b c"' "--a;b c|$NAMED=input||4 6|--a;b c--"
    expect_lines 2
}

@test "a preamble, padding, an epilogue and a _charset_ part are skipped" {
    post_form /xor/text '; boundary=cut' \
        "preamble|--cut  |$NAMED=_charset_||UTF-8|--cut|$NAMED=input||4 6|--cut-- ||epilogue|"
    expect_lines 2
}

@test "a part may be empty, or hold a line that starts like the boundary" {
    post_form /xor/check '; boundary=cut' "--cut|$NAMED=input||4 6|--cut|$NAMED=output||--cut--"
    expect_json '.detail | contains("the output is empty")'
    post_form /xor/check '; boundary=cut' "--cut|$NAMED=input||4 6|--cut|$NAMED=output||2|--cutlery|--cut--"
    expect_json '.difference.actual == "--cutlery"'
}

@test "an encoded part is refused by the name of its encoding" {
    local encoding
    for encoding in base64 quoted-printable; do
        request /xor/check -F 'input=4 6' -F "output=2;encoder=$encoding"
        expect_error 415 unsupported_media_type ".detail | contains(\"$encoding\")"
    done
    post_form /xor/text '; boundary=cut' "--cut|$NAMED=input|4 6|--cut--"
    expect_error 400 invalid_request '.detail | contains("blank line")'
}

@test "an output past the limit is told to send its start" {
    request /xor/check -F 'input=4 6' -F output=@- < <(head -c 17000000 /dev/zero)
    expect_error 413 too_large '.detail | contains("send only its start")'
}

@test "the CR before a delimiter is no part of the part" {
    post_form /xor/check '; boundary=cut' "--cut|$NAMED=input||4 6|--cut|$NAMED=output||2|--cut--"
    expect_json '.difference.actual == "2"'
}

@test "a part with no final line break ends where it ends" {
    printf %s "$DECK" >"$BATS_TEST_TMPDIR/deck.txt"
    request /accordion/text -F "input=@$BATS_TEST_TMPDIR/deck.txt"
    expect_lines '6 piles remaining: 40 8 1 1 1 1'
}
