// The service's command line, which uvad-service and `uvad serve` share.
#pragma once

enum { EXIT_REFUSED = 2 }; // the exit status for a wrong flag or setting

// Reads the flags and the environment, and then serves, or does what --health, --version or --help
// asks. `arguments` starts with the program's name and is ended by NULL. Returns the exit status.
int serve(char **arguments, void (*print_help)(void));

// The part of --help that is about the service's flags.
void serve_print_flags(void);

// Says that the word is no flag and no command. Returns the exit status.
int refuse_unknown_word(const char *word);

// Call it first. With stdout closed, the next socket would take its number and be sent the log.
void fill_closed_streams(void);
