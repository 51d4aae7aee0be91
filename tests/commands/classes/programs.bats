#!/usr/bin/env bats
# uvad grade on a student with very many files.
load ../cli/helpers

@test "of many programs, the 20 nearest the top are run" {
    mkdir -p class/a/deep && write_xor class/a/z.c "$RIGHT"
    python3 -c 'for i in range(2000): open(f"class/a/deep/{i}.c", "w").write("main(")'
    CC='cc -ansi' grade 0 xor class --json
    expect_json '.other_programs | length == 19'
    [[ $ERRORS == *'If the folder a is itself the class'*'Of 2001 programs, only the 20 nearest'* ]]
}
