// The layout is that of PKWARE's APPNOTE.TXT, section 4.3.
#include "codec/zip.h"

#include "base/checksum.h"

enum {
    LOCAL_HEADER = 0x04034B50,
    CENTRAL_HEADER = 0x02014B50,
    END_OF_DIRECTORY = 0x06054B50,
    VERSION_NEEDED = 10,
    MADE_ON_UNIX = 3 << 8 | VERSION_NEEDED,
    FIRST_DATE = 1 << 5 | 1, // 1 January 1980, the earliest that the format holds
    FILE_MODE = 0100644,
};

static void put16(Buffer *out, size_t value) {
    buffer_append(out, (Span){(const char[]){(char)value, (char)(value >> 8)}, 2});
}

static void put32(Buffer *out, size_t value) {
    put16(out, value);
    put16(out, value >> 16);
}

// What a file's two headers share.
static void put_description(Buffer *out, Named file, uint32_t crc) {
    put16(out, VERSION_NEEDED);
    put16(out, 0); // flags
    put16(out, 0); // method: stored
    put16(out, 0); // time
    put16(out, FIRST_DATE);
    put32(out, crc);
    put32(out, file.value.size); // as stored
    put32(out, file.value.size);
    put16(out, file.name.size);
    put16(out, 0); // size of the extra field
}

static void put_directory_entry(Buffer *directory, Named file, uint32_t crc, size_t offset) {
    put32(directory, CENTRAL_HEADER);
    put16(directory, MADE_ON_UNIX);
    put_description(directory, file, crc);
    put16(directory, 0); // size of the comment
    put16(directory, 0); // disk
    put16(directory, 0); // internal attributes
    put32(directory, (size_t)FILE_MODE << 16);
    put32(directory, offset);
    buffer_append(directory, file.name);
}

static void put_directory(Buffer *out, Span directory, size_t count) {
    size_t offset = out->size;
    buffer_append(out, directory);
    put32(out, END_OF_DIRECTORY);
    put16(out, 0);     // this disk
    put16(out, 0);     // the directory's disk
    put16(out, count); // on this disk
    put16(out, count);
    put32(out, directory.size);
    put32(out, offset);
    put16(out, 0); // size of the comment
}

void zip_write(const Named *files, size_t count, Buffer *out) {
    Buffer directory = {.arena = out->arena};
    for (const Named *file = files; file < files + count; file++) {
        uint32_t crc = crc32_of(file->value);
        put_directory_entry(&directory, *file, crc, out->size);
        put32(out, LOCAL_HEADER);
        put_description(out, *file, crc);
        buffer_append(out, file->name);
        buffer_append(out, file->value);
    }
    put_directory(out, buffer_span(&directory), count);
}
