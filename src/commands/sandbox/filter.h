// A seccomp filter for what Landlock does not cover: sockets, a file's mode, owner and times, and
// what processes share. A refused call fails, and the program goes on.
#pragma once

#include "base/span.h"

// What an older Landlock lets through.
typedef struct {
    bool truncation;
    bool signals;
} Unguarded;

bool filter_is_available(void);

// For this process and all that it starts. After a failure, errno tells why.
MUST_CHECK bool filter_enter(Unguarded unguarded);
