#!/usr/bin/env bats
# Small tables and titles, each with a trait of real ones that is easy to misread.
load helpers

setup_file() { share_service; }
teardown_file() { stop_service; }
setup() { cd "$BATS_TEST_DIRNAME/tables" || return; }

# Usage: gives FILE ANSWER [PATH]
gives() {
    request "${3:-/skyline/text}" --data-binary "@$1"
    expect_lines "$2" || fail "for $1"
}

# Usage: is_refused FILE LINE WORDS [PATH]
is_refused() {
    request "${4:-/skyline/text}" --data-binary "@$1"
    expect_error 400 invalid_text ".line == $2 and (.detail | contains(\"$3\"))" || fail "for $1"
}

# Usage: needs_order FILE ORDER ANSWER
needs_order() {
    is_refused "$1" 1 "?order=$2"
    gives "$1" "$3" "/skyline/text?order=$2"
}

@test "a header may have quotes, units and a column named #" {
    gives quoted-hash-wrong.csv '2 6 3 13 9 0'
    gives quoted-hash.csv '3 9 8 0'
    gives units.csv '2 10 9 0'
    gives units-wide.csv '2 10 9 0'
    gives bracket-in-name.csv '1 11 5 0'
}

@test "a row that does not fit its header is refused" {
    is_refused indexed-units.txt 2 '4 numbers'
    is_refused numbered-names.txt 2 'more cells'
    is_refused tabs-aligned.txt 3 'only 5 cells'
    is_refused one-cell.csv 3 '1,200,300'
    is_refused hash-empty-cell.tsv 2 'empty cell'
    is_refused first-row-na.csv 2 NA
    is_refused label-hash.csv 3 'taken out'
    is_refused second-header.csv 3 'other columns'
}

@test "a row of sums or averages is refused" {
    is_refused average-total.csv 4 'Average:'
    is_refused subtotals.csv 3 'A Total'
}

@test "a comment is skipped if it cannot name the columns, or if only the judge's order fits" {
    gives comment.txt '1 11 5 6 7 0'
    gives three-words.txt '1 11 5 6 7 0 12 7 16 0'
}

@test "a line that may name the columns needs an order" {
    needs_order label-and-letters.txt lrh '2 10 3 15 7 10 9 0'
    needs_order wide-commas.txt lrh '2 10 3 15 7 10 9 0'
    needs_order order-lrh.txt lrh '2 10 3 15 7 10 9 0'
    needs_order x1x2h.csv lrh '2 10 9 0'
    needs_order four-words.txt lrh '2 10 9 0'
    needs_order sentence-then-header.txt lrh '2 10 9 0'
    needs_order sorted-by.txt lhr '1 11 5 0'
    is_refused columns-width.txt 1 'may name the columns'
}

@test "xor takes its separator from a title of two cells" {
    gives xor-x1x2.csv 2 /xor/text
    is_refused xor-decimal-comma.csv 3 '2,5' /xor/text
    is_refused xor-thousands.tsv 3 '1,500' /xor/text
}

@test "LeetCode's list is not cut short by a stray bracket" {
    is_refused leetcode-stray-bracket.txt 1 'nothing more' '/skyline/text?format=leetcode'
}
