#include "service/ops/log_lines.h"

#include "base/decimal.h"

enum { MAX_LINE = 6 * (LOG_MAX_TARGET + LOG_MAX_METHOD + 2 * LOG_MAX_ID) + 512 };

static inline char *put(char *out, const char *text) {
    return mempcpy(out, text, strlen(text));
}

// All but printable ASCII is escaped, so a client can neither forge a line nor steer a terminal.
static char *put_escaped(char *out, Span bytes) {
    static const char HEX[] = "0123456789abcdef";
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte < ' ' || byte > '~') {
            out = put(out, "\\u00");
            *out++ = HEX[byte >> 4];
            *out++ = HEX[byte & 15];
            continue;
        }

        if (byte == '"' || byte == '\\')
            *out++ = '\\';
        *out++ = (char)byte;
    }
    return out;
}

static char *put_thousandths(char *out, int64_t value) {
    char *end = decimal_write(out, 1000 + value % 1000);
    *out = '.'; // over the leading 1, which kept the zeros
    return end;
}

static char *put_time(char *out, LogLines *lines) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != lines->second) {
        struct tm parts;
        lines->second = now.tv_sec;
        strftime(lines->second_text, sizeof lines->second_text, "%Y-%m-%dT%H:%M:%S",
                 gmtime_r(&now.tv_sec, &parts));
    }

    out = mempcpy(out, lines->second_text, sizeof lines->second_text - 1);
    return put(put_thousandths(out, now.tv_nsec / 1000000), "Z");
}

static char *put_milliseconds(char *out, int64_t duration) {
    return put_thousandths(decimal_write(out, duration / 1000), duration);
}

static char *put_json(char *out, LogLines *lines, const LogEntry *entry) {
    Span path = span_before(entry->target, "?");
    bool has_query = path.size < entry->target.size;

    out = put_time(put(out, "{\"time\":\""), lines);
    out = put_escaped(put(out, "\",\"id\":\""), entry->id);
    out = put(put(out, "\",\"client\":\""), entry->client);
    if (entry->forwarded_for.size > 0)
        out = put_escaped(put(out, "\",\"forwarded_for\":\""), entry->forwarded_for);

    out = put_escaped(put(out, "\",\"method\":\""), entry->method);
    out = put_escaped(put(out, "\",\"path\":\""), path);
    if (has_query)
        out = put_escaped(put(out, "\",\"query\":\""), span_skip(entry->target, path.size + 1));
    if (entry->code)
        out = put(put(out, "\",\"code\":\""), entry->code);

    out = decimal_write(put(out, "\",\"status\":"), entry->status);
    out = decimal_write(put(out, ",\"bytes_in\":"), (int64_t)entry->bytes_in);
    out = decimal_write(put(out, ",\"bytes_out\":"), (int64_t)entry->bytes_out);
    out = put_milliseconds(put(out, ",\"duration_ms\":"), entry->duration);
    return put(out, entry->aborted ? ",\"aborted\":true}\n" : "}\n");
}

static char *put_text(char *out, LogLines *lines, const LogEntry *entry) {
    out = put(put(put_time(out, lines), " "), entry->client);
    out = put_escaped(put(out, " \""), entry->method);
    out = put_escaped(put(out, " "), entry->target);
    out = decimal_write(put(out, "\" "), entry->status);

    if (entry->code)
        out = put(put(out, " "), entry->code);
    out = decimal_write(put(out, " in="), (int64_t)entry->bytes_in);
    out = decimal_write(put(out, " out="), (int64_t)entry->bytes_out);
    out = put_milliseconds(put(out, " ms="), entry->duration);
    out = put_escaped(put(out, " id=\""), entry->id);
    if (entry->forwarded_for.size > 0)
        out = put_escaped(put(out, "\" forwarded_for=\""), entry->forwarded_for);
    return put(out, entry->aborted ? "\" aborted\n" : "\"\n");
}

// Where the next line goes, or NULL if the log is off.
static char *start_line(LogLines *lines) {
    if (sizeof lines->lines - lines->size < MAX_LINE)
        log_lines_submit(lines);
    return lines->format == LOG_OFF ? NULL : lines->lines + lines->size;
}

void log_lines_add(LogLines *lines, const LogEntry *entry) {
    char *out = start_line(lines);
    if (!out)
        return;

    out = lines->format == LOG_JSON ? put_json(out, lines, entry) : put_text(out, lines, entry);
    lines->size = (size_t)(out - lines->lines);
}

void log_lines_add_event(LogLines *lines, const char *event) {
    char *out = start_line(lines);
    if (!out)
        return;

    if (lines->format == LOG_JSON) {
        out = put_time(put(out, "{\"time\":\""), lines);
        out = put(put(put(out, "\",\"event\":\""), event), "\"}\n");
    } else {
        out = put(put(put(put_time(out, lines), " "), event), "\n");
    }
    lines->size = (size_t)(out - lines->lines);
}

void log_lines_submit(LogLines *lines) {
    if (lines->size > 0)
        log_submit(lines->log, (Span){lines->lines, lines->size});
    lines->size = 0;
}
