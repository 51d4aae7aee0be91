// A program's stdin: a file with no name, which shows afterwards whether it was read.
#pragma once

#include "base/input_use.h"
#include "base/span.h"

// The caller closes it. After a failure it is -1, and errno tells why.
int input_file_open(Span input);

// Whether this system sets a file's access time.
bool system_records_reads(void);

InputUse input_file_use(int descriptor, bool trusts_access_time);
