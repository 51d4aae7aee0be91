#include "commands/class/review.h"

#include "commands/class/archive.h"

// Two students may have the same file by chance, or from each other.
enum { MIN_SHARING = 3, MIN_WITH_RIVAL = 2 };

static bool has_passing(const Result *result, Fingerprint file) {
    for (size_t i = 0; i < result->passing_count; i++)
        if (result->passing[i] == file)
            return true;
    return false;
}

static bool is_shared(const Class *class, const Result *results, Fingerprint file) {
    size_t students = 0;
    for (size_t i = 0; i < class->count; i++)
        students += has_passing(&results[i], file);
    return students >= MIN_SHARING;
}

static bool has_second_own_program(const Class *class, const Result *results,
                                   const Result *result) {
    size_t own = 0;
    for (size_t i = 0; i < result->passing_count; i++)
        own += !is_shared(class, results, result->passing[i]);
    return own >= 2;
}

static bool is_form_false(const Class *class, const Result *results, const Group *group) {
    size_t students = 0;
    size_t with_second = 0;

    for (size_t i = 0; i < class->count; i++) {
        if (class->students[i].group != group || !class->students[i].is_from_form)
            continue;
        students++;
        with_second += has_second_own_program(class, results, &results[i]);
    }
    return 2 * with_second >= students;
}

bool review_drop_false_forms(Class *class, const Result *results) {
    bool is_any = false;

    for (Group *group = class->groups; group < class->groups + class->group_count; group++) {
        bool is_doubtful =
            group->platform && group->platform->has_lookalikes && !group->ignores_form;
        if (is_doubtful && is_form_false(class, results, group))
            is_any = group->ignores_form = true;
    }
    return is_any;
}

static bool is_lone_file_without_program(const Student *student, const Result *result) {
    bool has_form = student->group->platform && !student->group->ignores_form;
    if (has_form || student->is_folder || is_archive_name(student->shown))
        return false;
    return result->is_done && result->has_no_program;
}

void review_note_lone_files(Class *class, const Result *results) {
    for (size_t i = 0; i < class->count; i++) {
        if (!is_lone_file_without_program(&class->students[i], &results[i]))
            continue;

        strings_add(
            &class->notes,
            string_printf(class->arena,
                          "Each file was graded as a student, but some cannot be programs, "
                          "such as %s. Put each student's files in a folder. Or, if all of "
                          "this is one student's work, put it in a folder, and name that folder.",
                          name_as_text(class->arena, class->students[i].name)));
        return;
    }
}

SharedProgram review_find_shared_program(const Class *class, const Result *results) {
    const Result *end = results + class->count;

    for (const Result *first = results; first < end; first++) {
        size_t students = 0;
        size_t with_rival = 0;
        for (const Result *other = first; other < end; other++) {
            bool is_same = other->best != NO_FINGERPRINT && other->best == first->best;
            students += is_same;
            with_rival += is_same && other->has_rival;
        }

        if (students >= MIN_SHARING && with_rival >= MIN_WITH_RIVAL)
            return (SharedProgram){first->source, students};
    }
    return (SharedProgram){0};
}
