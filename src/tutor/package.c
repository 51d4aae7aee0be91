#include "tutor/package.h"

#include "problems/problem.h"
#include "tutor/tutor.h"

static void add_file(Buffer *files, const char *stem, const char *extension, Span bytes) {
    Buffer path = {.arena = files->arena};
    buffer_printf(&path, "%s.%s", stem, extension);
    Named file = {buffer_span(&path), bytes};
    ITEMS_ADD(files, file);
}

static bool add_input_and_answer(const Tutor *tutor, Context *context, Buffer *files,
                                 const char *stem, Span input) {
    Cases cases;
    if (!cases_read(tutor->problem, context, input, NULL, &cases))
        return false;
    add_file(files, stem, "in", input);
    add_file(files, stem, "ans", cases_answer(cases, context));
    return true;
}

static bool add_test(const Tutor *tutor, Context *context, Buffer *files, const NamedTest *test) {
    Buffer stem = {.arena = context->arena};
    Buffer about = {.arena = context->arena};
    buffer_printf(&stem, "data/secret/%02td-%s", test - tutor->tests + 1, test->name);
    buffer_printf(&about, "%s\n", test->about);
    if (!add_input_and_answer(tutor, context, files, buffer_span(&stem).data,
                              input_of_test(tutor, context, test)))
        return false;
    add_file(files, buffer_span(&stem).data, "desc", buffer_span(&about));
    return true;
}

bool package_make(const Tutor *tutor, Context *context, Package *package) {
    Buffer files = {.arena = context->arena};
    Buffer settings = {.arena = context->arena};
    buffer_printf(&settings,
                  "name: '%s'\nsource: UVa Online Judge %s\n"
                  "validator_flags: case_sensitive space_change_sensitive\n",
                  tutor->problem->title, tutor->problem->number);
    add_file(&files, "problem", "yaml", buffer_span(&settings));
    if (!add_input_and_answer(tutor, context, &files, "data/sample/1", span_of(tutor->sample)))
        return false;
    for (const NamedTest *test = tutor->tests; test->name; test++)
        if (!add_test(tutor, context, &files, test))
            return false;
    *package = (Package){(const void *)files.data, files.size / sizeof(Named)};
    return context->arena->failure == ARENA_OK;
}
