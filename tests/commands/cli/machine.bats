#!/usr/bin/env bats
# A student is never blamed for a tool, for the machine or for a classmate.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

@test "a compiler that builds nothing, or whose programs cannot start, gives no verdict" {
    write_xor a.c "$RIGHT"
    write_script tools/bin/broken '[ "$1" != --version ] || exec echo 1' 'echo no licence; exit 1'
    CC=$PWD/tools/bin/broken grade 1 xor a.c --json
    expect_json '.verdict == "not_run" and (.detail | test("tool or the machine: no licence"))'
    CC='cc -Wl,-e,abort' stress 2 xor a.c --json
    [[ -z $REPORT && $ERRORS == *'A tiny right program in C fails too'*SIG* ]]
}

@test "ccache stands for the compiler that the user's PATH gives it" {
    write_xor a.c 'printf("%u\n", a OPERATOR b)'
    write_script own/bin/cc "exec $(command -v cc) -DOPERATOR=^ \"\$@\""
    write_script cache/ccache 'exit 1'
    mkdir links && ln -s ../cache/ccache links/cc
    PATH=$PWD/links:$PWD/own/bin:$PATH grade 0 xor a.c
    PATH=$PWD/cache:$PWD/own/bin:$PATH CC='ccache cc' grade 0 xor a.c
}

@test "a wrapper that starts another compiler in the sandbox is not run in silence" {
    write_xor a.c "$RIGHT"
    write_script shims/cc '[ -z "$CHOSEN" ] || exec echo cc 99' "exec $(command -v cc) \"\$@\""
    CHOSEN=1 PATH=$PWD/shims:$PATH grade 1 xor a.c --json
    expect_json '.verdict == "not_run" and (.detail | contains("is \"cc 99\", but in the sandbox"))'
}

@test "a program that fails only beside a classmate is graded alone" {
    write_script holds "touch '$PWD/held'; sleep 0.05; rm '$PWD/held'" "$SOLVES"
    write_script needs "sleep 0.02; [ ! -e '$PWD/held' ] || { touch '$PWD/met'; exit 1; }" "$SOLVES"
    grade 0 xor --no-sandbox --jobs 2 holds needs
    [[ -e met ]]
}

@test "each crash is repeated once, and a wrong answer never" {
    write_script crashes "echo >>'$PWD/crashed'; exit 1"
    write_script wrong "echo >>'$PWD/answered'; cat"
    grade 1 xor --no-sandbox --jobs 1 crashes wrong
    local alone
    alone=$(wc -l <crashed)/$(wc -l <answered) && rm crashed answered
    grade 1 xor --no-sandbox --jobs 2 crashes wrong
    [[ $(($(wc -l <crashed) - 22))/$(wc -l <answered) == "$alone" ]]
}

@test "a classmate who fills the disk costs nobody else a mark" {
    local within=(unshare --mount --map-root-user sh -c 'mount -t tmpfs -o size=8m none "$TMPDIR" && "$@"' -) name
    "${within[@]}" true || skip "this user cannot mount a folder"
    write_script fills 'cat /dev/zero >file; sleep 0.5; exit 1'
    for name in a b c; do write_xor "$name.c" "$RIGHT"; done
    "${within[@]}" "$UVAD" grade xor --json --jobs 4 fills ./?.c >"$SAVED.body" || true
    expect_rows 'map(.verdict) == ["not_run", "accepted", "accepted", "accepted"] and (.[0].detail | contains("No space left"))'
}

@test "without /proc nothing runs, since no limit could be kept" {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer needs /proc"
    local within=(unshare --mount --map-root-user sh -c 'mount -t tmpfs none /proc && "$@"' -)
    "${within[@]}" true || skip "this user cannot mount a folder"
    run "${within[@]}" "$UVAD" stress xor "$PROGRAMS/right.c"
    [[ $status == 2 && $output == *'Cannot read /proc'* ]]
}
