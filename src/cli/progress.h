// One line on stderr that says what is going on, if that is a terminal.
#pragma once

// It replaces the line before, unless that has only just appeared.
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

void progress_clear(void);
