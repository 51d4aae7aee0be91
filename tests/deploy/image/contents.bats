#!/usr/bin/env bats
# What the image holds. `scripts/test image` unpacks it into IMAGE_ROOT, and saves IMAGE_CONFIG.

setup() {
    cd "$IMAGE_ROOT" || return
}

@test "it is at most 15 MB" {
    local bytes
    bytes=$(du --summarize --bytes . | cut -f1)
    echo "# $bytes bytes" >&3
    ((bytes <= 15000000))
}

@test "its only program is uvad" {
    [[ $(find . -type f -path '*bin/*') == ./usr/bin/uvad ]]
}

@test "it runs as a numeric user that is not root, and listens on every address" {
    jq -e '(.User | test("^[1-9][0-9]*:[1-9][0-9]*$")) and any(.Env[]; . == "UVAD_HOST=0.0.0.0")' \
        "$IMAGE_CONFIG"
}

@test "every library has its package record and its licence" {
    local record
    grep -q '^ID=debian' etc/os-release
    [[ -s usr/share/common-licenses/LGPL-2.1 && -s var/lib/dpkg/status.d/libc6 ]]
    grep -qs '^Package: libmicrohttpd' var/lib/dpkg/status.d/*
    grep -qs '^Package: libcjson' var/lib/dpkg/status.d/*
    for record in var/lib/dpkg/status.d/*; do
        grep -q '^Version: ' "$record"
        [[ -s usr/share/doc/${record##*/}/copyright ]]
    done
    # The loader and the C library share a package; every other library has its own.
    (($(find var/lib/dpkg/status.d -type f | wc -l) == $(find . -name '*.so*' | wc -l) - 1))
}
