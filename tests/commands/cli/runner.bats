#!/usr/bin/env bats
# How uvad stress runs a program.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

@test "a program past its time is killed with its children, also those that left its group" {
    judge_script 1 'sleep 60 & echo $! >>pids; setsid sleep 60 & echo $! >>pids; echo $$ >>pids
        while :; do :; done' --time-limit 0.2
    expect_json '.verdict == "time_limit_exceeded" and (.detail | contains("0.2 s of CPU"))'
    expect_gone pids
}

@test "the time of its children counts, and a program that only waits is stopped" {
    judge_script 1 'while :; do :; done & wait' --time-limit 0.2
    expect_json '.detail | contains("of CPU time")'
    judge_script 1 'setsid sh -c "while :; do :; done" & wait' --time-limit 0.2
    expect_json '.detail | contains("of CPU time")'
    judge_script 1 'sleep 60' --time-limit 0.2
    expect_json '.verdict == "time_limit_exceeded" and (.detail | contains("waiting"))'
}

@test "a child that outlives a right program is killed" {
    judge_script 0 'sleep 60 & echo $! >>pids; "$0" solve xor'
    expect_gone pids
}

@test "Ctrl-C kills the program, and prints the best input so far" {
    printf '5 6\n7 8\n' >two
    printf %s 'import os, sys, time
text = sys.stdin.read()
if text != "5 6\n7 8\n" and text.count("\n") == 1:
    print(os.getpid(), file=open(os.environ["PIDS"], "w"), flush=True)
    os.kill(os.getppid(), 2)
    time.sleep(60)' >slow.py
    PIDS=$PWD/pids stress 1 xor --json --input two --no-sandbox slow.py
    expect_json '.is_shrunk == false and .input == "5 6\n7 8\n"'
    cmp two xor-failing.in
    expect_gone pids
}

@test "a signal before any failure gives no verdict" {
    stress 143 xor -- sh -c 'echo $$ >pids; kill -TERM $PPID; sleep 60'
    [[ -z $REPORT && $ERRORS == *Interrupted* ]]
    expect_gone pids
}

@test "an error of ours leaves no process and no file" {
    write_xor wrong.c "$ADDS"
    stress 2 xor --input "$PAIR" --seconds 0 --save absent/in wrong.c
    [[ $ERRORS == *'Cannot write absent/in'* && $REPORT == 'Wrong answer'* ]]
    stress 2 xor -- ./absent
    [[ $ERRORS == 'uvad: Cannot start ./absent: No such file or directory.' ]]
}

@test "input and output far past a pipe's size neither block nor are cut" {
    seq 200000 | sed 's/^/0 /' >large
    stress 0 xor --input large --seconds 0 -- sh -c 'tee in | "$0" solve xor; cat in >&2' "$UVAD"
    stress 1 xor --input large --seconds 0 -- seq 200000
    [[ $REPORT == *'The given input passes'* ]]
}

@test "it starts with no blocked or ignored signal, no descriptor of ours and a large stack" {
    trap '' USR1
    ulimit -Sn 200
    stress 1 xor --json --input "$PAIR" -- grep -E '^Sig(Blk|Ign)' /proc/self/status
    expect_json '.output | test("^SigBlk:\\s+0+\nSigIgn:\\s+0+\n$")'
    judge_script 1 'ulimit -s; ulimit -n; exec ls /proc/self/fd' 7</dev/null
    expect_json '.output == "262144\n200\n0\n1\n2\n3\n"'
}

@test "endless output is stopped" {
    judge_script 1 'exec yes'
    expect_json '.verdict == "output_limit_exceeded" and (.detail | contains("16 MiB"))'
    expect_json '.output | length < 100000'
}

@test "a program that waits for us to read is not idle" {
    local core
    core=$(taskset -cp $$ | grep -o '[0-9]*$')
    run taskset -c "$core" nice -n 19 "$UVAD" stress xor --json --seconds 0 --time-limit 0.1 -- sh -c 'exec yes >&2'
    [[ $output == *'of CPU time'* ]]
}

@test "memory is summed over a program's processes" {
    judge_script 1 '[ "$(cat)" = "0 0" ] && [ ! -e done ] || exit 1; touch done
        for _ in 1 2 3 4; do dd if=/dev/zero bs=300M count=1 | sleep 60 & done; wait' --time-limit 30
    expect_json '.verdict == "runtime_error" and (.detail | contains("1024 MiB of memory"))'
}

@test "stderr is never judged, and is shown short and harmless" {
    judge_script 0 'echo debug >&2; "$0" solve xor'
    stress 1 xor --input "$PAIR" -- sh -c 'seq 100000 >&2; printf "\033[2Jlast\n" >&2; exit 3'
    [[ $REPORT == *'status 3'*'The end of stderr:'*'100000'*'␛[2Jlast'* && $REPORT != *$'\e'* ]]
    (($(wc -l <<<"$REPORT") < 30))
}

