#include "cli/messages.h"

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

void report_fault(const char *file, Fault *fault) {
    Place place = fault->place.line > 0 ? fault->place : (Place){1, 1};
    fault_advise_remedy(fault, "--", " ");
    fprintf(stderr, "%s:%zu:%zu: %s\n", file, place.line, place.column, fault->detail);
}

void report_notes(const char *file, const Notes *notes) {
    for (const Note *note = notes->items; note < notes->items + notes->count; note++)
        fprintf(stderr, "%s:%zu:1: note: %s\n", file, note->line, note->kind->detail);
}
