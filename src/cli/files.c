#include "cli/files.h"

#include "base/decimal.h"
#include "base/disk.h"
#include "cli/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static void report_error(const char *file, Error *error) {
    Place place = error->place.line > 0 ? error->place : (Place){1, 1};
    error_advise_remedy(error, "--", " ");
    fprintf(stderr, "%s:%zu:%zu: %s%s\n", file, place.line, place.column, error->detail,
            error->advice);
}

static bool holds_digit(Span text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.data[i]))
            return true;
    return false;
}

void report_notes(const InputFile *input) {
    const char *file = input->name;
    const Notes *notes = &input->notes;
    const Reading *reading = &input->reading;
    for (const Note *note = notes->items; note < notes->items + notes->count; note++)
        fprintf(stderr, "%s:%zu:1: note: %s\n", file, note->line, note->kind->detail);
    for (size_t i = 0; i < reading->skipped_count; i++)
        if (holds_digit(reading->skipped[i].text))
            fprintf(stderr, "%s:%zu:1: note: This line is not read as data: %s.\n", file,
                    reading->skipped[i].number, quote(reading->skipped[i].text).text);
    if (*reading->order)
        fprintf(stderr, "%s:%zu:1: note: This line sets the order of the columns to %s.\n", file,
                reading->order_line, reading->order);
}

bool is_stdin(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static const char *name_of(const char *path) {
    return is_stdin(path) ? "<stdin>" : path;
}

bool file_read(Arena *arena, const char *path, Span *bytes) {
    Buffer read = {.arena = arena};
    bool is_read = is_stdin(path) ? descriptor_read(STDIN_FILENO, &read) : path_read(path, &read);
    if (!is_read && arena->failure == ARENA_OK)
        complain("Cannot read %s: %s.", name_of(path), strerror(errno));
    *bytes = buffer_span(&read);
    return is_read;
}

bool file_write(const char *path, Span bytes) {
    bool is_written = path_write(path, bytes);
    if (!is_written)
        complain("Cannot write %s: %s.", path, strerror(errno));
    return is_written;
}

bool input_file_read(Invocation *invocation, const char *path, InputFile *input) {
    Context *context = &invocation->context;
    *input = (InputFile){.name = name_of(path)};
    if (!file_read(context->arena, path, &input->bytes))
        return false;
    if (cases_read(invocation->problem, context, input->bytes, &input->notes, &input->cases)) {
        input->reading = context->reading;
        return true;
    }
    if (context->arena->failure == ARENA_OK)
        report_error(input->name, context->error);
    return false;
}

int print_result(const Arena *arena, Span result) {
    if (arena->failure != ARENA_OK)
        return STATUS_REFUSED;
    fwrite(result.data, 1, result.size, stdout);
    return STATUS_DONE;
}

int print_json(Arena *arena, Json *result) {
    Buffer text = {.arena = arena};
    json_print(result, &text);
    return print_result(arena, buffer_span(&text));
}
