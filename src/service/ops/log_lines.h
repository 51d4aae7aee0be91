// One thread's request log lines, formatted and gathered until it submits them.
#pragma once

#include "service/ops/log.h"
#include "service/ops/settings.h"

#include <time.h>

enum { LOG_MAX_TARGET = 200, LOG_MAX_METHOD = 16, LOG_MAX_ID = 64 };

// The spans are the client's bytes, no longer than the limits above; they are escaped here.
typedef struct {
    Span id;
    Span method;
    Span target; // path and query, as sent
    const char *client;
    Span forwarded_for; // as long as an id may be
    unsigned status;    // 0 if the request ended before it had a reply
    const char *code;   // the error's code, or NULL
    bool aborted;       // the reply was not sent in full
    uint64_t bytes_in;
    uint64_t bytes_out;
    int64_t duration;
} LogEntry;

typedef struct {
    Log *log;
    LogFormat format;

    // Only log_lines.c uses the rest.
    time_t second;
    char second_text[sizeof "2000-01-01T00:00:00"];
    size_t size;
    char lines[16 * 1024];
} LogLines;

void log_lines_add(LogLines *lines, const LogEntry *entry);
void log_lines_add_event(LogLines *lines, const char *event);
void log_lines_submit(LogLines *lines);
