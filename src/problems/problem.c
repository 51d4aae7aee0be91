#include "problems/problem.h"

#include "problems/accordion/accordion.h"
#include "problems/skyline/skyline.h"
#include "problems/xor/xor.h"

const Problem *const PROBLEMS[] = {&ACCORDION_PROBLEM, &SKYLINE_PROBLEM, &XOR_PROBLEM, NULL};

bool cases_read(const Problem *problem, Context *context, Span bytes, Notes *notes, Cases *cases) {
    context->reading = (Reading){0};
    TextReader text =
        text_open(decode(context->arena, bytes), notes, &context->reading, context->error);

    Buffer read = {.arena = context->arena};
    if (!problem->read_text(context, &text, &read) || context->arena->failure != ARENA_OK)
        return false;

    *cases = (Cases){problem, read.data, read.size / problem->case_size};
    return true;
}

Items cases_items(Cases cases) {
    const Problem *problem = cases.problem;
    return problem->items_of ? problem->items_of(cases.data) : (Items){cases.data, cases.count};
}

Span cases_answer(Cases cases, Context *context) {
    Buffer output = {.arena = context->arena};
    for (size_t i = 0; i < cases.count; i += CASES_AT_ONCE)
        cases.problem->answer_text(context, case_at(cases, i),
                                   at_most(cases.count - i, CASES_AT_ONCE), &output);
    return buffer_span(&output);
}

Json *cases_answer_json(Cases cases, Context *context) {
    Json *list = json_array();
    for (size_t i = 0; i < cases.count && context->arena->failure == ARENA_OK; i += CASES_AT_ONCE) {
        Json *answers[CASES_AT_ONCE];
        size_t count = at_most(cases.count - i, CASES_AT_ONCE);
        cases.problem->answer_json(context, case_at(cases, i), count, answers);
        for (size_t k = 0; k < count; k++)
            json_push(list, answers[k]);
    }
    return list;
}

void reading_add_json(const Reading *reading, Json *reply) {
    if (reading->skipped_count == 0)
        return;

    Json *object = json_set(reply, "reading", json_object());
    Json *lines = json_set(object, "skipped_lines", json_array());
    for (size_t i = 0; i < reading->skipped_count; i++)
        json_push(lines, json_integer((int64_t)reading->skipped[i].number));

    if (*reading->order)
        json_set(object, "order", json_string(reading->order));
}
