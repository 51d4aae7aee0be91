// Keeps a process to its own files. Landlock, the kernel's sandbox for processes with no
// privileges, guards the files; filter.h refuses what Landlock does not cover.
#pragma once

#include "commands/sandbox/folders.h"

typedef enum {
    SANDBOX_ON,
    SANDBOX_MISSING,    // from the kernel; a program still gets its own folder and variables
    SANDBOX_TURNED_OFF, // by the user; a program gets its own folder, and the user's variables
} SandboxMode;

// SANDBOX_ON or SANDBOX_MISSING.
SandboxMode sandbox_probe(void);

typedef struct {
    SandboxMode mode;
    const char *folder; // the only one that it may write in
    FolderUse limits;   // on that folder
    bool is_emptied;    // after each run
    int rules;          // Landlock's; 0 until it is open
} Sandbox;

// Beside its own folder and the system's, it may read the paths in `readable`; with NULL, all that
// the user can. After a failure, errno tells why.
MUST_CHECK bool sandbox_open(Sandbox *sandbox, Strings readable);

// For a new process, just before it starts a program. There is no way back.
MUST_CHECK bool sandbox_enter(const Sandbox *sandbox);

void sandbox_close(Sandbox *sandbox);

// False for a file that root can read only by the capabilities that the sandbox takes away.
bool sandbox_can_read(const char *path);
