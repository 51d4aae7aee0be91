// Xor as judge text: a pair a line in, a number a line out.
#include "problems/xor/xor.h"

#include "codec/text/records.h"

static const RecordForm FORM = {
    .name = "pair",
    .example = "4 6",
    .fields = PAIR_FIELDS,
    .field_count = COUNT_OF(PAIR_FIELDS),
    .blank_line = &BLANK_LINE,
};

static ReadResult next_pair(RecordReader *records, int64_t *values) {
    if (records_take_clean(&FORM, records, values))
        return READ_ONE;
    Line line;
    ReadResult result = records_find_line(records, &line);
    return result != READ_ONE || records_read_line(records, &line, values) ? result : READ_FAILED;
}

bool xor_read_text(Context *context, TextReader *text, Buffer *cases) {
    RecordReader records = {text, &FORM, .order.field_in = {0, 1}};
    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;
    while ((result = next_pair(&records, values)) == READ_ONE) {
        Pair *pair = buffer_push(cases, sizeof *pair);
        if (!pair)
            return false;
        *pair = (Pair){(uint32_t)values[0], (uint32_t)values[1], (uint32_t)text->line};
    }
    return result == READ_END;
}

void xor_write_input(Context *context, Items items, Buffer *out) {
    const Pair *pairs = items.data;
    for (size_t i = 0; i < items.count; i++) {
        buffer_append_integer(out, pairs[i].a, ' ');
        buffer_append_integer(out, pairs[i].b, '\n');
    }
}

void xor_answer_text(Context *context, const void *one_case, Buffer *out) {
    buffer_append_integer(out, pair_result(one_case), '\n');
}
