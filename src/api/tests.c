// The routes that give a problem's named tests.
#include "api/handlers.h"

#include "api/input.h"
#include "codec/zip.h"
#include "judge/inputs.h"
#include "judge/json.h"
#include "judge/package.h"

bool answer_test_list(Request *request, Error *error) {
    Json *root = json_object();
    Json *list = json_set(root, "tests", json_array());
    for (const NamedTest *test = request->route.problem->tests; test->name; test++)
        json_push(list, named_test_json(test));
    return reply_with_json(request, root);
}

bool answer_test(Request *request, Error *error) {
    const Problem *problem = request->route.problem;
    Context context = input_context(request, error);
    Span name = route_argument(request->route, request->path);
    for (const NamedTest *test = problem->tests; test->name; test++)
        if (span_is(name, test->name))
            return reply_with_text(request, input_of_test(problem, &context, test));
    return FAIL(error, ERROR_NOT_FOUND, "There is no test named %s; /%s/tests lists them.",
                quote(name).text, problem->name);
}

bool answer_test_archive(Request *request, Error *error) {
    Context context = input_context(request, error);
    Package package;
    if (!package_make(request->route.problem, &context, &package))
        return false;
    Buffer archive = {.arena = context.arena};
    zip_write(package.files, package.count, &archive);
    request->reply = reply_of(200, "application/zip", buffer_span(&archive));
    Buffer disposition = {.arena = context.arena};
    buffer_printf(&disposition, "attachment; filename=\"%s.zip\"", request->route.problem->name);
    reply_copy_header(&request->reply, "Content-Disposition", buffer_span(&disposition));
    return true;
}
