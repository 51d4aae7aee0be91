#include "commands/cli/terminal.h"

#include "base/clock.h"
#include "base/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define MIN_PROGRESS_INTERVAL (100 * MILLISECOND)
#define ERASE_LINE "\r\033[K"

enum { MAX_WIDTH = 100, MAX_LINE = 8192 };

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
    char line[MAX_LINE];
    char *end = stpcpy(line, before);
    const char *limit = line + sizeof line - sizeof(Glyph) - strlen(after);
    for (Span rest = span_of(text); rest.size > 0 && end < limit;)
        end = stpcpy(end, take_harmless(&rest).text);
    stpcpy(end, after);
    fputs(line, stderr);
}

void progress_show(const char *text) {
    static int64_t shown_at; // 0 while no line shows
    if (!text && shown_at != 0) {
        fputs(ERASE_LINE, stderr);
        shown_at = 0;
    } else if (text && clock_now() - shown_at >= MIN_PROGRESS_INTERVAL &&
               is_terminal(STDERR_FILENO)) {
        say(ERASE_LINE, text, "");
        shown_at = clock_now();
    }
}

void print_notice(const char *text) {
    progress_show(NULL);
    say("uvad: ", text, "\n");
}
