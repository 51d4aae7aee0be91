#include "ops/process.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_memory(Buffer *out) {
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return;
    size_t page = (size_t)getpagesize();
    size_t mapped;
    size_t resident;
    if (fscanf(file, "%zu %zu", &mapped, &resident) == 2) {
        metrics_print_single(out, "process_virtual_memory_bytes", "gauge", "Virtual memory size.",
                             mapped * page);
        metrics_print_single(out, "process_resident_memory_bytes", "gauge", "Resident memory size.",
                             resident * page);
    }
    fclose(file);
}

// 0 if they cannot be counted. From Linux 6.2 the folder's size is their number.
static uint64_t count_descriptors(void) {
    enum { NOT_OURS = 3 }; // ".", ".." and the listing's own
    struct stat folder;
    if (stat("/proc/self/fd", &folder) == 0 && folder.st_size > 0)
        return (uint64_t)folder.st_size;
    DIR *listing = opendir("/proc/self/fd");
    if (!listing)
        return 0;
    uint64_t count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - NOT_OURS;
}

static void print_descriptors(Buffer *out) {
    uint64_t count = count_descriptors();
    struct rlimit limit;
    if (count > 0)
        metrics_print_single(out, "process_open_fds", "gauge", "Open file descriptors.", count);
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        metrics_print_single(out, "process_max_fds", "gauge", "The open-file limit.",
                             limit.rlim_cur);
}

void process_print_metrics(time_t started, Buffer *out) {
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    metrics_print_heading(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_printf(out, "process_cpu_seconds_total %.3f\n",
                  (double)used.tv_sec + (double)used.tv_nsec / 1e9);
    metrics_print_single(out, "process_start_time_seconds", "gauge", "The start, in Unix time.",
                         (uint64_t)started);
    print_memory(out);
    print_descriptors(out);
}
