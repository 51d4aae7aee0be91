// Finds a language's compiler or interpreter, and the folders that the sandbox must open for it. A
// tool may be under a home folder, whose other files must stay closed.
#pragma once

#include "runner/program.h"

// Whether the language's package would help: it would not where a variable names another tool.
bool tool_is_missing(const struct Language *language);

// Sets the program's tool.
MUST_CHECK bool tool_find(Program *program);

// Whether it is a script, as are the shims with which pyenv and its like choose a version.
bool tool_is_script(const Tool *tool);

// Runs the tool as the user would, with no sandbox and none of the program's files. `answer` is
// the paths that it printed, or else its stderr.
MUST_CHECK bool tool_ask(Program *program, Strings arguments, Span *answer);

// Opens what is installed with this executable.
void tool_open_installation(Tool *tool, const char *executable);

// Makes this executable the tool, and opens what is installed with it.
void tool_use(Tool *tool, Span executable);
