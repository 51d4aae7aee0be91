# shellcheck shell=bash
# Runs uvad stress and uvad grade in a folder of its own, with a temporary folder that must end empty.
load ../http/helpers

export PROGRAMS=$ROOT/tests/programs

setup() {
    mkdir "$BATS_TEST_TMPDIR"/{work,temporary}
    cd "$BATS_TEST_TMPDIR/work" || return
    export TMPDIR=$BATS_TEST_TMPDIR/temporary
    SAVED=$BATS_TEST_TMPDIR/report
    PAIR=$BATS_TEST_TMPDIR/pair
    echo 0 0 >"$PAIR"
}

teardown() {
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

# Usage: judge_script STATUS SCRIPT [FLAG...]. It starts from one input, whose answer is 0.
judge_script() {
    stress "$1" xor --json --input "$PAIR" "${@:3}" -- sh -c "$2"
}

# The processes whose ids are in the file have gone, and left no zombie.
expect_gone() {
    local pid
    [[ -s $1 ]] || fail "no process was started"
    while read -r pid; do
        [[ ! -e /proc/$pid ]] || fail "process $pid is still there"
    done <"$1"
}
