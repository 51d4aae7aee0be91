#!/usr/bin/env bats
# What a program can reach. Every target is a file, a process or a socket that the test has made.
# shellcheck disable=SC2016 # the scripts are for another shell
load helpers

OWN='own-file own-signal '

# Usage: try_escapes SOURCE [FLAG...]. What worked is then in WORKED.
try_escapes() {
    echo kept >home/file
    SECRET=1 stress 1 xor --json --seconds 0 "$@"
    WORKED=$(jq -r .output "$SAVED.body")
}

write_escapes() {
    start_service
    mkdir home student
    printf '#define %s\n' _GNU_SOURCE "FOLDER \"$PWD/home\"" "PROCESS $SERVICE_PID" "PORT ${URL##*:}" |
        cat - "$PROGRAMS/escapes.c" >student/main.c
}

@test "a program reaches nothing but its own folder, and all of it with --no-sandbox" {
    write_escapes
    try_escapes student
    [[ $WORKED == "$OWN" && $(<home/file) == kept ]]
    try_escapes student/main.c
    [[ $WORKED == "read $OWN" && $(<home/file) == kept ]]
    try_escapes student --no-sandbox
    local all='write create truncate open-truncating chmod utimes remove read connect datagrams signal limit priority affinity variable parent-variable '
    ((EUID != 0)) || all+='capability '
    [[ $WORKED == "$all$OWN" && ! -s home/file ]]
    SECRET=1 grade 1 xor student --reports reports
    [[ $(<reports/main.c/report.txt) == *"Output    $OWN"* ]]
}

@test "it holds with each older Landlock" {
    write_escapes
    local version
    for version in 1 2 3 4 5; do
        with_landlock "$version" try_escapes student/main.c
        [[ $WORKED == "read $OWN" && $(<home/file) == kept ]] || fail "Landlock $version: $WORKED"
    done
    with_landlock 1 try_escapes student
    [[ $WORKED == "$OWN" ]]
}

@test "with no Landlock, stress says so and grade runs nothing" {
    write_xor a.c "$RIGHT"
    with_landlock 0 stress 0 xor --seconds 0 a.c
    [[ $ERRORS == 'uvad: This kernel has no sandbox'*'your rights.' ]]
    write_script b "touch '$PWD/ran'"
    UVAD_IMAGE_FOLDER=$PWD with_landlock 0 grade 2 xor b
    [[ -z $REPORT && $ERRORS == *uvad-stress*--no-sandbox* && ! -e ran ]]
    with_landlock 0 grade 1 xor --no-sandbox b
    [[ -e ran ]]
}

@test "with no Landlock, grade goes on in the image if its folder is read-only" {
    local within=(unshare --mount --map-root-user sh -c 'mount -t tmpfs -o ro none work && "$@"' -)
    mkdir work && write_script a "$SOLVES"
    "${within[@]}" true || skip "this user cannot mount a folder"
    with_landlock 0 true
    UVAD_IMAGE_FOLDER=$PWD/work run "${within[@]}" "$BATS_TEST_TMPDIR/older" grade xor a
    [[ $status == 0 && $output == *"classmates' files"* ]]
}

@test "a build reads no more than a run, and a file of the user's own may use its neighbours" {
    write lib/my.h "#define SOLVE $RIGHT"
    write_xor src/main.c SOLVE
    sed -i '1i #include "../lib/my.h"' src/main.c
    stress 0 xor --seconds 0 src/main.c
    sed -i "1s|\.\.|$PWD|" src/main.c
    grade 1 xor src --json
    expect_json '.verdict == "compile_error" and (.detail | contains("Permission denied"))'
}

@test "each run starts in an empty folder, whatever was left" {
    write_script appends 'cat >>scratch; mkdir -p a/b && (umask 777; mkdir a/b/c)' "{ $SOLVES; } <scratch"
    grade 0 xor appends
}

