#!/usr/bin/env bats
# Builds from a source archive, installs, and runs away from any source.
load ../../curl/helpers

teardown() { stop_service; }

# The files as they are now, with changes that are not committed, as the program under test has them.
copy_source() {
    mkdir source
    git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
        tar -C "$ROOT" --null --ignore-failed-read -T - -c | tar -C source -x
}

# One build serves every test. Its folder is then renamed, so nothing installed can depend on it.
setup_file() {
    git -C "$ROOT" rev-parse --git-dir >/dev/null 2>&1 || return 0
    cd "$BATS_FILE_TMPDIR" || return
    copy_source
    source/scripts/uvad --version
    cpack --config source/build/CPackConfig.cmake -B .
    cmake --install source/build --prefix "$PWD/prefix"
    mv source moved
    export SOURCE=$PWD/moved
}

setup() {
    [[ ${SOURCE-} ]] || skip "this is no git checkout"
    VERSION=$(sed -n 's/^  version: //p' "$SOURCE/openapi.yaml")
    cd "$BATS_TEST_TMPDIR" || return
}

serves_everything() {
    [[ $("$1" --version) == "uvad $VERSION" ]]
    UVAD=$1 start_service
    post /xor '{"a":4,"b":6}'
    expect_lines '{"result":2}'
    request /
    expect_file "$SOURCE/src/service/web/index.html"
    request /assets/app.js
    expect_status 200
    request /openapi.yaml
    expect_file "$SOURCE/openapi.yaml"
}

holds_a_service() {
    local flag
    [[ -f $1/usr/share/doc/uvad/deploy/nginx.conf && ! -e $1/etc/systemd ]]
    grep -q '^ /etc/default/uvad ' "$1/var/lib/dpkg/status"
    sed "s|=/usr/bin/|=$1/usr/bin/|" "$1/usr/lib/systemd/system/uvad.service" >uvad.service
    [[ -z $(systemd-analyze verify --man=no ./uvad.service 2>&1) ]]
    grep -qx StartLimitIntervalSec=0 uvad.service
    grep -qx After=network-online.target uvad.service
    systemd-analyze security --offline=true --threshold=15 ./uvad.service
    zcat "$1/usr/share/man/man1/uvad.1.gz" | groff -man -ww -Tascii -P-cbou -rHY=0 >page 2>warnings
    [[ ! -s warnings ]]
    for flag in $(for command in serve solve check generate tests stress grade; do
        "$1/usr/bin/uvad" "$command" --help
    done | grep -o -- '--[a-z][a-z-]*'); do
        grep -q -- "$flag" page || fail "the manual page lacks $flag"
    done
}

@test "an archive with no .git builds a package that installs and serves" {
    mkdir -p system/var/lib/dpkg
    local package
    package=$BATS_FILE_TMPDIR/uvad_${VERSION}_$(dpkg --print-architecture).deb
    run dpkg-deb --field "$package" Depends
    [[ $output == 'libc6 (>= 2.'*'libcjson1 (>= 1.7.15), libmicrohttpd12 (>= 0.9.75) |'* ]]
    apt-get install --simulate "$package"
    # The project has not chosen a licence.
    run lintian --display-level '>=warning' --allow-root "$package"
    [[ $(grep '^[EW]: ' <<<"$output") == 'E: uvad: no-copyright-file' ]]
    # Into a folder of its own, whose package list does not know of this machine's libraries.
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/system" --log=/dev/null --force-not-root \
        --force-depends --force-script-chrootless --install "$package"
    zgrep -q "^uvad ($VERSION) " system/usr/share/doc/uvad/changelog.gz
    holds_a_service "$PWD/system"
    serves_everything "$PWD/system/usr/bin/uvad"
}

@test "scripts/uvad runs in the caller's folder" {
    cp "$SOURCE/tests/commands/programs/gap_lost.c" wrong.c
    [[ $(echo 4 6 | "$SOURCE/scripts/uvad" solve xor) == 2 ]]
    run "$SOURCE/scripts/uvad" stress skyline wrong.c
    [[ $status == 1 && $output == 'Wrong answer'* && $(<skyline-failing.in) == $'1 1 2\n3 1 4' ]]
}

@test "after a plain build, ctest runs the curl tests, or names the tool that they lack" {
    copy_source
    cmake -S source -B build
    cp "$UVAD-service" build/
    run ctest --test-dir build --verbose
    [[ $status == 0 && $output == *'Testing the service at http://127.0.0.1:'*'ok 1 POST /xor'* ]]
    mkdir bin
    ln -s "$(command -v bash)" "$(command -v dirname)" "$(command -v ctest)" bin
    PATH=$PWD/bin run ctest --test-dir build --output-on-failure
    [[ $status != 0 && $output == *'The curl tests need bats.'* ]]
}

@test "with UVAD_URL, the curl tests need no build" {
    copy_source
    start_service
    UVAD_URL=$URL/ run source/scripts/test curl
    [[ $status == 0 && ${lines[0]} == "Testing the service at $URL" && ! -e source/build-test ]]
    [[ $output == *'# skip it needs a process of its own'* ]]
}

@test "what cmake --install puts in place serves" {
    serves_everything "$BATS_FILE_TMPDIR/prefix/bin/uvad"
}

# Usage: pretend COMMAND OUTPUT
pretend() {
    mkdir -p bin
    printf '#!/bin/sh\necho "%s"\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

@test "the scripts name what another system lacks" {
    git clone --quiet "file://$ROOT" source
    pretend cmake 'cmake version 3.16.3'
    PATH=$PWD/bin:$PATH run source/scripts/serve
    [[ $status == 2 && $output == *'CMake 3.21 or later'*'has 3.16.3'*'Debian 12 or Ubuntu 24.04, or later'* ]]
    pretend uname Darwin
    PATH=$PWD/bin:$PATH run source/scripts/test
    [[ $status == 2 && $output == 'uvad needs Linux'*'docker run'* ]]
}
