// What the commands say to a person, on stdout and stderr.
#pragma once

#include "tutor/printer.h"

// For stdout. It has colour and wraps only if that is a terminal.
Printer terminal_printer(Arena *arena);

// One line on stderr that says what is going on, if that is a terminal.
// It replaces the line before, unless that has only just appeared.
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

void progress_clear(void);

// For a process that shares the terminal with one that shows the progress.
void progress_turn_off(void);

// Says "uvad: " and the sentence on stderr, on one harmless line. Returns STATUS_REFUSED.
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);
