#include "cli/progress.h"

#include "base/clock.h"
#include "cli/terminal.h"

#include <stdarg.h>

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
