// Finds a language's compiler or interpreter, and the folders that the sandbox must open for it. A
// tool may be under a home folder, whose other files must stay closed.
#pragma once

#include "commands/languages/program.h"

// Whether the language's package would help: it would not where a variable names another tool.
bool tool_is_missing(const struct Language *language);

// Sets the program's tool.
MUST_CHECK bool tool_find(Program *program);

// After the sandbox is open. A wrapper may start another compiler there than it does for the user,
// since it finds neither the user's home nor the user's PATH.
MUST_CHECK bool tool_check_version(Program *program);

// The tool, and the flags that came with it, as Strings.
Buffer tool_command(const Program *program);

// Runs the tool as the user would, with no sandbox and none of the program's files. `answer` is
// the paths that it printed, or else its stderr.
MUST_CHECK bool tool_ask(Program *program, Strings arguments, Span *answer);

// Opens what is installed with this executable.
void tool_open_installation(Tool *tool, const char *executable);

// Makes this executable the tool, and opens what is installed with it.
void tool_use(Tool *tool, Span executable);
