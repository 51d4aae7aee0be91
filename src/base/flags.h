// The one parser of a command line, and the one printer of a flag's help. Both the service and the
// commands use them. It points into the caller's arguments.
#pragma once

#include <getopt.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    const char *placeholder; // for its value; NULL if it takes none
    const char *meaning;
} Flag;

enum { MAX_KNOWN_FLAGS = 32 };

// Starts as (FlagReader){arguments}. The first argument is a name, and NULL ends them.
typedef struct {
    char **arguments;
    struct option known[MAX_KNOWN_FLAGS + 2];
    size_t known_count;
} FlagReader;

typedef enum { WORD_FLAG, WORD_OPERAND, WORD_HELP, WORD_UNKNOWN, WORD_LACKS_VALUE } WordKind;

typedef struct {
    WordKind kind;
    const char *text;  // as it was typed
    const char *name;  // of a known flag, in full
    const char *value; // of a flag; empty if it takes none
} Word;

// -h and --help are always known. A name that is known already is ignored.
void flags_add(FlagReader *reader, const char *name, bool takes_value);

// False at the end, or at "--". Flags and operands may come in any order.
bool flags_next(FlagReader *reader, Word *word);

// After flags_next has returned false: what follows "--".
char **flags_rest(const FlagReader *reader);

// Prints one line of --help.
void flag_print_help(Flag flag);
