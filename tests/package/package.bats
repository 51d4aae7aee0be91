#!/usr/bin/env bats
# Builds from a source archive and from a clone, installs, and runs away from any source.
load ../http/helpers

teardown() { stop_service; }

setup() {
    git -C "$ROOT" rev-parse --git-dir >/dev/null 2>&1 || skip "this is no git checkout"
    cd "$BATS_TEST_TMPDIR" || return
}

build_source() {
    cmake -S source -B source/build -DBUILD_TESTING=OFF
    cmake --build source/build --parallel "$(nproc)"
    VERSION=$(sed -n 's/^  version: //p' source/openapi.yaml)
}

serves_everything() {
    mv source/openapi.yaml source/src/web/index.html .
    rm -rf source
    [[ $("$1" --version) == "uvad $VERSION" ]]
    UVAD=$1 start_service
    post /xor '{"a":4,"b":6}'
    expect_lines '{"result":2}'
    request /
    expect_file index.html
    request /assets/app.js
    expect_status 200
    request /openapi.yaml
    expect_file openapi.yaml
}

@test "an archive with no .git builds a package that installs and serves" {
    mkdir -p source system/var/lib/dpkg
    git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
        tar -C "$ROOT" --null --ignore-failed-read -T - -c | tar -C source -x
    build_source
    cpack --config source/build/CPackConfig.cmake -B .
    local package
    package=./uvad_${VERSION}_$(dpkg --print-architecture).deb
    run dpkg-deb --field "$package" Depends
    [[ $output == *libc6* && $output == *libcjson1* && $output == *libmicrohttpd12* ]]
    apt-get install --simulate "$package"
    # Into a folder of its own, whose package list does not know of this machine's libraries.
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/system" --log=/dev/null --force-not-root \
        --force-depends --install "$package"
    serves_everything "$PWD/system/usr/bin/uvad"
}

@test "a clone builds, and cmake --install gives a binary that serves" {
    git clone --quiet "file://$ROOT" source
    build_source
    cmake --install source/build --prefix "$PWD/prefix"
    serves_everything "$PWD/prefix/bin/uvad"
}
