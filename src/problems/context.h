// What a problem is given for one piece of work, and the options that it may be given.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "codec/text/notes.h"

enum { MAX_OPTIONS = 4, NOT_CHOSEN = 0 };

// What a route or a command does, which decides the parameters that it takes.
enum { READS_JSON = 1, READS_TEXT = 2, GENERATES = 4, EXPLAINS = 8, LOCATES = 16 };

// A parameter with a fixed list of values.
typedef struct {
    const char *name;
    const char *const *choices; // ended by NULL
    unsigned uses;              // it is taken by whatever does one of these
    const char *meaning;        // for --help
} Option;

typedef struct {
    Arena *arena;
    Error *error;
    unsigned chosen[MAX_OPTIONS]; // for each option, its choice counted from 1, or NOT_CHOSEN
    bool explain;
    Reading reading; // of the text that was read last
} Context;
