#!/usr/bin/env bats
# A mark is for the student's own work, and uvad grade asks where it cannot know.
load ../cli/helpers

CLASSES=$PROGRAMS/samples/classes

# Usage: grade_at_any_speed STATUS ARGUMENT... The rows are the same with one job and with eight.
grade_at_any_speed() {
    grade "$@" --json --jobs 8
    local side_by_side=$REPORT
    grade "$@" --json --jobs 1
    [[ $REPORT == "$side_by_side" ]]
}

@test "a solution that all have kept gets a question, and no rows or reports" {
    cp -r "$CLASSES/handed-out" class
    sed -i 's/$/\r/' class/s2/naive.c && mv class/s3/{naive,renamed}.c
    grade 2 skyline class --csv --reports reports
    [[ -z $REPORT && -z $(ls -A reports) && $ERRORS == *'4 students'*class/s1/naive.c*--handout*--program* ]]

    local flag
    for flag in --handout=class/s4/naive.c '--program=SKY*.c'; do
        grade_at_any_speed 1 skyline class "$flag"
        expect_rows 'map(.verdict) == ["wrong_answer", "compile_error", "wrong_answer", "not_run"]'
        expect_rows 'all(.other_programs == []) and (.[3].look | contains("naive.c"))'
    done
    grade 0 skyline class --json --program '*'
    expect_rows 'map(.look | test("skyline.c [(](wrong_answer|compile_error)")) == [false, true, true, false]'
}

@test "look names each rival with its verdict, and no program that ignores its input" {
    cp -r "$CLASSES/old-version" class
    write class/s1/generator.py 'print(1, 2, 3)'
    write class/s1/draft.c 'int main('
    grade 0 skyline class --json
    expect_rows '.[0].look == "The row is for s1/skyline_old.c, and not for s1/draft.c (compile_error), s1/skyline.c (wrong_answer)."'
    [[ $ERRORS == *"Look at these by hand:"*"$(jq -r .look <<<"$REPORT")" ]]
    grade 0 skyline class --csv
    [[ $REPORT == *',basis,right_values,look,one-building,'*',35,"The row is for'* ]]
    grade 1 skyline class --json --program skyline.c
    expect_rows '.[0].verdict == "wrong_answer"'
}

@test "a common driver, equal short answers and programs for other problems get no question" {
    local i
    for i in 1 2 3 4; do
        write_xor "driver/s$i/main.c" '{ unsigned add(unsigned, unsigned); printf("%u\n", add(a, b)); }'
        write "driver/s$i/add.c" "unsigned add(unsigned a, unsigned b) { return a ^ b; } /* $i */"
        write_xor "short/s$i/a$i.c" "$RIGHT"
        write_xor "three/s$i/xor.c" "$RIGHT /* $i */"
        cp "$CLASSES/old-version/s1/skyline_old.c" "three/s$i/skyline.c"
    done
    write_xor short/s1/draft.c "$ADDS"
    for i in driver short three; do
        grade 0 xor "$i" --json
        expect_rows 'length == 4'
    done
}

@test "with --program, other sources help but lend no main, and a lone source is graded by any name" {
    write_xor class/helped/Übung.c '{ unsigned add(unsigned, unsigned); printf("%u\n", add(a, b)); }'
    write class/helped/add.c 'unsigned add(unsigned a, unsigned b) { return a ^ b; }'
    write class/no-main/übung.c 'int unused;'
    write_xor class/no-main/naive.c "$RIGHT"
    write_xor class/other-name.c "$RIGHT"
    grade 1 xor class --json --program 'übung.*'
    expect_rows 'map(.verdict) == ["accepted", "compile_error", "accepted"]'
    grade 2 xor class --program helped/add.c
    [[ $ERRORS == *'no folder'* ]]
}

@test "each of several handouts is nobody's program, even alone or beside a helper" {
    write_xor first.c "$RIGHT" && write_xor second.c "$RIGHT /* 2 */"
    write class/a/helper.c 'int unused;'
    cp first.c class/a/mine.c
    head -c -1 second.c | sed 's/$/\r/' >class/b.c
    write_xor class/c.c "$RIGHT /* own */"
    grade 1 xor class --json --handout first.c --handout second.c
    expect_rows 'map(.verdict) == ["not_run", "not_run", "accepted"]'
    grade 2 xor class --handout absent.c
    [[ $ERRORS == *'Cannot read the handout absent.c'* ]]
}

@test "names that only look like those of Canvas do not join students" {
    grade_at_any_speed 1 xor "$CLASSES/like-canvas"
    expect_rows 'map(.verdict) == ["accepted", "wrong_answer", "compile_error", "accepted"]'
    [[ $ERRORS == *'look like those of a download from Canvas'* ]]
}

@test "a file that three students share is no second program of theirs" {
    local i
    for i in 1 2 3; do
        write_xor "class/s_100${i}_1_naive.c" "$ADDS"
        write_xor "class/s_100${i}_2_own.c" "$RIGHT /* $i */"
    done
    grade 0 xor class --json
    expect_rows 'map(.student) == ["s_1001", "s_1002", "s_1003"]'
}

@test "the summary tells of lone files that cannot be programs" {
    write_xor class/a.c "$RIGHT"
    grade 0 xor class
    [[ $REPORT != *'in a folder'* ]]
    write class/add.h 'int add(int, int);'
    grade 1 xor class
    [[ $REPORT == *'cannot be programs, such as add.h. Put each'*'name that folder.'* ]]
}

@test "the table shows the right values where they differ from the tests that passed" {
    write_xor spaces.c 'printf("%u \n", a ^ b)'
    grade 1 xor spaces.c
    [[ $REPORT == *' 0/22 '*'right values in 22/22'* ]]
}

@test "a program reads its own folder in /proc, and no other process's" {
    sleep 60 3>&- &
    local other=$!
    write peeks.c '#include <stdio.h>' '#include <unistd.h>' \
        'static void try(const char *form, int id) { char path[99]; sprintf(path, form, id, id);' \
        'fprintf(stderr, "%d", fopen(path, "r") != NULL); }' \
        'int main(void) { getchar(); try("/proc/self/maps", 0); try("/proc/%d/cmdline", getpid()); try("/proc/cpuinfo", 0);' \
        "try(\"/proc/%d/cmdline\", $other); try(\"/proc/%d/task/%d/cmdline\", $other); try(\"/proc/self/root/proc/%d/cmdline\", $other);" \
        'try("/proc/%d/cmdline", getppid()); return 1; }'
    grade 1 xor peeks.c --reports reports
    kill "$other"
    grep -qx '  1110000' reports/peeks.c/report.txt
}
