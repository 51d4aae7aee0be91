// The service as a command: it reads the settings, starts, waits for a signal, and drains.
#pragma once

// `flags` is ended by NULL, and `print_usage` opens the text of --help. Returns the exit status.
int serve_with_flags(char *const *flags, void (*print_usage)(void));
