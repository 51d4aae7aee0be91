// The parts of the skyline tutor, as tutor.h describes them.
#pragma once

#include "problems/skyline/skyline.h"
#include "tutor/shrink.h"

extern const Tutor SKYLINE_TUTOR;
extern const Mistake SKYLINE_MISTAKES[];
extern const NamedTest SKYLINE_TESTS[];

void skyline_generate(Recipe recipe, Buffer *items);
uint64_t skyline_weigh(const void *item);
void skyline_simplify(Shrinker *shrinker);
void skyline_draw(Context *context, const void *one_case, Span output, Buffer *out);
void skyline_join_exam(ExamPart *parts, size_t count, Buffer *items);
Span skyline_split_exam(Arena *arena, ExamPart *parts, size_t count, Span output);

enum { LEETCODE_MAX_BUILDINGS = 10000 };
