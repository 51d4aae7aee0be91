// The parts of the skyline problem, as problem.h describes them. A case is a City.
#pragma once

#include "codec/text/records.h"
#include "problems/problem.h"
#include "problems/skyline/solver.h"

// The judge's statement, which is narrower than what we read.
enum { JUDGE_MIN_VALUE = 1, JUDGE_MAX_VALUE = 9999, JUDGE_MAX_BUILDINGS = 5000 };

typedef struct {
    const Building *buildings;
    size_t count;
    const uint32_t *lines; // each building's; NULL for a city from JSON
} City;

extern const Problem SKYLINE_PROBLEM;
extern const Mistake SKYLINE_MISTAKES[];
extern const NamedTest SKYLINE_TESTS[];

// As judge output.
void skyline_write_points(const Point *points, size_t count, Buffer *out);
void skyline_write_outline(Arena *arena, const Building *buildings, size_t count, Buffer *out);

const char *skyline_conflict(const Context *context);
bool skyline_recognise(Span text, Remedy *remedy);
const char *skyline_punctuation(const Context *context);
bool skyline_read_json(Context *context, const JsonValue *value, void *one_case);
Json *skyline_answer_json(Context *context, const void *one_case);
bool skyline_read_text(Context *context, TextReader *text, Buffer *cases);
void skyline_write_input(Context *context, Items items, Buffer *out);
void skyline_answer_text(Context *context, const void *one_case, Buffer *out);
void skyline_describe(Context *context, const void *cases, size_t count, const Comparison *wrong,
                      Buffer *out);
void skyline_generate(Recipe recipe, Buffer *items);
uint64_t skyline_weigh(const void *item);
void skyline_simplify(Trial *trial);
void skyline_draw(Context *context, const void *one_case, Span output, Buffer *out);
