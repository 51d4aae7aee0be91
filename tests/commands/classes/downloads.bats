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
    expect_rows "map(.passed) == [21, 21, 17, 21, 21, 17, 21, 21, 17, 21] and .[0].student == \"$2\""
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
    [[ $ERRORS != *Canvas* && $(ls reports) == "$(ls one)" ]]
    mkdir -p two/{ada_1001_5001_a,bob}
    grade 1 xor two --json
    expect_rows 'map(.student) == ["ada_1001_5001_a", "bob"]'
}
