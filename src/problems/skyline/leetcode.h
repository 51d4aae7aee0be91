// Skyline as LeetCode 218 writes it: [[left,right,height],...] in, [[x,height],...] out.
#pragma once

#include "problems/skyline/skyline.h"

bool leetcode_read(Context *context, TextReader *text, Buffer *cases);
void leetcode_write_input(const Building *buildings, size_t count, Buffer *out);
void leetcode_write_answer(Arena *arena, const City *city, Buffer *out);
