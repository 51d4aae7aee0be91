#include "commands/cli/files.h"

#include "base/decimal.h"
#include "base/disk.h"
#include "commands/cli/terminal.h"

#include <dirent.h>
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

bool file_read(const Invocation *invocation, const char *path, Span *bytes) {
    Buffer read = {.arena = invocation->context.arena};
    bool is_read = is_stdin(path) ? descriptor_read(STDIN_FILENO, &read) : path_read(path, &read);
    *bytes = buffer_span(&read);
    return is_read ||
           fail_with(invocation->error, "Cannot read %s: %s.", name_of(path), strerror(errno));
}

bool file_write(const Invocation *invocation, const char *path, Span bytes, bool makes_folders) {
    return ((!makes_folders || make_parents(path)) && path_write(path, bytes)) ||
           fail_with(invocation->error, "Cannot write %s: %s.", path, strerror(errno));
}

bool folder_is_new(const Invocation *invocation, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing)
        return (errno == ENOENT && *folder) ||
               fail_with(invocation->error, "Cannot use %s as a folder: %s.",
                         quote(span_of(folder)).text, strerror(errno));

    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));)
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    return is_empty ||
           fail_with(invocation->error,
                     "%s is not empty. Name a new folder, so that nothing is overwritten.", folder);
}

bool input_file_read(Invocation *invocation, const char *path, InputFile *input) {
    Context *context = &invocation->context;
    *input = (InputFile){.name = name_of(path)};
    if (!file_read(invocation, path, &input->bytes))
        return false;
    if (cases_read(invocation->problem, context, input->bytes, &input->notes, &input->cases)) {
        input->reading = context->reading;
        return true;
    }

    if (context->arena->failure == ARENA_OK)
        report_error(input->name, context->error);
    return false;
}

int print_result(const Invocation *invocation, Span result) {
    if (invocation->context.arena->failure != ARENA_OK)
        return STATUS_REFUSED;
    progress_show(NULL);
    if (fwrite(result.data, 1, result.size, stdout) != result.size || fflush(stdout) != 0)
        return REFUSE(invocation, "Cannot write the result: %s.", strerror(errno));
    return STATUS_DONE;
}

int print_json(const Invocation *invocation, Json *result) {
    Buffer text = {.arena = invocation->context.arena};
    json_print(result, &text);
    return print_result(invocation, buffer_span(&text));
}
