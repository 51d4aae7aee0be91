#include "codec/text/notes.h"

void notes_add(Notes *notes, const NoteKind *kind, size_t line) {
    if (!notes || notes->count == MAX_NOTES)
        return;
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].kind == kind)
            return;
    size_t slot = notes->count++;
    for (; slot > 0 && notes->items[slot - 1].line > line; slot--)
        notes->items[slot] = notes->items[slot - 1];
    notes->items[slot] = (Note){kind, line};
}

void reading_add_skipped(Reading *reading, size_t line, Span text) {
    if (!reading || reading->skipped_count == MAX_SKIPPED_LINES)
        return;
    reading->skipped[reading->skipped_count].number = line;
    reading->skipped[reading->skipped_count++].text = text;
}
