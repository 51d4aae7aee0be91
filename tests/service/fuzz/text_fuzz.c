// The fast path and the tolerant one agree: a no-break space at the end of every line, which only
// the tolerant path reads, changes neither an answer nor an error's code and line.
#include "fuzz.h"

#include "codec/place.h"
#include "problems/problem.h"

static const char *const OF_PADDING[] = {"no_break_space", NULL};

static Span pad(Span text, Arena *arena) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < text.size; i++) {
        if (is_line_break(text.data[i]) && i > 0 && !is_line_break(text.data[i - 1]))
            buffer_append_text(&out, "\u00A0");
        buffer_append(&out, (Span){text.data + i, 1});
    }
    return buffer_span(&out);
}

static Span solve(const Problem *problem, Span text, Arena *arena) {
    Error error = {0};
    Notes notes = {0};
    Context context = {.arena = arena, .error = &error};
    Buffer out = {.arena = arena};
    Cases cases;
    if (cases_read(problem, &context, text, &notes, &cases)) {
        buffer_append(&out, cases_answer(cases, &context));
        for (size_t i = 0; i < notes.count; i++)
            if (!span_is_among(span_of(notes.items[i].kind->code), OF_PADDING))
                buffer_printf(&out, "%s %zu\n", notes.items[i].kind->code, notes.items[i].line);
    } else {
        REQUIRE(error.place.line > 0 && error.place.column > 0 &&
                utf8_is_valid(span_of(error.detail)));
        buffer_printf(&out, "%s %zu", error_name(error.code), error.place.line);
    }
    return buffer_span(&out);
}

void fuzz(Span input, Arena *arena) {
    // The padding is UTF-8, and a Ctrl-Z counts only at the very end.
    bool can_pad =
        input.size > 0 && (unsigned char)input.data[0] < 0xEF && !span_holds(input, '\x1A');
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        Span outcome = solve(*problem, input, arena);
        REQUIRE(!can_pad || span_equals(outcome, solve(*problem, pad(input, arena), arena)));
    }
}
