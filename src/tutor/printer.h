// Builds text for a person to read, in a terminal or in a reply. Other people's bytes in it are
// made harmless.
#pragma once

#include "base/buffer.h"

// Starts as (Printer){.text.arena = arena}, which gives plain text.
typedef struct {
    Buffer text;
    size_t width; // at which paragraphs wrap; with 0 each stays on one line, where grep finds it
    bool has_color;
} Printer;

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_GOOD, STYLE_BAD } Style;

// It holds for what is printed from now on.
void print_style(Printer *printer, Style style);

// For our own words only.
#define print(printer, ...) buffer_printf(&(printer)->text, __VA_ARGS__)

// Each character stays one character: see take_harmless.
void print_harmless(Printer *printer, Span bytes);

// The same for text of many lines, each of which is indented, and cut if it is long.
void print_indented(Printer *printer, Span text);

void print_sentences(Printer *printer, const char *text);

// A blank line, a bold label with a colon, and sentences, which may be empty.
void print_paragraph(Printer *printer, const char *label, const char *text);
