#include "cli/files.h"

#include "cli/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

bool is_stdin(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static const char *name_of(const char *path) {
    return is_stdin(path) ? "<stdin>" : path;
}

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

bool file_read(Arena *arena, const char *path, Span *bytes) {
    Buffer read = {.arena = arena};
    int descriptor = is_stdin(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    bool is_read = descriptor >= 0 && descriptor_read(descriptor, &read);
    if (!is_read && arena->failure == ARENA_OK)
        complain("Cannot read %s: %s.", name_of(path), strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    *bytes = buffer_span(&read);
    return is_read;
}

bool file_write(const char *path, Span bytes) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    bool is_written = descriptor >= 0 && descriptor_write(descriptor, bytes);
    if (descriptor >= 0 && close(descriptor) != 0)
        is_written = false;
    if (!is_written)
        complain("Cannot write %s: %s.", path, strerror(errno));
    return is_written;
}

bool input_file_read(Invocation *invocation, const char *path, InputFile *input) {
    Context *context = &invocation->context;
    *input = (InputFile){.name = name_of(path)};
    if (!file_read(context->arena, path, &input->bytes))
        return false;
    if (cases_read(invocation->problem, context, input->bytes, &input->notes, &input->cases)) {
        input->reading = context->reading;
        return true;
    }
    if (context->arena->failure == ARENA_OK)
        report_error(input->name, context->error);
    return false;
}

int print_result(const Arena *arena, Span result) {
    if (arena->failure != ARENA_OK)
        return STATUS_REFUSED;
    fwrite(result.data, 1, result.size, stdout);
    return STATUS_DONE;
}

int print_json(Arena *arena, Json *result) {
    Buffer text = {.arena = arena};
    json_print(result, &text);
    return print_result(arena, buffer_span(&text));
}
