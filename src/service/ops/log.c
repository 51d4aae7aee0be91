#include "service/ops/log.h"

#include "base/clock.h"
#include "base/text.h"
#include "base/thread.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { PAGE_SIZE = 1024 * 1024 };

#define GATHERING_TIME (5 * MILLISECOND) // lines gather this long, to share one write
#define FLUSH_PATIENCE (500 * MILLISECOND)

struct Log {
    int descriptor;
    atomic_uint_fast64_t *dropped;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    bool stopping;
    bool writing;
    bool has_broken_line; // only the writer uses it
    // One page fills while the other is written.
    size_t filling;
    size_t filled;
    char pages[2][PAGE_SIZE];
};

static void drop(Log *log, Span lines) {
    atomic_fetch_add(log->dropped, count_lines(lines));
}

// Returns what could not be written.
static Span write_bytes(int descriptor, Span bytes) {
    while (bytes.size > 0) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written > 0)
            bytes = span_skip(bytes, (size_t)written);
        else if (written < 0 && (errno == EAGAIN || errno == EINTR))
            poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
        else
            break;
    }
    return bytes;
}

// A write may stop within a line, as on a full disk. That line is ended before the next one starts.
static void write_lines(Log *log, Span lines) {
    if (log->has_broken_line && write_bytes(log->descriptor, span_of("\n")).size > 0) {
        drop(log, lines);
        return;
    }

    Span rest = write_bytes(log->descriptor, lines);
    log->has_broken_line = rest.data > lines.data && rest.data[-1] != '\n';
    drop(log, rest);
}

// Waits for lines. The page is empty once the log is stopping and all is written.
static Span take_page(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->writing = false;
    while (log->filled == 0 && !log->stopping)
        pthread_cond_wait(&log->has_work, &log->lock);

    Span page = {log->pages[log->filling], log->filled};
    log->filling = 1 - log->filling;
    log->filled = 0;
    log->writing = true;

    pthread_mutex_unlock(&log->lock);
    return page;
}

static void *run_writer(void *log) {
    for (Span page; (page = take_page(log)).size > 0;) {
        write_lines(log, page);
        clock_sleep(GATHERING_TIME);
    }
    return NULL;
}

Log *log_start(int descriptor, atomic_uint_fast64_t *dropped) {
    Log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;

    log->descriptor = descriptor;
    log->dropped = dropped;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->has_work, NULL);

    if (thread_start(&log->thread, run_writer, log))
        return log;

    free(log);
    return NULL;
}

void log_submit(Log *log, Span lines) {
    pthread_mutex_lock(&log->lock);
    bool fits = lines.size <= PAGE_SIZE - log->filled;
    if (fits) {
        memcpy(log->pages[log->filling] + log->filled, lines.data, lines.size);
        log->filled += lines.size;
    }

    pthread_mutex_unlock(&log->lock);

    if (fits)
        pthread_cond_signal(&log->has_work);
    else
        drop(log, lines);
}

bool log_flush(Log *log) {
    for (int64_t end = clock_now() + FLUSH_PATIENCE; clock_now() < end; clock_sleep(MILLISECOND)) {
        pthread_mutex_lock(&log->lock);
        bool idle = log->filled == 0 && !log->writing;
        pthread_mutex_unlock(&log->lock);
        if (idle)
            return true;
    }
    return false;
}

void log_stop(Log *log) {
    if (!log)
        return;

    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->has_work);
    pthread_mutex_unlock(&log->lock);

    pthread_join(log->thread, NULL);
    free(log);
}
