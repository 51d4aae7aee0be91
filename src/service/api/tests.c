// The routes that give inputs to test with: the named tests, and generated ones.
#include "service/api/handlers.h"

#include "codec/zip.h"
#include "tutor/package.h"
#include "tutor/report.h"

bool answer_test_list(Request *request, Error *error) {
    Json *root = json_object();
    Json *list = json_set(root, "tests", json_array());

    Context context = input_context(request, error);
    TestList tests = tests_of(tutor_of(request->route.problem), &context);
    for (size_t i = 0; i < tests.count; i++)
        json_push(list, named_test_json(tests.items[i]));

    return reply_with_json(request, root);
}

bool answer_test(Request *request, Error *error) {
    const Tutor *tutor = tutor_of(request->route.problem);
    Context context = input_context(request, error);
    Span name = route_argument(request->route, request->path);
    const NamedTest *test = test_named(tutor, &context, name);
    if (test)
        return reply_with_text(request, input_of_test(tutor, &context, test));

    return FAIL(error, ERROR_NOT_FOUND, "There is no test named %s; /%s/tests lists them.",
                quote(name).text, tutor->problem->name);
}

bool answer_test_archive(Request *request, Error *error) {
    Context context = input_context(request, error);
    Package package;
    if (!package_make(tutor_of(request->route.problem), &context, &package))
        return false;

    Buffer archive = {.arena = context.arena};
    zip_write(package.files, package.count, &archive);
    request->reply = reply_of(200, "application/zip", buffer_span(&archive));

    const char *disposition =
        string_printf(context.arena, "attachment; filename=\"%s.zip\"", package.name);
    reply_copy_header(&request->reply, "Content-Disposition", span_of(disposition));
    return true;
}

bool answer_generate(Request *request, Error *error) {
    const Tutor *tutor = tutor_of(request->route.problem);
    Context context = input_context(request, error);
    return reply_with_text(request, input_of_recipe(tutor, &context, request->query.recipe));
}

uint64_t cost_of_generating(const Request *request) {
    Recipe recipe = request->query.recipe;
    uint64_t cost =
        (uint64_t)recipe.count * tutor_of(request->route.problem)->generated_item_weight;
    return recipe.shape == SHAPE_WORST ? cost + HEAVY_WORK : cost;
}
