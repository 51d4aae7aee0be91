#include "cli/messages.h"

#include "base/decimal.h"
#include "cli/command.h"
#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>

int complain(const char *format, ...) {
    progress_clear();
    fputs("uvad: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs("\n", stderr);
    return STATUS_REFUSED;
}

void report_error(const char *file, Error *error) {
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

void report_notes(const char *file, const Notes *notes, const Reading *reading) {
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
