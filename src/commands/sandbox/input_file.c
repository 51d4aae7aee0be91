#include "commands/sandbox/input_file.h"

#include "base/disk.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// Its access time is 0, until something reads it.
int input_file_open(Span input) {
    int descriptor = memfd_create("input", MFD_CLOEXEC);
    char name[] = "/tmp/uvad-XXXXXX"; // for WSL 1, which has no files in memory
    if (descriptor < 0 && (descriptor = mkostemp(name, O_CLOEXEC)) >= 0)
        unlink(name);
    if (descriptor < 0)
        return -1;
    if (!descriptor_write(descriptor, input) || lseek(descriptor, 0, SEEK_SET) != 0) {
        close(descriptor);
        return -1;
    }
    futimens(descriptor, (const struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
    return descriptor;
}

static bool was_accessed(int descriptor) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && file.st_atime != 0;
}

bool system_records_reads(void) {
    int probe = input_file_open(span_of("?"));
    char byte;
    if (probe < 0)
        return false;
    bool records = !was_accessed(probe) && pread(probe, &byte, 1, 0) == 1 && was_accessed(probe);
    close(probe);
    return records;
}

// A program that opens /dev/stdin, or maps it, does not move our offset.
InputUse input_file_use(int descriptor, bool trusts_access_time) {
    if (lseek(descriptor, 0, SEEK_CUR) > 0)
        return INPUT_WAS_READ;
    if (!trusts_access_time)
        return INPUT_USE_UNKNOWN;
    return was_accessed(descriptor) ? INPUT_WAS_READ : INPUT_WAS_NOT_READ;
}
