// Judges a program's output, and says why it is wrong.
#pragma once

#include "tutor/tutor.h"

// All that it points at lives in the arena, or is the caller's output.
typedef struct {
    Comparison comparison;
    const char *detail;
    const char *hint; // that of the input's named test, if the caller finds that it agrees; or NULL
    InputSpot spot;
    Span expected;
    Span output; // as it was compared: in UTF-8, and without CRLF
} Check;

// Fails only if memory runs out.
MUST_CHECK bool check_output(Context *context, Cases cases, Span output, Check *check);

// The output with a space in place of each mark of its format: a copy in the arena, if the format
// has any.
Span values_of(Context *context, Cases cases, Span output);

// Such as "wrong_answer".
const char *verdict_name(Verdict verdict);

// `similar` may be NULL.
Json *check_json(Context *context, const Check *check, const Mistake *similar, const Notes *notes);

// {"code":...,"detail":...}
Json *coded_json(const char *code, const char *detail);

Json *named_test_json(const NamedTest *test);
