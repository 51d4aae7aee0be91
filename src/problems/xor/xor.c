// The xor problem. As JSON, {"a":4,"b":6} gives {"result":2}. As judge text, each line holds a pair
// and gives a line with its result.
#include "problems/xor/xor.h"

#include "codec/text/records.h"

static const Field PAIR_FIELDS[2] = {{"a", 0, UINT32_MAX}, {"b", 0, UINT32_MAX}};

static bool read_json(Context *context, const JsonValue *value, void *one_case) {
    static const char *const NAMES[] = {"a", "b"};
    JsonValue fields[COUNT_OF(NAMES)];
    if (!json_fields(value, NAMES, COUNT_OF(NAMES), fields, context->error))
        return false;

    int64_t a;
    int64_t b;
    if (!json_read_integer(&fields[0], &PAIR_FIELDS[0], &a, context->error) ||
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

static void answer_json(Context *context, const void *cases, size_t count, Json **answers) {
    const Pair *pairs = cases;
    for (size_t i = 0; i < count; i++) {
        answers[i] = json_object();
        json_set(answers[i], "result", json_integer(pair_result(&pairs[i])));
        if (context->explain)
            json_set(answers[i], "explain", explain(&pairs[i]));
    }
}

static const RecordForm FORM = {
    .name = "pair",
    .example = "4 6",
    .fields = PAIR_FIELDS,
    .field_count = COUNT_OF(PAIR_FIELDS),
    .blank_line = &BLANK_LINE,
};

static ReadResult next_pair(RecordReader *records, int64_t *values) {
    if (records_take_plain(&FORM, records, values))
        return READ_ONE;

    Line line;
    ReadResult result = records_find_line(records, &line);
    if (result != READ_ONE)
        return result;
    return records_read_row(records, &line, line.text, values) ? READ_ONE : READ_FAILED;
}

static bool read_text(Context *context, TextReader *text, Buffer *cases) {
    RecordReader records = {.text = text, .form = &FORM, .layout.order.field_in = {0, 1}};
    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;

    while ((result = next_pair(&records, values)) == READ_ONE) {
        Pair *pair = buffer_push(cases, sizeof *pair);
        if (!pair)
            return false;
        *pair = (Pair){(uint32_t)values[0], (uint32_t)values[1], (uint32_t)records.line};
    }
    return result == READ_END;
}

static void answer_text(Context *context, const void *cases, size_t count, Buffer *out) {
    char *next = buffer_reserve(out, count * (DECIMAL_MAX_SIZE + 1));
    if (!next)
        return;

    const Pair *pairs = cases;
    for (size_t i = 0; i < count; i++) {
        next = decimal_write(next, pair_result(&pairs[i]));
        *next++ = '\n';
    }
    buffer_commit(out, next);
}

static uint32_t line_of(const void *cases, size_t item) {
    return ((const Pair *)cases)[item].line;
}

const Problem XOR_PROBLEM = {
    .name = "xor",
    .number = "10469",
    .title = "To Carry or not to Carry",
    .items = "pairs",
    .case_size = sizeof(Pair),
    .line_of = line_of,
    .read_json = read_json,
    .read_text = read_text,
    .answer_json = answer_json,
    .answer_text = answer_text,
};
