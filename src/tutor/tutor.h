// What a problem needs in order to teach: tests, known mistakes, a generator, simpler items and a
// picture. The rest of this folder knows a problem only through this file.
#pragma once

#include "base/random.h"
#include "problems/query.h"
#include "tutor/compare.h"

// What else must be seen if a test's hint is true. A hint that a program's outputs contradict is
// not offered as a guess. Starts as all zeros.
typedef struct {
    // For the test itself, each followed by "|" or the end, where "..." stands for any rest. NULL
    // allows all but a blank one, and "" allows none.
    const char *outputs;
    const char *fails; // the names of other tests, with spaces between them; or NULL
    const char *passes;
    bool is_about_time; // so it explains no wrong answer
} HintConditions;

// An input that tries one thing, and is as small as that thing allows. A problem lists its tests
// simplest first, so the first that a program fails tells the most.
typedef struct {
    const char *name; // once released, it keeps its meaning
    const char *about;
    const char *hint;
    const char *text; // the input in the judge's format, unless `make` is set
    void (*make)(const char *text, Buffer *items);
    HintConditions only_if;
    // The exam's bytes never change, since share links hold outputs for them. So a new test must be
    // large, be kept out of the exam, or be for LeetCode.
    bool is_large;
    bool is_kept_out_of_exam; // though it is small
    bool needs_own_run;   // among others, as in the exam, it hides a bug at the end of the input
    bool is_for_leetcode; // so it may be past the judge's limits, and no exam holds it
} NamedTest;

static inline bool is_in_exam(const NamedTest *test) {
    return !test->is_large && !test->is_kept_out_of_exam;
}

enum {
    MAX_TESTS = 48,
    JUDGE_TIME_LIMIT = 3, // in seconds, for each of the problems
};

typedef struct {
    const NamedTest *items[MAX_TESTS];
    size_t count;
} TestList;

// How every mistake's detail starts. Another bug could give the same outputs.
#define LIKE_A_PROGRAM "The output is like that of a program that "

// A wrong program that people write. Rows that share a code are forms of one mistake.
typedef struct {
    const char *code;
    const char *detail;
    // Appends what it prints for a case; false if it reads no further.
    bool (*write)(Context *context, const void *one_case, Buffer *out);
    // In place of `write`, for a mistake that can print more than one thing.
    bool (*fits)(Context *context, Cases cases, Span expected, Span output);
    bool may_be_right;      // for any input, in addition to what `fits` allows
    bool shows_only_at_end; // so one output cannot tell it from a failure on the last item
    bool is_about_stopping; // so it may explain an exam's output that is right until it ends
} Mistake;

// The place in the input that a difference is about.
typedef struct {
    bool has_case;
    size_t case_index;
    bool has_x;
    int64_t x;
    uint32_t input_line; // or 0
} InputSpot;

// One test's share of an exam.
typedef struct {
    const NamedTest *test;
    Span input; // the test's own, as are the next two
    Cases cases;
    Span expected;
    int32_t shift; // how far the test was moved, where tests stand side by side
    Span output;   // the program's, as if for the test's own input; `data` is NULL if there is none
} ExamPart;

// How much of a test is left in an input that was shrunk.
typedef enum { KEPT_LITTLE, KEPT_MOST, KEPT_ALL } Kept;

struct Shrinker;

