#include "cli/terminal.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "cli/command.h"
#include "tutor/output.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_WIDTH = 100 };

bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

void set_style(Style style) {
    static const char *const CODES[] = {
        [STYLE_PLAIN] = "0", [STYLE_BOLD] = "1", [STYLE_GOOD] = "1;32", [STYLE_BAD] = "1;31"};
    const char *no_color = getenv("NO_COLOR");
    if (is_terminal(stdout) && !(no_color && *no_color))
        printf("\033[%sm", CODES[style]);
}

// The later controls, and the marks that turn the direction of text.
static bool is_obeyed(uint32_t code) {
    return (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void print_harmless(FILE *stream, Span bytes) {
    while (bytes.size > 0) {
        Character character = utf8_first(bytes);
        if (character.code < ' ')
            fprintf(stream, "\xE2\x90%c", 0x80 + character.code); // its picture, from U+2400
        else if (!character.valid || is_obeyed(character.code))
            fputs("\uFFFD", stream);
        else
            fwrite(bytes.data, 1, character.size, stream);
        bytes = span_skip(bytes, character.size);
    }
}

void print_indented(FILE *stream, Span text) {
    enum { MAX_SHOWN = 160 };
    while (text.size > 0) {
        Span line = output_take_line(&text);
        while (line.size > 0 && (span_end(line)[-1] == '\n' || span_end(line)[-1] == '\r'))
            line.size--;
        Span shown = utf8_prefix(line, MAX_SHOWN);
        fputs("  ", stream);
        for (; shown.size > 0 && *shown.data == '\t'; shown = span_skip(shown, 1))
            fputs("    ", stream);
        print_harmless(stream, shown);
        fputs(span_end(shown) < span_end(line) ? "...\n" : "\n", stream);
    }
}

// In a pipe a sentence stays on one line, where grep finds it.
static size_t line_width(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return SIZE_MAX;
    return size.ws_col < MAX_WIDTH ? size.ws_col : MAX_WIDTH;
}

void print_paragraph(const char *label, const char *text) {
    size_t width = line_width();
    size_t column = 0;
    if (label) {
        set_style(STYLE_BOLD);
        column = (size_t)printf("%s:", label);
        set_style(STYLE_PLAIN);
    }
    while (*text) {
        Span word = {text, strcspn(text, " ")};
        size_t length = utf8_length(word);
        if (column > 0) {
            bool fits = column + 1 + length <= width;
            putchar(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        print_harmless(stdout, word);
        column += length;
        text += word.size + (text[word.size] == ' ');
    }
    putchar('\n');
}

#define MIN_INTERVAL (100 * MILLISECOND)
#define ERASE_LINE "\r\033[K"

static int64_t shown_at; // 0 while no line shows

void progress_show(const char *format, ...) {
    if (clock_now() - shown_at < MIN_INTERVAL || !is_terminal(stderr))
        return;
    char line[72]; // one that wrapped could not be erased
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fputs(ERASE_LINE, stderr);
    print_harmless(stderr, span_of(line));
    shown_at = clock_now();
}

void progress_clear(void) {
    if (shown_at != 0)
        fputs(ERASE_LINE, stderr);
    shown_at = 0;
}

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
