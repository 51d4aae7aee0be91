// Preloaded into the service, this fails one allocation on demand and counts those that are live.
// The test reaches both numbers through the file that FAILING_MALLOC names.
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void __libc_free(void *memory);

typedef struct {
    atomic_int countdown;
    atomic_int live;
} Counters;

static Counters before_start;
static Counters *counters = &before_start;

__attribute__((constructor)) static void map_counters(void) {
    const char *path = getenv("FAILING_MALLOC");
    int file = path ? open(path, O_RDWR) : -1;
    counters = mmap(NULL, sizeof *counters, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
}

static bool fails_now(void) {
    if (atomic_fetch_sub(&counters->countdown, 1) != 1)
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *memory) {
    atomic_fetch_add(&counters->live, memory != NULL);
    return memory;
}

void *malloc(size_t size) {
    return fails_now() ? NULL : counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return fails_now() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *memory, size_t size) {
    if (!memory)
        return malloc(size);
    return fails_now() ? NULL : __libc_realloc(memory, size);
}

void free(void *memory) {
    atomic_fetch_sub(&counters->live, memory != NULL);
    __libc_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
