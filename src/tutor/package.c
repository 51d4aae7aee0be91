#include "tutor/package.h"

static void add_file(Buffer *files, const char *stem, const char *extension, Span bytes) {
    Named file = {span_of(string_printf(files->arena, "%s.%s", stem, extension)), bytes};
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

static bool add_test(const Tutor *tutor, Context *context, Buffer *files, const NamedTest *test,
                     size_t number) {
    const char *stem = string_printf(context->arena, "data/secret/%02zu-%s", number, test->name);
    if (!add_input_and_answer(tutor, context, files, stem, input_of_test(tutor, context, test)))
        return false;
    add_file(files, stem, "desc", span_of(string_printf(context->arena, "%s\n", test->about)));
    return true;
}

// LeetCode takes any white space. No default comparer does, so the package states the exact form.
static const char *settings_of(const Tutor *tutor, Context *context) {
    const Problem *problem = tutor->problem;
    if (!uses_leetcode(tutor, context))
        return string_printf(context->arena, "name: '%s'\nsource: UVa Online Judge %s\n",
                             problem->title, problem->number);

    return string_printf(
        context->arena,
        "# The output must be exactly %s.\nname: '%s (LeetCode %s)'\nsource: LeetCode %s\n",
        tutor->leetcode.output_form, problem->title, problem->alias.name, problem->alias.name);
}

static void add_settings(const Tutor *tutor, Context *context, Buffer *files) {
    add_file(files, "problem", "yaml",
             span_of(string_printf(files->arena,
                                   "%svalidator_flags: case_sensitive space_change_sensitive\n",
                                   settings_of(tutor, context))));

    if (uses_leetcode(tutor, context))
        add_file(
            files, "problem_statement/problem", "md",
            span_of(string_printf(files->arena,
                                  "## Input\n\nOne list, as on LeetCode: %s.\n\n## Output\n\nPrint "
                                  "exactly %s. Any other white space is refused.\n",
                                  tutor->leetcode.limits, tutor->leetcode.output_form)));

    // Kattis's format has no place for a time limit, so DOMjudge reads it from a file of its own.
    add_file(files, "domjudge-problem", "ini",
             span_of(string_printf(files->arena, "timelimit='%d'\n", JUDGE_TIME_LIMIT)));
}

bool package_make(const Tutor *tutor, Context *context, Package *package) {
    Buffer files = {.arena = context->arena};
    add_settings(tutor, context, &files);
    Span sample = input_of_text(tutor, context, tutor->sample);
    if (!add_input_and_answer(tutor, context, &files, "data/sample/1", sample))
        return false;

    TestList tests = tests_of(tutor, context);
    for (size_t i = 0; i < tests.count; i++)
        if (!add_test(tutor, context, &files, tests.items[i], i + 1))
            return false;

    const Problem *problem = tutor->problem;
    *package =
        (Package){uses_leetcode(tutor, context)
                      ? string_printf(context->arena, "%s-%s", problem->name, problem->alias.name)
                      : problem->name,
                  (const void *)files.data, files.size / sizeof(Named)};
    return context->arena->failure == ARENA_OK;
}
