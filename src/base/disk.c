#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool descriptor_read(int descriptor, Buffer *bytes) {
    enum { MIN_ROOM = 4096 };
    for (;;) {
        char *room = buffer_reserve(bytes, MIN_ROOM);
        if (!room) {
            errno = ENOMEM;
            return false;
        }

        ssize_t count = read(descriptor, room, bytes->capacity - bytes->size - 1);
        if (count <= 0)
            return count == 0;

        buffer_commit(bytes, room + count);
    }
}

bool descriptor_write(int descriptor, Span bytes) {
    while (bytes.size > 0) {
        ssize_t count = write(descriptor, bytes.data, bytes.size);
        if (count < 0)
            return false;
        bytes = span_skip(bytes, (size_t)count);
    }
    return true;
}

bool path_read(const char *path, Buffer *bytes) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;

    bool is_read = descriptor_read(descriptor, bytes);
    close(descriptor);
    return is_read;
}

bool path_map(const char *path, Span *bytes) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;

    off_t size = lseek(descriptor, 0, SEEK_END);
    *bytes = (Span){"", 0};
    if (size > 0)
        *bytes =
            (Span){mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, descriptor, 0), (size_t)size};

    close(descriptor);
    return size >= 0 && bytes->data != MAP_FAILED;
}

void path_unmap(Span bytes) {
    if (bytes.size > 0)
        munmap((void *)bytes.data, bytes.size);
}

bool path_write(const char *path, Span bytes) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;

    bool is_written = descriptor_write(descriptor, bytes);
    return close(descriptor) == 0 && is_written;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    const char *slash = span_ends_with(span_of(folder), "/") ? "" : "/";
    return string_printf(arena, "%s%s%s", folder, slash, name);
}

bool make_parents(const char *path) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, 0777) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

bool is_same_file(const char *path, const char *other_path) {
    struct stat one;
    struct stat other;
    if (stat(path, &one) != 0 || stat(other_path, &other) != 0)
        return false;
    return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}
