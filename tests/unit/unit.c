#include "unit.h"

#include <stdlib.h>

static const char *request(const char *method, const char *target, Span body) {
    static char *text;
    Request request;
    client_request(&request, method, span_of(target), NULL, body);
    free(text);
    text = strndup(request.reply.body.data, request.reply.body.size);
    request_finish(&request);
    assert_int_equal(atomic_load(&client_service()->budget.used), 0);
    return text;
}

const char *get(const char *target) {
    return request("GET", target, span_of(""));
}

const char *post_bytes(const char *target, Span body) {
    return request("POST", target, body);
}

const char *post(const char *target, const char *body) {
    return post_bytes(target, span_of(body));
}

void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("%s\n    does not hold\n%s", text, part);
}

void assert_same_as_reference(const char *target, void (*reference)(FILE *, FILE *),
                              const char *input) {
    char *copy = strdup(input);
    char *expected = NULL;
    size_t size = 0;
    FILE *in = fmemopen(copy, strlen(copy), "r");
    FILE *out = open_memstream(&expected, &size);
    reference(in, out);
    fclose(in);
    fclose(out);
    const char *actual = post(target, copy);
    if (strcmp(actual, expected) != 0)
        fail_msg("for\n%.2000s\nexpected\n%.2000s\ngot\n%.2000s", copy, expected, actual);
    free(expected);
    free(copy);
}

void assert_generated_match_reference(const char *problem, void (*reference)(FILE *, FILE *),
                                      unsigned seeds, unsigned max_count) {
    static const char *const SHAPES[] = {"edge", "random", "worst"};
    char solve[32];
    char generate[96];
    snprintf(solve, sizeof solve, "/%s/text", problem);
    for (unsigned seed = 0; seed < seeds; seed++) {
        for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
            snprintf(generate, sizeof generate, "/%s/generate?seed=%u&count=%u&shape=%s", problem,
                     seed, max_count - seed * 7 % max_count, SHAPES[shape]);
            assert_same_as_reference(solve, reference, get(generate));
        }
    }
}

void assert_all_give(const char *target, const Span *bodies, size_t count, const char *output) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(post_bytes(target, bodies[i]), output) != 0)
            fail_msg("%s gave %s", quote(bodies[i]).text, post_bytes(target, bodies[i]));
}

void assert_all_refused(const Refused *rows, size_t count) {
    for (const Refused *row = rows; row < rows + count; row++) {
        char code[64];
        char line[32];
        snprintf(code, sizeof code, "\"code\":\"%s\"", row->code);
        snprintf(line, sizeof line, "\"line\":%d,", row->line);
        const char *reply = post_bytes(row->target, row->body);
        assert_holds(reply, code);
        assert_holds(reply, line);
        assert_holds(reply, row->cause);
    }
}