typedef struct {
    const Problem *problem;
    size_t item_size;
    void (*write_input)(Context *context, Items items, Buffer *out);

    // Appends a sentence on a wrong answer's first difference, and adds to `spot` what that names.
    void (*describe)(Context *context, Cases cases, const Comparison *wrong, InputSpot *spot,
                     Buffer *out);
    // Appends a small picture of a case, and of what a program printed for it, as lines of text.
    // It appends nothing if the two would look the same.
    void (*draw)(Context *context, const void *one_case, Span output, Buffer *out);
    // Appends a line for each step on the way to a case's answer.
    void (*explain)(Context *context, const void *one_case, Buffer *out);
    const Mistake *mistakes; // ended by a row of zeros

    // Of what a test with as many items tries.
    Kept (*what_is_kept)(Items shrunk, Items test);
    // Appends what makes an input slow, other than the number of its items. It may be NULL.
    void (*describe_work)(Items items, Buffer *out);
    // Appends how an output is the right work left unfinished, if it is. It may be NULL.
    void (*describe_unfinished)(const void *one_case, Span output, Buffer *out);
    // For values that the statement allows, and that accepted programs fail on.
    struct {
        bool (*are_in)(Items items);
        const char *note;
    } rare_values;

    const char *sample;     // the judge's
    const NamedTest *tests; // ended by a row of zeros; see tests_of
    void (*generate)(Recipe recipe, Buffer *items);
    uint32_t max_generated_items;
    uint32_t generated_item_weight; // the work of one item, in bytes of input that take as long

    // Of two inputs with the same number of items, the one whose items weigh less is the smaller.
    uint64_t (*weigh)(const void *item);
    // Offers lighter items in place of the best input's. The shrinker itself drops items.
    void (*simplify)(struct Shrinker *shrinker);

    // For a problem whose case holds many items, so that tests cannot simply follow one another.
    struct {
        // Appends the items of all the parts, and sets their shifts.
        void (*join)(ExamPart *parts, size_t count, Buffer *items);
        // Sets the parts' outputs, and returns the end of `output` that it cannot read.
        Span (*split)(Arena *arena, ExamPart *parts, size_t count, Span output);
    } exam;

    // For a problem that LeetCode has too, with other limits.
    struct {
        const char *function;    // that a solution there defines
        const char *limits;      // in words
        const char *output_form; // in words
        bool (*is_chosen)(const Context *context);
        bool (*allows)(Items items);
        // Spreads generated items over those limits.
        void (*widen)(Recipe recipe, Buffer *items);
    } leetcode;
} Tutor;

enum { MAX_TUTORS = 15 };

// Ended by NULL.
extern const Tutor *const TUTORS[MAX_TUTORS + 1];

// NULL for a problem that has none. The routes and uvad solve still solve such a problem.
const Tutor *tutor_of(const Problem *problem);

// 0 for a problem that has no tutor.
uint32_t max_generated_items(const Problem *problem);

static inline bool uses_leetcode(const Tutor *tutor, const Context *context) {
    return tutor->leetcode.is_chosen && tutor->leetcode.is_chosen(context);
}

// What a source must define; NULL if it is a whole program.
static inline const char *function_to_call(const Tutor *tutor, const Context *context) {
    return uses_leetcode(tutor, context) ? tutor->leetcode.function : NULL;
}

// The named tests for the context's format.
TestList tests_of(const Tutor *tutor, const Context *context);

// NULL if there is none.
const NamedTest *test_named(const Tutor *tutor, const Context *context, Span name);

// Each of these inputs is in the context's format. It lasts as long as the arena, and a NUL follows
// it.
Span input_of_items(const Tutor *tutor, Context *context, Items items);
Span input_of_recipe(const Tutor *tutor, Context *context, Recipe recipe);
Span input_of_text(const Tutor *tutor, Context *context, const char *judge_text);
Span input_of_test(const Tutor *tutor, Context *context, const NamedTest *test);

// The generated inputs that a search for a failure tries. It goes through the sizes in rounds,
// so that even a program that is slow to start meets each of them.
typedef struct {
    const Tutor *tutor;
    uint32_t seed;
    bool is_large; // it gives only the large inputs, or else only the others
    uint32_t step; // starts as 0
} Search;

// False once the search is over.
bool search_next(Search *search, Recipe *recipe);

// It keeps to the limits of the context's format, and lives in the context's arena.
Span search_input(const Tutor *tutor, Context *context, Recipe recipe);

// Whether a number that was shrunk still has half of its bits.
static inline bool is_of_like_size(uint64_t shrunk, uint64_t original) {
    return shrunk > UINT32_MAX || (shrunk + 1) * (shrunk + 1) > original;
}

static inline Random recipe_random(Recipe recipe) {
    return (Random){(uint64_t)recipe.seed << 32 | recipe.count << 2 | (uint32_t)recipe.shape};
}

// Which of a prime number of kinds the item at `index` is. An input meets every kind before it
// repeats one, and each seed starts at another kind and takes them in another order.
static inline size_t recipe_kind(Recipe recipe, uint32_t index, uint32_t prime) {
    uint64_t stride = 1 + (uint64_t)recipe.seed * 7 % (prime - 1);
    return (size_t)((recipe.seed + index * stride) % prime);
}
