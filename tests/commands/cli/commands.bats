#!/usr/bin/env bats
# solve, check, generate and tests, compared with the routes.
bats_require_minimum_version 1.5.0
UVAD=${UVAD:-$BATS_TEST_DIRNAME/../../../build/uvad}
load ../../curl/helpers

setup_file() { share_service; }
teardown_file() { stop_service; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# Usage: refuses PATTERN ARGUMENT...
refuses() {
    local status=0
    "$UVAD" "${@:2}" >out 2>err </dev/null || status=$?
    # shellcheck disable=SC2053
    [[ $status == 2 && ! -s out && $(<err) == $1 ]] || fail "status $status" "$(cat out err)"
}

@test "generate and solve give the routes' bytes" {
    local problem shape
    for problem in accordion skyline xor; do
        for shape in edge random worst; do
            "$UVAD" generate "$problem" --seed 7 --count=30 --shape "$shape" >in
            request "/$problem/generate?seed=7&count=30&shape=$shape"
            expect_file in
            request "/$problem/text" --data-binary @in
            expect_file <("$UVAD" solve "$problem" in)
        done
        request "/$problem/generate"
        expect_file <("$UVAD" generate "$problem")
    done
}

@test "solve reads stdin, and takes the UVa number and flags in any place" {
    [[ $(echo 4 6 | "$UVAD" solve 10469) == 2 ]]
    [[ $(echo 2 6 7 | "$UVAD" solve --order lrh 105 - 2>/dev/null) == '2 7 6 0' ]]
    echo 4 6 >./--odd
    [[ $("$UVAD" solve xor -- --odd) == 2 ]]
}

@test "solve gives the outside files' answers" {
    needs_outside_data
    local problem input solved=0
    for problem in accordion skyline xor; do
        for input in "$OUTSIDE_DATA/judge/$problem"/*.in; do
            [[ -e ${input%.in}.out ]] || continue
            "$UVAD" solve "$problem" "$input" | cmp - "${input%.in}.out"
            solved=$((solved + 1))
        done
    done
    ((solved > 0))
}

@test "the service's settings play no part" {
    [[ $(echo 4 6 | UVAD_MAX_BODY=1 UVAD_THREADS=none PORT=x "$UVAD" solve xor) == 2 ]]
    refuses '*"--port" is not a flag of uvad solve*' solve xor --port 1
}

@test "an error and a note give their place, and name flags" {
    printf '1 2 3\n4 9 2\n' >city.in
    refuses 'city.in:2:1: *It can be read with --order lrh*' solve skyline city.in
    printf '4 6\n4 x\n' >pairs.in
    refuses 'pairs.in:2:3: *' check xor pairs.in /dev/null
    refuses '<stdin>:1:1: *' solve xor
    printf 'Input\n4 6\n' | "$UVAD" solve xor >out 2>err
    [[ $(<out) == 2 && $(<err) == '<stdin>:1:1: note: '* ]]
}

@test "a skipped line with a digit is quoted, and a stated order is named" {
    printf 'UINT_MAX 1\n# words\n4 6\n' | "$UVAD" solve xor >out 2>err
    [[ $(<err) == *'<stdin>:1:1: note: This line is not read as data: "UINT_MAX 1".' ]]
    printf '# columns: left, right, height\n2 6 7\n' | "$UVAD" solve skyline >out 2>err
    [[ $(<err) == *'<stdin>:1:1: note: This line sets the order of the columns to lrh.' ]]
}

@test "LeetCode's form is read, written and named" {
    echo '[[2,6,7],[4,8,9]]' >list
    [[ $("$UVAD" solve skyline --format leetcode list) == '[[2,7],[4,9],[8,0]]' ]]
    request '/skyline/generate?format=leetcode'
    expect_file <("$UVAD" generate skyline --format leetcode)
    refuses 'list:1:1: *--format leetcode.' solve skyline list
    refuses '*Leave out the order*' solve skyline --format leetcode --order hlr list
}

@test "bad usage is named" {
    refuses '*missing: uvad check takes PROBLEM INPUT OUTPUT*' check xor in
    refuses '*missing*' solve
    refuses '*"sky" is not a problem*skyline (105)*' solve sky
    refuses '*"b" is one argument too many*' solve xor a b
    refuses '*Cannot read absent: No such file*' solve xor absent
    refuses '*Cannot read .: Is a directory*' solve xor .
    refuses '*--count needs a value*' generate xor --count
    refuses '*"--count" is "0"; it must be*' generate xor --count 0
    refuses '*"--seed" is repeated*' generate xor --seed 1 --seed 2
    refuses '*"--order" is unknown; uvad solve xor takes none*' solve xor --order lrh
    refuses '*Only one of INPUT and OUTPUT*' check xor - -
    refuses '*"slove" is not a known flag or command*' slove xor
}

@test "a result that cannot be written is a failure" {
    local status=0
    "$UVAD" generate xor >/dev/full 2>err || status=$?
    [[ $status == 2 && $(<err) == *'Cannot write the result'* ]]
}

@test "check says the verdict, marks the difference, and exits by it" {
    printf '1 1 2\n3 1 4\n' >in
    run -0 "$UVAD" check skyline in - <<<'1 1 2 0 3 1 4 0'
    [[ ${lines[0]} == Accepted ]]
    run -1 "$UVAD" check skyline in - <<<'1 1 2 0 3 1 4 0 '
    [[ ${lines[0]} == 'Presentation error' && $output == *'4·0·↵'* ]]
    run -1 "$UVAD" check skyline in - <<<'1 1 4 0'
    [[ ${lines[0]} == 'Wrong answer' && ${lines[5]} == 'Similar mistake (gap_lost): The output is like '* ]]
    [[ ${lines[2]} == '  Expected  1 1 2 0 3 1 4 0' ]]
    [[ ${lines[3]} == '  Output    1 1 4 0' ]]
    [[ ${lines[4]} == '                ^ line 1, column 5' ]]
    run -1 "$UVAD" check skyline in - <<<$'1 \e[2J'
    [[ $output == *'␛[2J'* && $output != *$'\e'* ]]
}

@test "check --json is the route's reply" {
    printf 'Input\n1 1 2\n3 1 4\n' >in
    local answer
    for answer in '1 1 2 0 3 1 4 0' '1  1 2 0 3 1 4 0' '1 1 4 0' ''; do
        echo "$answer" >out
        request /skyline/check -F input=@in -F output=@out
        expect_file <("$UVAD" check skyline in out --json)
    done
}

@test "colour shows on a terminal, unless NO_COLOR is set" {
    echo 4 6 >in
    local on_terminal=(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$UVAD" check xor in in)
    [[ $(TERM=xterm NO_COLOR='' "${on_terminal[@]}" </dev/null) == *$'\e[1;31mWrong answer'* ]]
    [[ $(TERM=xterm NO_COLOR=1 "${on_terminal[@]}" </dev/null) == 'Wrong answer'* ]]
}

@test "tests writes the archive's tree, into a new or empty folder only" {
    local problem
    for problem in accordion skyline xor; do
        "$UVAD" tests "$problem" "new/$problem"
        request "/$problem/tests.zip"
        unzip -q "$SAVED.body" -d "$problem"
        diff -r "$problem" "new/$problem"
    done
    mkdir empty hidden
    "$UVAD" tests xor empty
    touch hidden/.keep
    refuses '*hidden is not empty*' tests xor hidden
    refuses '*Not a directory*' tests xor hidden/.keep
    refuses '*Cannot use ""*' tests xor ''
}

@test "each command's help has an example, and the service is a command too" {
    local command
    for command in solve check generate tests stress grade; do
        [[ $("$UVAD" "$command" --help) == "Usage: uvad $command "*"Example: "*"uvad $command "* ]]
        "$UVAD" --help | grep -q "^  $command "
        cmp <("$UVAD" "$command" --help) <("$UVAD" help "$command")
        cmp <("$UVAD" "$command" --help) <("$UVAD" "$command" -h)
    done
    cmp <("$UVAD" --help) <("$UVAD" help)
    cmp <("$UVAD" --help) <("$UVAD" -h)
    refuses '*"slove" is not a known flag or command*' help slove
    refuses '*--port needs a value: a number*' --port
    refuses '*"--prot" is not a known flag*' --prot 1
    cmp <("$UVAD" generate accordion) <("$UVAD" generate accordian)
    "$UVAD" --health --port 1 --port="${URL##*:}"
    "$UVAD" serve --health --port "${URL##*:}"
}

@test "solve --explain prints a line for each carry, roof and move" {
    diff - <(printf '4 6\n1 2\n' | "$UVAD" solve xor --explain) <<'END'
The pair on line 1: 4 + 6 would be 10.
  Bit 2 is 1 in both numbers, so it becomes 0, and its carry of 8 is dropped.
2

The pair on line 2: 1 + 2 would be 3.
  No bit is 1 in both numbers, so there is no carry to drop.
3
END
    diff - <(printf '1 1 2\n2 1 3\n4 5 6\n' | "$UVAD" solve skyline --explain) <<'END'
The roofs that are seen, from left to right.
  From x=1 to x=2 the height is 1: the building on line 1.
  From x=2 to x=3 the height stays 1: the building on line 2. That makes no new point.
  At x=3 the height drops to 0.
  From x=4 to x=6 the height is 5: the building on line 3.
  At x=6 the height drops to 0.
1 1 3 0 4 5 6 0
END
    request /accordion/tests/uncovered-card
    run -0 "$UVAD" solve accordion --explain "$SAVED.body"
    [[ ${lines[1]} == '  Move 1: 4C goes from pile 3 onto 2C on pile 2 (same suit). The gap closes.' ]]
    [[ ${lines[2]} == '  Move 2: 4C goes from pile 2 onto 4H on pile 1 (same rank).' ]]
    [[ ${#lines[@]} == 6 && ${lines[5]} == "$("$UVAD" solve accordion "$SAVED.body")" ]]
}
