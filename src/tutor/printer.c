#include "tutor/printer.h"

#include "base/quote.h"
#include "base/text.h"
#include "base/utf8.h"

void print_style(Printer *printer, Style style) {
    static const char *const CODES[] = {
        [STYLE_PLAIN] = "0", [STYLE_BOLD] = "1", [STYLE_GOOD] = "1;32", [STYLE_BAD] = "1;31"};
    if (printer->has_color)
        print(printer, "\033[%sm", CODES[style]);
}

void print_harmless(Printer *printer, Span bytes) {
    while (bytes.size > 0)
        buffer_append_text(&printer->text, take_harmless(&bytes).text);
}

void print_indented(Printer *printer, Span text) {
    enum { MAX_SHOWN = 160 };
    while (text.size > 0) {
        Span line = take_line(&text);
        while (line.size > 0 && (span_end(line)[-1] == '\n' || span_end(line)[-1] == '\r'))
            line.size--;

        Span shown = utf8_prefix(line, MAX_SHOWN);
        print(printer, "  ");
        for (; shown.size > 0 && *shown.data == '\t'; shown = span_skip(shown, 1))
            print(printer, "    ");
        print_harmless(printer, shown);
        print(printer, "%s\n", span_end(shown) < span_end(line) ? "..." : "");
    }
}

static void print_wrapped(Printer *printer, size_t column, const char *text) {
    while (*text) {
        Span word = {text, strcspn(text, " ")};
        size_t length = utf8_length(word);
        if (column > 0) {
            bool fits = printer->width == 0 || column + 1 + length <= printer->width;
            print(printer, "%c", fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }

        print_harmless(printer, word);
        column += length;
        text += word.size + (text[word.size] == ' ');
    }
    print(printer, "\n");
}

void print_sentences(Printer *printer, const char *text) {
    print_wrapped(printer, 0, text);
}

void print_paragraph(Printer *printer, const char *label, const char *text) {
    print(printer, "\n");
    print_style(printer, STYLE_BOLD);
    print_harmless(printer, span_of(label));
    print(printer, ":");
    print_style(printer, STYLE_PLAIN);
    print_wrapped(printer, utf8_length(span_of(label)) + 1, text);
}
