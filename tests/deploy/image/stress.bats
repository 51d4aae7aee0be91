#!/usr/bin/env bats
# The image uvad-stress. `scripts/test image` builds it, and provides the function that runs it.
load ../../commands/cli/helpers

# The folder is not root's, as a student's is not.
setup() {
    mkdir "$BATS_TEST_TMPDIR/work" && cd "$BATS_TEST_TMPDIR/work" || return
    cp -r "$PROGRAMS"/*.c "$PROGRAMS"/samples/* .
    ((EUID != 0)) || chown -R 4321:4321 .
    OWNER=$(stat --format %u .)
}

teardown() { :; }

# Usage: in_image STATUS [OPTION...] -- ARGUMENT...
in_image() {
    run "${ENGINE}_stress" --volume "$PWD:/work${MOUNTED-}" "${@:2}" </dev/null
    [[ $status == "$1" ]] || fail "expected status $1, got $status" "$output"
}

@test "a wrong program of each problem is led to its failing input, which the caller owns" {
    local row problem source
    for row in skyline:gap_lost.c xor:reversed-bits.py accordion:nearest-first.py; do
        problem=${row%:*} source=${row#*:}
        in_image 1 -- "$problem" "$source"
        [[ $output == *'Wrong answer'*"saved as $problem-failing.in"* ]]
        [[ $(stat --format %u "$problem-failing.in") == "$OWNER" ]]
    done
    [[ $(<skyline-failing.in) == $'1 1 2\n3 1 4' ]]
}

@test "it builds and runs every language, with sanitizers, for a user that has no name" {
    in_image 0 --user 5432 -- grade xor --json right.c gets.cpp implicit-int.c nested-public.java Right.PAS
    in_image 0 --user 5432 -- grade 218 leetcode-right.{cpp,java,js,py}
    in_image 1 --user 5432 -- grade 218 --json leetcode-overflow.cpp
    [[ $output == *runtime_error*'signed integer overflow'* ]]
}

@test "what another user writes, the owner of the folder can delete" {
    chmod 777 .
    in_image 1 --user 5432:5432 -- grade skyline --reports reports gap_lost.c
    [[ $(stat --format %u:%a reports) == 5432:777 && -n $(ls reports) ]]
}

@test "a teacher grades a zip in a read-only folder, and gets the feedback in another" {
    mkdir -p ../feedback class/ada class/bob
    cp gap_lost.c class/ada && bsdtar -a -cf class/bob/late.zip gap_lost.c
    bsdtar -a -cf class.zip class
    chown --reference=. ../feedback
    MOUNTED=:ro in_image 1 --volume "$BATS_TEST_TMPDIR/feedback:/feedback" -- \
        grade skyline class.zip --csv --reports /feedback
    [[ $output == *'"ada",'*,wrong_answer,27,35,*'"bob",'*,wrong_answer,27,35,* ]]
    grep -q gap_lost ../feedback/bob/report.txt
}

@test "it still reports if the folder is read-only" {
    MOUNTED=:ro in_image 2 -- skyline gap_lost.c
    [[ $output == *'Wrong answer'*'3 1 4'* && $output == *'Read-only file system'* ]]
}

# Docker's client passes a signal on to the image's first process. buildah does not.
first_process_below() {
    local pid=$1
    until [[ $(<"/proc/$pid/comm") =~ ^(docker|tini)$ ]]; do
        pid=$(pgrep --newest --parent "$pid") || return
    done
    echo "$pid"
}

@test "Ctrl-C reaches uvad" {
    local runner status=0
    "${ENGINE}_stress" --volume "$PWD:/work" -- xor --time-limit 50 -- \
        sh -c 'touch started; exec sleep 50' 3>&- &
    runner=$!
    wait_until test -e started
    as_root kill -INT "$(first_process_below "$runner")"
    wait "$runner" || status=$?
    [[ $status == 130 ]]
}
