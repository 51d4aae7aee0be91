# shellcheck shell=bash
# Runs each kind of test against the build that use_build chose.

LAUNCHER=()

# Usage: use_build NAME [SANITIZERS]
use_build() {
    local type=Release strict=ON
    [[ -z ${2-} ]] || type=RelWithDebInfo
    # A newer compiler may warn of more, which must not fail a user's scripts/test.
    [[ $1 != plain ]] || strict=${WERROR:-OFF}
    need_build_tools
    need libcmocka-dev
    mkdir -p build-test
    {
        flock 9 # a stage beside this one may use the same build
        build "build-test/$1" -DBUILD_TESTING=ON "-DUVAD_WERROR=$strict" "-DCMAKE_BUILD_TYPE=$type" \
            "-DUVAD_SANITIZE=${2-}"
    } 9>"build-test/$1.lock"
    BUILD=$PWD/build-test/$1
    export UVAD=$BUILD/uvad SANITIZED=${2-}
}

run_unit_tests() {
    ctest --test-dir "$BUILD" --parallel "$(nproc)" --timeout 60 --output-on-failure --exclude-regex curl
}

# Usage: side_by_side JOBS COMMAND... It runs the command on each word of stdin, where a NUL ends
# each word, and prints each report whole. Those of failures come last, where a reader looks first.
side_by_side() {
    local failures status=0
    failures=$(mktemp)
    export -f report_on
    xargs -0 -n 1 -P "$1" bash -c 'report_on "$@"' - "$failures" "${@:2}" || status=$?
    cat "$failures"
    rm "$failures"
    return "$status"
}

# Usage: report_on FAILURES COMMAND... The report of a command that fails is added to that file.
report_on() {
    local report
    if report=$("${@:2}" 2>&1); then
        printf -- '-- %s\n%s\n' "${!#}" "$report"
    else
        printf -- '-- FAILED: %s\n%s\n' "${!#}" "$report" >>"$1"
        return 1
    fi
}

# Usage: run_bats PATH... The slowest files have the last names, so those start first.
run_bats() {
    find "$@" -name '*.bats' -print0 | sort -rz | side_by_side $(($(nproc) + 1)) bats --timing --print-output-on-failure
}

# Usage: run_curl_tests --complete|--partial PATH...
# Every reply is then checked against openapi.yaml; see tests/service/contract/replies.js.
run_curl_tests() {
    local replies
    replies=$(mktemp -d -p "$SCRATCH")
    REPLIES=$replies run_bats "${@:2}"
    node tests/service/contract/replies.js "$replies" "$1"
}

# One file at a time, since many of them load the machine.
run_node_tests() {
    local file
    for file; do
        echo "-- $file"
        "${LAUNCHER[@]}" node --test-reporter=spec "$file"
    done
}

# For those that do not load it.
run_node_tests_together() {
    printf '%s\0' "$@" | side_by_side "$(nproc)" node --test-reporter=spec
}

# The headless shell needs a third less time. Ubuntu has Chromium only as a snap, which its
# chromium-browser package installs.
need_chromium() {
    [[ ${CHROMIUM-} ]] || want chromium-headless-shell
    if [[ ${CHROMIUM-} ]] || command -v chromium-headless-shell chromium-browser >/dev/null; then
        return
    elif grep -qsx ID=ubuntu /etc/os-release && ! command -v chromium >/dev/null; then
        need chromium-browser
    else
        need chromium
    fi
}