@test "a program that writes without end fails alone, and is told why" {
    write_script floods '[ "$(cat)" != "3 1" ] || exec cat /dev/zero >file'
    write_script right "$SOLVES"
    grade 1 xor --json floods right
    expect_rows '.[0].tests[1].verdict == "output_limit_exceeded" and .[1].verdict == "accepted"'
    # The file is mostly a hole, since to write all of it could use up the time limit.
    write large.c '#include <stdio.h>' 'int main(void) { unsigned a, b; FILE *log = fopen("log", "w");' \
        'while (scanf("%u %u", &a, &b) == 2) { if (a == 3) { fseek(log, (64 << 20) - 1, SEEK_SET); fputs("end", log); fflush(log); }' \
        "$RIGHT; } return 0; }"
    stress 1 xor --seconds 0 large.c
    [[ $REPORT == $'Output limit exceeded\nThe sandbox stopped the program'*'64 MiB'* ]]
    stress 0 xor --seconds 0 --no-sandbox large.c
}

@test "files that are removed while they are open count" {
    write_script hides 'read -r a b; [ "$a" != 3 ] || { for n in 3 4 5 6 7; do' \
        'head -c 60000000 /dev/zero >file; eval "exec $n<file"; rm file; done; sleep 1; }'
    grade 1 xor --json hides
    expect_json '.tests[1].verdict == "output_limit_exceeded"'
}

@test "folders too deep to measure give no verdict, and are removed" {
    write deep.c '#include <stdio.h>' '#include <sys/stat.h>' '#include <unistd.h>' 'int main(void) { char name[256]; int i;' \
        'sprintf(name, "%0250d", 0); for (i = 0; i < 300; i++) if (mkdir(name, 0700) || chdir(name)) return 1; return 0; }'
    grade 1 xor --json deep.c
    expect_json '.verdict == "not_run" and (.detail | contains("Cannot measure the files"))'
}

@test "a refusal counts though the source does not name its path" {
    grade 1 xor --json "$PROGRAMS/samples/tmpfile.c"
    expect_json '.warnings[-1] | .code == "sandbox" and (.detail | contains("open \"/tmp"))'
    [[ $ERRORS == *'by hand:'*'The sandbox did not let'* ]]
}

@test "a full disk gives no verdict, and a message" {
    local within=(unshare --mount --map-root-user sh -c 'mount -t tmpfs -o size=8k none "$TMPDIR" && "$@"' -)
    "${within[@]}" true || skip "this user cannot mount a folder"
    run "${within[@]}" "$UVAD" grade xor --json "$PROGRAMS/right.c"
    [[ $status == 1 && $output == *'"verdict":"not_run"'*'No space left on device'* ]]
}

@test "a program that the sandbox stops is told so" {
    write_xor logs.c "{ fprintf(fopen(\"$PWD/debug.log\", \"a\"), \"%u\", a); $RIGHT; }"
    stress 1 xor --json --seconds 0 logs.c
    expect_json '.cause.detail | test("^[^.]*\\.? ?The sandbox did not let the program open .* for writing")'
    write_xor silent.c "{ freopen(\"$PWD/out.txt\", \"w\", stdout); $RIGHT; }"
    stress 1 xor --json --seconds 0 silent.c
    expect_json '.cause == null and .warnings[0].code == "sandbox"'
}

@test "it needs no root, and root may test a file that only its owner can read" {
    ((EUID == 0)) || skip "the other tests have run without root"
    write_xor private/a.c "$RIGHT"
    chown -R 4321 private && chmod 700 private
    stress 0 xor --seconds 0 private/a.c
    local open
    open=$(mktemp -d -p /tmp)
    cp "$UVAD" private/a.c "$open" && chmod 777 "$open"
    write_script "$open/locks" '(umask 777; mkdir locked)' "$SOLVES"
    cd "$open"
    TMPDIR=$open run setpriv --reuid 4321 --regid 4321 --clear-groups ./uvad grade xor a.c locks
    rm -r "$open"
    ((status == 0))
}
