#!/usr/bin/env bats
# uvad grade on a class as Moodle, Canvas and Blackboard name its files.
load ../cli/helpers

NAMES=(ada bob cy dee eve fay gus hal ivy jo_e)

# Each student has a program of three files, and each third one is wrong.
# Usage: write_class NAME-OF, a function of a student's number and a file's own name
write_class() {
    local i operators=('^' '^' '+')
    for i in "${!NAMES[@]}"; do
        write_xor "class/$("$1" "$i" main.c)" 'printf("%u\n", add(a, b))'
        sed -i '1i #include "add.h"' "class/$("$1" "$i" main.c)"
        write "class/$("$1" "$i" add.h)" 'unsigned add(unsigned a, unsigned b);'
        write "class/$("$1" "$i" add.c)" "unsigned add(unsigned a, unsigned b) { return a ${operators[i % 3]} b; }"
    done
}

# Usage: expect_ten_rows FORM FIRST-STUDENT
expect_ten_rows() {
    (cd class && bsdtar -a -cf ../class.zip -- *)
    grade 1 xor class.zip --json --jobs 8
    local side_by_side=$REPORT
    grade 1 xor class.zip --json --jobs 1
    [[ $REPORT == "$side_by_side" && $ERRORS == *"class.zip was read as a download from $1."* ]]
    expect_rows "map(.passed) == [22, 22, 17, 22, 22, 17, 22, 22, 17, 22] and .[0].student == \"$2\""
    [[ -f $(jq -rs '.[1].source | sub(".zip"; "")' <<<"$REPORT") ]]
}

moodle_name() {
    local separators=(/ _/ _)
    echo "${NAMES[$1]} L_10$1_assignsubmission_file${separators[$1 / 4]}$2"
}

@test "Moodle, with and without folders, and with online text" {
    write_class moodle_name
    write 'class/ada L_100_assignsubmission_onlinetext/onlinetext.html' '<p>'
    write 'class/ivy L_108_assignsubmission_onlinetext_onlinetext.html' '<p>'
    expect_ten_rows Moodle 'ada L_100'
}

canvas_name() {
    local late=('' _LATE) upload=('' -1 -12)
    echo "${NAMES[$1]}${late[$1 % 2]}_100$1_50$1${#2}_${2%.*}${upload[$1 / 4]}.${2#*.}"
}

@test "Canvas, with late and repeated uploads" {
    write_class canvas_name
    sed -i 's/add.h/add-12.h/' class/ivy_*main-12.c
    write class/ada_1000_5009_add-1.h 'an earlier upload has the shorter name'
    expect_ten_rows Canvas ada_1000
}

canvas_other_name() {
    local starts=(project1_4 team2b_LATE_41001 anon_aB3xQ LATE_anon_12345 last_first41004_question_770001 41005_question_770001 x_6 x_7 x_8 x_9)
    local later=-1b4e28ba-2fa1-11d2-883f-0016d3cca427
    echo "${starts[$1]}_90$1${#2}_${2%.*}$later.${2#*.}"
}

@test "Canvas, with groups, anonymous grading, quizzes, short ids and typed text" {
    write_class canvas_other_name
    write class/project1_4_text.html '<p>' && write class/LATE_anon_12345_text.html '<p>'
    write class/zed_LATE_41003_link.html '<p>'
    grade 1 xor class --json
    expect_rows 'map([.student, .verdict[:3]]) == [["41005", "wro"], ["anon_12345", "acc"], ["anon_aB3xQ", "wro"], ["last_first41004", "acc"],
        ["project1_4", "acc"], ["team2b_41001", "acc"], ["x_6", "acc"], ["x_7", "acc"], ["x_8", "wro"], ["x_9", "acc"], ["zed_41003", "not"]]'
}

@test "Canvas puts the number of a later upload before the endings that start with a letter" {
    write_xor class/ada_1_5_main-1.c "$RIGHT"
    sed -i '1i #include "add.inl.h"\n#include "add.2.h"' class/ada_1_5_main-1.c
    touch class/ada_1_6_add-1.inl.h class/ada_1_7_add.2-1.h
    grade 0 xor class
}

@test "Blackboard in any language, but no names that have a student in place of its word" {
    local word
    for word in Tentative 尝试; do
        write_xor "$word/TP 3_ada_${word}_2026-12-07-10-00-00_main.c" "$RIGHT"
        write_xor "$word/TP 3_bob_${word}_2026-12-07-10-00-00_main.c" "$RIGHT"
        touch "$word/TP 3_bob_${word}_2026-12-07-10-00-00.txt"
        grade 0 xor "$word" --json
        expect_rows 'map(.student) == ["ada", "bob"]'
    done
    write_xor own/hw_ada_2026-12-07-10-00-00_main.c "$ADDS" && write_xor own/hw_bob_2026-12-08-10-00-00_main.c "$RIGHT"
    grade 1 xor own --json
    expect_rows 'map(.verdict) == ["wrong_answer", "accepted"]'
}

blackboard_name() {
    echo "HW_3_${NAMES[$1]}_attempt_2026-12-07-10-00-0$1${2:+_}${2:-.txt}"
}

@test "Blackboard, with receipts and earlier attempts" {
    write_class blackboard_name
    touch "class/$(blackboard_name 0)" "class/$(blackboard_name 1)"
    write_xor class/HW_3_cy_attempt_2026-12-06-10-00-00_main.c "$RIGHT"
    expect_ten_rows Blackboard ada
    expect_rows '.[9].student == "jo_e"'
    rm class/HW_3_ada_*.[ch] class/HW_3_[c-j]*
    grade 1 xor class --json
    expect_rows 'map([.student, .verdict]) == [["ada", "not_run"], ["bob", "accepted"]]'
}

@test "the only submission of a download is one student" {
    write_xor main.c "$RIGHT"
    make_zip class.zip 'Ada_101_assignsubmission_file/'{main.c,notes.txt}=main.c
    grade 0 xor class.zip --json
    expect_rows 'map(.student) == ["Ada_101"]'
}

@test "a form does not count for half of a class, nor if it makes a whole class one student" {
    write_xor one/hw_2026_1001_ada.c "$RIGHT" && write_xor one/hw_2026_1002_bob.c "$ADDS"
    grade 1 xor one --json --reports reports
    expect_rows 'map(.student) == ["hw_2026_1001_ada.c", "hw_2026_1002_bob.c"]'
    [[ $ERRORS != *'was read as'* && $(ls reports) == "$(ls one)" ]]
    mkdir -p two/{ada_1001_5001_a,bob}
    grade 1 xor two --json
    expect_rows 'map(.student) == ["ada_1001_5001_a", "bob"]'
}
