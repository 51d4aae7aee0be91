// Which of a student's files are programs, and which other files each of them may use. The sources
// of the best rank are the programs, and each may use the other files of its own tree.
#pragma once

#include "commands/class/selection.h"
#include "commands/languages/program.h"

enum { MAX_PROGRAMS = 20 };

// If a student has no source of one rank, those of the next count as programs.
typedef enum { RANK_PROGRAM, RANK_HELPER, RANK_OF_A_TOOL, RANK_NO_SOURCE } Rank;

// A folder of the student's, or an archive that was unpacked.
typedef struct {
    const char *folder;
    const char *shown;
    const char *name; // the same from the top of the submission
    size_t nesting;
    bool is_of_links; // which we made, to give files their own names back
} Tree;

typedef struct {
    Tree tree;
    const char *path; // within the tree
    const char *name; // from the top of the submission
    Rank rank;
    bool is_of_tool;
    bool is_copied;
    bool is_handout;
} File;

typedef struct {
    Sources items[MAX_PROGRAMS]; // those nearest the top
    size_t count;
    size_t count_found; // which may be more
} Programs;

// It sorts `found`, which holds a File for each file. The result's lists are in that buffer's
// arena.
Programs programs_among(Buffer *found, Selection selection, bool is_leetcode);
