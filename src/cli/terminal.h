// Words for a person. Colour and wrapping happen only where stdout is a terminal.
#pragma once

#include "base/span.h"

#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_GOOD, STYLE_BAD } Style;

bool is_terminal(FILE *stream);

// It holds for what is printed on stdout from now on.
void set_style(Style style);

// Prints someone else's bytes. Controls, line breaks too, become signs that a terminal does not
// obey, and each character stays one character.
void print_harmless(FILE *stream, Span bytes);

// The same for text of many lines, each of which is indented.
void print_indented(FILE *stream, Span text);

// Sentences after a bold label, which may be NULL.
void print_paragraph(const char *label, const char *text);

// One line on stderr that says what is going on, if that is a terminal.
// It replaces the line before, unless that has only just appeared.
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

void progress_clear(void);

// Says "uvad: " and the sentence on stderr. Returns STATUS_REFUSED.
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);
