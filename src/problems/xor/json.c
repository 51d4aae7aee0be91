// Xor as JSON: {"a":4,"b":6} in, {"result":2} out.
#include "problems/xor/xor.h"

bool xor_read_json(Context *context, const JsonValue *value, void *one_case) {
    static const char *const NAMES[] = {"a", "b"};
    JsonValue fields[COUNT_OF(NAMES)];
    int64_t a;
    int64_t b;
    if (!json_fields(value, NAMES, COUNT_OF(NAMES), fields, context->error) ||
        !json_read_integer(&fields[0], &PAIR_FIELDS[0], &a, context->error) ||
        !json_read_integer(&fields[1], &PAIR_FIELDS[1], &b, context->error))
        return false;
    *(Pair *)one_case = (Pair){.a = (uint32_t)a, .b = (uint32_t)b};
    return true;
}

static Json *explain(const Pair *pair) {
    Json *explanation = json_object();
    json_set(explanation, "a", json_integer(pair->a));
    json_set(explanation, "b", json_integer(pair->b));
    json_set(explanation, "sum", json_integer(pair_sum(pair)));
    Json *dropped = json_set(explanation, "dropped_carries", json_array());
    for (int bit = 0; bit < 32; bit++)
        if (pair_carries(pair) >> bit & 1)
            json_push(dropped, json_integer(bit));
    return explanation;
}

Json *xor_answer_json(Context *context, const void *one_case) {
    Json *answer = json_object();
    json_set(answer, "result", json_integer(pair_result(one_case)));
    if (context->explain)
        json_set(answer, "explain", explain(one_case));
    return answer;
}