@test "a crash after a right output is a runtime error" {
    judge_script 1 'echo 0; kill -SEGV $$'
    expect_json '.verdict == "runtime_error" and .signal == 11 and .output == "0\n"'
    expect_json '.detail | contains("SIGSEGV") and contains("Its output was right")'
    judge_script 1 'echo 0; printf "\377\0" >&2; exit 1'
    expect_json '.exit_status == 1 and .signal == null and .stderr == "\ufffd\ufffd"'
}

@test "spaces in a path and in arguments are kept" {
    mkdir 'my folder'
    cp "$PROGRAMS/right.c" 'my folder/my $(program).c'
    stress 0 xor --seconds 0 'my folder/my $(program).c'
    stress 0 xor --seconds 0 -- sh -c 'test "$1" = "a  b" && "$0" solve xor' "$UVAD" 'a  b'
}

@test "a program that opens files is told so, and the file stays out of the user's folder" {
    echo '#include <stdio.h>
        int main(void) { freopen("out.txt", "w", stdout); puts("0"); }' >opens.c
    stress 1 xor --json --input "$PAIR" opens.c
    expect_json '(.cause.detail | contains("freopen")) and .mistake == null'
    [[ $(echo *) == 'opens.c xor-failing.in' ]]
}

@test "the limit is on the output alone, and stdout may be opened again" {
    judge_script 0 '[ -e log ] || head -c 40000000 /dev/zero >log && "$0" solve xor'
    stress 0 xor --seconds 0 "$PROGRAMS/samples/reopens-stdout.sh"
    stress 0 xor --seconds 0 "$PROGRAMS/samples/debug-log.c"
}

@test "a second thread that waits for a busy core is not idle" {
    cat >threads.c <<'END'
#include <pthread.h>
#include <stdio.h>
#include <time.h>
static void *work(void *none) { while (clock() < CLOCKS_PER_SEC / 20) continue; return none; }
int main(void) { pthread_t id; pthread_create(&id, 0, work, 0); pthread_join(id, 0); puts("0"); }
END
    cc -pthread -o threads threads.c
    local core rival status=0
    core=$(taskset -cp $$ | grep -o '[0-9]*$')
    timeout 60 taskset -c "$core" sh -c 'while :; do :; done' 3>&- &
    rival=$!
    "$UVAD" stress xor --seconds 0 --time-limit 0.2 -- sh -c '[ -e done ] || taskset -c "$1" nice -n 19 ./threads >done
        "$0" solve xor' "$UVAD" "$core" || status=$?
    kill "$rival"
    ((status == 0))
}

is_stopped() {
    grep -q '^State:.T' "/proc/$1/status"
}

@test "Ctrl-Z stops the program too, and the pause costs nothing" {
    local command process
    mkfifo go
    printf '#!/bin/sh\n[ -e %q ] || { echo $$ >%q; read -r _ <%q; }\nexec %q solve xor\n' \
        "$PWD/pid" "$PWD/pid" "$PWD/go" "$UVAD" >waits
    chmod +x waits
    for command in 'stress --seconds 0' 'grade --no-sandbox'; do
        rm -f pid
        # shellcheck disable=SC2086 # a command and its flag
        "$UVAD" $command xor --time-limit 0.3 waits 3>&- &
        process=$!
        wait_until test -s pid
        kill -TSTP "$process"
        wait_until is_stopped "$process"
        wait_until is_stopped "$(<pid)"
        sleep 0.8
        kill -CONT "$process"
        timeout 10 sh -c 'echo >go'
        wait "$process"
    done
}

@test "it works without memfd_create" {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer must be the first library"
    echo '#include <errno.h>
        #include <unistd.h>
        int memfd_create(const char *name, unsigned flags) { write(2, "!", 1); errno = ENOSYS; return -1; }' |
        cc -w -shared -fPIC -o no-memfd.so -x c -
    LD_PRELOAD=$PWD/no-memfd.so stress 0 xor --seconds 0 -- "$UVAD" solve xor
    [[ $ERRORS == '!'* ]]
}

@test "a temporary folder that is mounted noexec is named" {
    local within=(unshare --mount --map-root-user sh -c 'mount -t tmpfs -o noexec none "$TMPDIR" && "$@"' -)
    "${within[@]}" true || skip "this user cannot mount a folder"
    run "${within[@]}" "$UVAD" stress xor "$PROGRAMS/right.c"
    [[ $status == 2 && $output == *"cannot be run in $TMPDIR"*'Set TMPDIR'* ]]
}
