// The routes that solve cases.
#include "service/api/handlers.h"

static bool check_case_count(const Context *context, size_t count) {
    if (context->explain && count > MAX_EXPLAINED_CASES)
        return FAIL(context->error, ERROR_TOO_LARGE,
                    "The batch has %zu cases, and the limit with explain is %d. Split it, or leave "
                    "out explain.",
                    count, MAX_EXPLAINED_CASES);
    if (count > MAX_BATCH_CASES)
        return FAIL(context->error, ERROR_TOO_LARGE,
                    "The batch has %zu cases, and the limit is %d. Split it, or send it as judge "
                    "text.",
                    count, MAX_BATCH_CASES);
    return true;
}

static bool check_explainable(const Context *context, Cases cases) {
    const Problem *problem = cases.problem;
    if (!context->explain || !problem->items_of)
        return true;

    size_t items = 0;
    for (size_t i = 0; i < cases.count; i++)
        items += problem->items_of(case_at(cases, i)).count;

    if (items > problem->max_explained_items)
        return FAIL(context->error, ERROR_TOO_LARGE,
                    "The request has %zu %s, and the limit with explain is %zu. Leave out explain.",
                    items, problem->items, problem->max_explained_items);
    return true;
}

// For an error about a field that only a batch has. Returns false.
static bool advise_on_batch(const Problem *problem, Error *error) {
    if (strcmp(error->pointer, "/cases") == 0 || strcmp(error->pointer, "/input") == 0)
        error_advise(error, " A body with \"%s\" goes to /%s/batch.", error->pointer + 1,
                     problem->name);
    return false;
}

bool answer_case(Request *request, Error *error) {
    const Problem *problem = request->route.problem;
    Context context = input_context(request, error);

    JsonValue root;
    if (!input_parse_json(request, &root, error))
        return false;

    void *one_case = arena_alloc(context.arena, problem->case_size);
    if (!one_case)
        return false;
    if (!problem->read_json(&context, &root, one_case))
        return advise_on_batch(problem, error);
    if (!check_explainable(&context, (Cases){problem, one_case, 1}))
        return false;

    Json *answer;
    problem->answer_json(&context, one_case, 1, &answer);
    return reply_with_json(request, answer);
}

static bool read_case_list(const Problem *problem, Context *context, const JsonValue *list,
                           Cases *cases) {
    if (!json_is_array(list))
        return json_refuse_type(
            list, "an array of cases, unless \"input\" gives them as judge text", context->error);

    size_t count = json_length(list);
    if (!check_case_count(context, count))
        return false;

    char *data = arena_alloc(context->arena, count * problem->case_size);
    if (!data)
        return false;

    for (JsonValue item = json_first(list); item.node; json_advance(&item))
        if (!problem->read_json(context, &item, data + item.index * problem->case_size))
            return false;

    *cases = (Cases){problem, data, count};
    return context->arena->failure == ARENA_OK;
}

static Json *lines_json(Arena *arena, Cases cases) {
    Buffer text = {.arena = arena};
    size_t count = cases_items(cases).count;

    buffer_append_text(&text, count > 0 ? "[" : "[]");
    for (size_t i = 0; i < count; i++)
        buffer_append_integer(&text, cases.problem->line_of(cases.data, i),
                              i + 1 < count ? ',' : ']');

    return json_raw(&text);
}

static bool read_batch(Request *request, Context *context, Cases *cases, bool *is_text) {
    static const char *const NAMES[] = {"cases", "input"};
    JsonValue root;
    JsonValue fields[COUNT_OF(NAMES)];
    if (!input_parse_json(request, &root, context->error) ||
        !json_fields(&root, NAMES, COUNT_OF(NAMES), fields, context->error))
        return false;

    const JsonValue *list = &fields[0];
    const JsonValue *text = &fields[1];
    *is_text = text->node != NULL;
    if (!*is_text)
        return read_case_list(request->route.problem, context, list, cases);

    if (list->node) {
        json_point_at(text, context->error);
        return FAIL(context->error, ERROR_INVALID_FIELD,
                    "A batch has \"cases\" or \"input\", not both.");
    }

    return input_read_string(request->route.problem, context, text, NULL, cases) &&
           check_case_count(context, cases->count);
}

bool answer_batch(Request *request, Error *error) {
    Context context = input_context(request, error);
    Cases cases = {.problem = request->route.problem};
    bool is_text = false;

    if (!read_batch(request, &context, &cases, &is_text) || !check_explainable(&context, cases))
        return false;

    Json *batch = json_object();
    json_set(batch, "answers", cases_answer_json(cases, &context));
    if (is_text && request->query.lines)
        json_set(batch, "lines", lines_json(context.arena, cases));
    reading_add_json(&context.reading, batch);

    return reply_with_json(request, batch);
}

static void add_reading_headers(Request *request, const Reading *reading) {
    Buffer lines = {.arena = &request->arena};
    for (size_t i = 0; i < reading->skipped_count; i++)
        buffer_printf(&lines, "%s%zu", i > 0 ? ", " : "", reading->skipped[i].number);

    reply_copy_header(&request->reply, "Uvad-Skipped-Lines", buffer_span(&lines));
    reply_copy_header(&request->reply, "Uvad-Order", span_of(reading->order));
}

bool answer_text(Request *request, Error *error) {
    Context context = input_context(request, error);
    Cases cases;
    if (!input_read_body(request, &context, &cases))
        return false;

    reply_with_text(request, cases_answer(cases, &context));
    add_reading_headers(request, &context.reading);
    return true;
}
