#include "cli/terminal.h"

#include "base/clock.h"
#include "cli/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define MIN_PROGRESS_INTERVAL (100 * MILLISECOND)
#define ERASE_LINE "\r\033[K"

enum { MAX_WIDTH = 100, MAX_COMPLAINT = 8192 };

static bool is_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

Printer terminal_printer(Arena *arena) {
    const char *no_color = getenv("NO_COLOR");
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (Printer){.text.arena = arena,
                     .width = size.ws_col < MAX_WIDTH ? size.ws_col : MAX_WIDTH,
                     .has_color = is_terminal(STDOUT_FILENO) && !(no_color && *no_color)};
}

// In one write, so that the lines of several processes do not mix.
static void say(const char *before, const char *text, const char *after) {
    char line[MAX_COMPLAINT];
    char *end = stpcpy(line, before);
    const char *limit = line + sizeof line - sizeof(Glyph) - strlen(after);
    for (Span rest = span_of(text); rest.size > 0 && end < limit;)
        end = stpcpy(end, take_harmless(&rest).text);
    stpcpy(end, after);
    fputs(line, stderr);
}

static struct {
    int64_t shown_at; // 0 while no line shows
    bool is_off;
} progress;

void progress_show(const char *format, ...) {
    if (progress.is_off || clock_now() - progress.shown_at < MIN_PROGRESS_INTERVAL ||
        !is_terminal(STDERR_FILENO))
        return;
    char line[72]; // one that wrapped could not be erased
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    say(ERASE_LINE, line, "");
    progress.shown_at = clock_now();
}

void progress_clear(void) {
    if (progress.shown_at != 0)
        fputs(ERASE_LINE, stderr);
    progress.shown_at = 0;
}

void progress_turn_off(void) {
    progress.is_off = true;
}

int complain(const char *format, ...) {
    char text[MAX_COMPLAINT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    progress_clear();
    say("uvad: ", text, "\n");
    return STATUS_REFUSED;
}
