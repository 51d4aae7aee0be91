// Processes as Linux has them: how one is started, and what /proc says about them.
#pragma once

#include "commands/sandbox/run.h"

#include <limits.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
    int input;
    int output;
    int errors;
} Streams;

// Starts a process in a group of its own. Returns its id, which is also its group's; or -1, and
// errno tells why.
pid_t process_start(Launch launch, Limits limits, Streams streams);

// As ulimit -v sets it.
rlim_t address_limit(void);

enum {
    FULL_STACK_SIZE = 256 * MEBIBYTE,
    // Each of a runtime's threads reserves a whole stack, and they must leave room for its data.
    STACKS_IN_MEMORY = 32,
};

// What a program gets: FULL_STACK_SIZE, or less under a limit of the user's.
rlim_t stack_size(void);

// Whether process_start can turn off address randomisation. Docker's filter may refuse that.
bool can_fix_addresses(void);

// Finds the file that a launch of this name would start.
MUST_CHECK bool find_executable(const char *name, char path[PATH_MAX]);

// The folders of PATH, with colons between them.
Span search_path(void);

// Takes folders off such a list, up to the first that has an executable file of this name.
MUST_CHECK bool find_executable_in(Span *folders, const char *name, char path[PATH_MAX]);

typedef struct {
    int64_t time; // of CPU, in microseconds
    size_t memory;
    size_t nameless_files; // the size of those that it has open, which no folder shows
    bool is_running;       // or ready to, in any thread
} Usage;

// Of a child of ours, its group and all their descendants. With `with_orphans`, every other child
// of ours is one of those, whose parent has ended.
MUST_CHECK bool family_measure(pid_t child, bool with_orphans, Usage *usage);

// Whether /proc can be read.
bool can_see_processes(void);

#define NO_PROC "Cannot read /proc, so the limits on time and memory cannot be kept."

// Each sandbox is a session of its own. When its runner is killed, what is left of it comes to us.
void end_orphans_of_sandboxes(void);

bool has_children(void);

// Kills each child of this process. Returns whether there was one.
bool kill_own_children(void);
