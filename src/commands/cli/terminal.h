// What the commands say to a person, on stdout and stderr.
#pragma once

#include "tutor/printer.h"

// For stdout. It has colour and wraps only if that is a terminal.
Printer terminal_printer(Arena *arena);

// One line on stderr that says what is going on, if that is a terminal. It replaces the line
// before, unless that has only just appeared. NULL erases it.
void progress_show(const char *text);

// Says "uvad: " and the sentence on stderr, on one harmless line.
void print_notice(const char *text);
