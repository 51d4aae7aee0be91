// The exam is one city, in which the tests stand side by side with ground between them.
#include "tutor/skyline/skyline.h"

enum {
    FIRST_X = 2,
    GAP = 3, // so that an edge which is one off is still in its own test
    // From here to 999, numbers sort in the same order as text, and after those of the first test.
    // A program that sorts them as text then fails only the test that is about that.
    SECOND_X = 600,
    LAST_OF_ONE_DIGIT = 9,
    LAST_OF_THREE_DIGITS = 999,
};

// A test's own city, from its first left edge to its last right edge.
static Building bounds_of(const ExamPart *part) {
    const City *city = case_at(part->cases, 0);
    Building bounds = city->buildings[0];
    for (const Building *building = city->buildings; building < city->buildings + city->count;
         building++) {
        bounds.height = building->height > bounds.height ? building->height : bounds.height;
        bounds.right = building->right > bounds.right ? building->right : bounds.right;
    }
    return bounds;
}

// A test that is about its place keeps what is special about that place.
static int32_t shift_for(Building bounds, int32_t free_x) {
    if (bounds.right == JUDGE_MAX_VALUE)
        return 0;
    return (bounds.left == LAST_OF_ONE_DIGIT ? LAST_OF_THREE_DIGITS : free_x) - bounds.left;
}

void skyline_join_exam(ExamPart *parts, size_t count, Buffer *items) {
    int32_t free_x = FIRST_X;
    for (ExamPart *part = parts; part < parts + count; part++) {
        const City *city = case_at(part->cases, 0);
        part->shift = shift_for(bounds_of(part), free_x);
        for (size_t i = 0; i < city->count; i++) {
            Building moved = city->buildings[i];
            moved.left += part->shift;
            moved.right += part->shift;
            ITEMS_ADD(items, moved);
        }
        free_x = part == parts ? SECOND_X : bounds_of(part).right + part->shift + GAP;
    }
}

// The test that a point belongs to, or `count` if the point makes no sense. After a lost number, a
// height is read as an x, and that must not be blamed on an earlier test.
static size_t owner_of(const ExamPart *parts, size_t count, size_t latest, int64_t x,
                       int64_t height) {
    for (size_t i = 0; i < count; i++) {
        Building bounds = bounds_of(&parts[i]);
        if (x >= bounds.left + parts[i].shift - 1 && x <= bounds.right + parts[i].shift + 1)
            return i >= latest || height <= bounds.height ? i : count;
    }
    return count;
}

// Ground before the first building belongs to the first test that has such ground by itself.
static void take_leading_ground(const ExamPart *parts, size_t count, Span *output, Buffer *texts) {
    Span rest = *output;
    int64_t x;
    if (!take_number(&rest, &x) || x >= FIRST_X || !take_same_tokens(&rest, span_of("0")))
        return;

    size_t index = 0;
    while (index + 1 < count && bounds_of(&parts[index]).left <= x)
        index++;
    buffer_append_integer(&texts[index], x, ' ');
    buffer_append_integer(&texts[index], 0, ' ');
    *output = rest;
}

Span skyline_split_exam(Arena *arena, ExamPart *parts, size_t count, Span output) {
    Buffer texts[MAX_TESTS];
    for (size_t i = 0; i < MAX_TESTS; i++)
        texts[i] = (Buffer){.arena = arena};
    take_leading_ground(parts, count, &output, texts);
    size_t latest = 0;
    size_t reached = 0; // the number of tests up to the furthest that has a point
    Span rest = output;
    for (int64_t x, height; take_number(&rest, &x) && take_number(&rest, &height);) {
        latest = owner_of(parts, count, latest, x, height);
        if (latest == count)
            break;

        buffer_append_integer(&texts[latest], x - parts[latest].shift, ' ');
        buffer_append_integer(&texts[latest], height, ' ');
        reached = latest + 1 > reached ? latest + 1 : reached;
        output = rest;
    }
    for (size_t i = 0; i < reached; i++) {
        if (texts[i].size > 0)
            texts[i].data[texts[i].size - 1] = '\n';
        parts[i].output = buffer_span(&texts[i]);
    }
    return output;
}
