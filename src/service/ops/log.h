// Carries log lines to stdout on a thread of its own, so that no request waits for a reader. Lines
// that stdout cannot take in time are dropped and counted.
#pragma once

#include "base/span.h"

#include <stdatomic.h>

typedef struct Log Log;

// Returns NULL on failure. `dropped` must outlive the log.
Log *log_start(int descriptor, atomic_uint_fast64_t *dropped);

// Takes whole lines, from any thread, and never blocks on the descriptor.
void log_submit(Log *log, Span lines);

// Waits for what has been submitted to be written; false if a blocked descriptor makes it give up.
bool log_flush(Log *log);

// After a flush that succeeded. Accepts NULL.
void log_stop(Log *log);
