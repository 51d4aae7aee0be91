// Compares a program's output with the right one, as a judge does. Spans point into the two texts.
#pragma once

#include "base/error.h"
#include "base/text.h"

// From best to worst. An output by itself gets one of the first three.
typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_PRESENTATION_ERROR,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_COMPILE_ERROR,
    VERDICT_NOT_RUN,
} Verdict;

static inline bool has_right_values(Verdict verdict) {
    return verdict <= VERDICT_PRESENTATION_ERROR;
}

// One output at the first difference.
typedef struct {
    Span found;       // the token, or for a presentation error the character; empty at the end
    Span line;        // with its "\n"; `data` is NULL if this side has no such line
    const char *spot; // within the line
} Side;

typedef struct {
    Verdict verdict;
    Side expected;
    Side actual;
    Place place; // in the actual output
    // For a wrong answer, the right output's token, counted from 0: in all, and by its line. When
    // the right output has ended, the line is its last.
    size_t token_index;
    size_t expected_line_index;
    size_t index_in_line;
    bool is_within_line; // a side that has ended is at the end of its line, and more lines follow
} Comparison;

// `marks` is NULL for the judge's format. Otherwise these bytes separate the values, as in
// "[[2,10],[3,15]]": white space then means nothing, and other marks are a presentation error.
Comparison output_compare(Span expected, Span actual, const char *marks);

// The same for an output with one line for each case. A value too many or too few on a line is
// then that line's error, and not the next one's.
Comparison output_compare_lines(Span expected, Span actual);

typedef struct {
    char text[sizeof(Quoted) + 64];
} Outcome;

// What a wrong answer does at its first difference, as a clause: "the output has x=3". The label,
// "x=" there, comes before a number.
Outcome comparison_outcome(const Comparison *wrong, const char *label);

// The two lines at a difference, cut so that they can be shown one above the other.
typedef struct {
    const char *text; // valid UTF-8, in the arena; NULL if this side has no such line
    size_t before;    // the characters before the difference
} Excerpt;

typedef struct {
    Excerpt expected;
    Excerpt actual;
} Excerpts;

// Each has at most `length` characters. If either is cut at the front, both start at one token.
Excerpts excerpts_of(Arena *arena, const Comparison *comparison, size_t length);
