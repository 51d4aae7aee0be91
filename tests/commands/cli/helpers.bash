# shellcheck shell=bash
# Runs uvad stress and uvad grade in a folder of its own, with a temporary folder that must end empty.
UVAD=${UVAD:-$BATS_TEST_DIRNAME/../../../build/uvad}
load ../../curl/helpers

export PROGRAMS=$ROOT/tests/commands/programs

setup() {
    mkdir "$BATS_TEST_TMPDIR"/{work,temporary}
    cd "$BATS_TEST_TMPDIR/work" || return
    export TMPDIR=$BATS_TEST_TMPDIR/temporary
    SAVED=$BATS_TEST_TMPDIR/report
    PAIR=$BATS_TEST_TMPDIR/pair
    echo 0 0 >"$PAIR"
}

teardown() {
    stop_service
    [[ -z $(ls -A "$TMPDIR") ]] || fail "temporary files were left: $(ls "$TMPDIR")"
}

# Usage: run_command STATUS ARGUMENT... Its stdout is then REPORT, and its stderr ERRORS.
run_command() {
    local status=0
    "$UVAD" "${@:2}" >"$SAVED.body" 2>"$SAVED.errors" 3>&- || status=$?
    REPORT=$(<"$SAVED.body")
    ERRORS=$(<"$SAVED.errors")
    [[ $status == "$1" ]] || fail "expected status $1, got $status" "$REPORT" "$ERRORS"
}

# Usage: stress STATUS ARGUMENT...
stress() {
    run_command "$1" stress "${@:2}"
}

# Usage: wait_until COMMAND...
wait_until() {
    local _
    for _ in {1..1200}; do
        "$@" && return
        sleep 0.05
    done
    fail "this never held: $*"
}

# Usage: judge_script STATUS SCRIPT [FLAG...]. It starts from one input, whose answer is 0. In the
# script, "$0" is uvad.
judge_script() {
    stress "$1" xor --json --input "$PAIR" --seconds 0 "${@:3}" -- sh -c "$2" "$UVAD"
}

# Usage: grade STATUS ARGUMENT...
grade() {
    run_command "$1" grade "${@:2}"
}

# The jq expression is true of the list of grade's rows.
expect_rows() {
    jq -se "$1" "$SAVED.body" >/dev/null || fail "not true: $1" "$(jq -c 'del(.tests)' "$SAVED.body")"
}

export RIGHT='printf("%u\n", a ^ b)'
export ADDS='printf("%u\n", a + b)'

# Usage: write FILE LINE...
write() {
    mkdir -p -- "$(dirname -- "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# Usage: write_xor FILE STATEMENT, which is done for each pair a, b.
write_xor() {
    write "$1" '#include <stdio.h>' 'int main(void) { unsigned a, b;' \
        "while (scanf(\"%u %u\", &a, &b) == 2) $2;" 'return 0; }'
}

# Usage: make_zip FILE NAME=SOURCE... A source is a file, or a number of zero bytes.
make_zip() {
    python3 - "$@" <<'END'
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    for name, source in (word.split("=") for word in sys.argv[2:]):
        archive.writestr(name, bytes(int(source)) if source.isdigit() else open(source, "rb").read())
END
}

# Usage: write_script FILE LINE... It needs no build, and grade takes it if it is named directly.
write_script() {
    write "$1" '#!/bin/sh' "${@:2}"
    chmod +x "$1"
}

# shellcheck disable=SC2016 # it is for another shell
export SOLVES='while read -r a b; do echo $((a ^ b)); done'

# Usage: with_landlock VERSION COMMAND..., where 0 is a kernel with none.
with_landlock() {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer must be the first library"
    write_script "$BATS_TEST_TMPDIR/older" "LANDLOCK_VERSION=$1 LD_PRELOAD='${UVAD%/*}/tests/libolder_kernel.so' exec '$UVAD' \"\$@\""
    UVAD=$BATS_TEST_TMPDIR/older "${@:2}"
}

# The processes whose ids are in the file have gone, and left no zombie.
expect_gone() {
    local pid
    [[ -s $1 ]] || fail "no process was started"
    while read -r pid; do
        [[ ! -e /proc/$pid ]] || fail "process $pid is still there"
    done <"$1"
}
