// The layout is that of PKWARE's APPNOTE.TXT, sections 4.3 to 4.6.
#include "commands/class/zip_directory.h"

#include "base/utf8.h"

#include <iconv.h>
#include <sys/stat.h>

enum {
    END_SIZE = 22,
    MAX_COMMENT = 65535,
    END_64_SIZE = 56 + 20, // with the record that points at it
    HEADER_SIZE = 46,
    FIELD_OF_LARGE_SIZES = 0x0001,
    FIELD_OF_UTF8_NAME = 0x7075,
};

// A number with its lowest byte first. Bytes past the end count as 0.
static uint64_t number_at(Span bytes, size_t offset, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size && offset + i < bytes.size; i++)
        number |= (uint64_t)(uint8_t)bytes.data[offset + i] << 8 * i;
    return number;
}

// Takes fewer, if there are no more.
static Span take_bytes(Span *rest, size_t size) {
    Span taken = {rest->data, at_most(size, rest->size)};
    *rest = span_skip(*rest, taken.size);
    return taken;
}

bool starts_as_zip(Span archive) {
    return span_starts_with(archive, "PK\3\4") || span_starts_with(archive, "PK\5\6");
}

// The directory lies just before the records that end a zip. Its `data` is NULL if there is none.
static Span find_directory(Span archive) {
    for (size_t back = END_SIZE; back <= at_most(archive.size, END_SIZE + MAX_COMMENT); back++) {
        size_t end = archive.size - back;
        if (!span_starts_with(span_skip(archive, end), "PK\5\6"))
            continue;

        uint64_t size = number_at(archive, end + 12, 4);
        if (end >= END_64_SIZE &&
            span_starts_with(span_skip(archive, end - END_64_SIZE), "PK\6\6")) {
            end -= END_64_SIZE;
            size = number_at(archive, end + 40, 8);
        }

        // A zip that is cut short may end in a zip that it holds, which starts at another place.
        bool is_64 = end + back < archive.size;
        uint64_t start = is_64 ? number_at(archive, end + 48, 8) : number_at(archive, end + 16, 4);
        if (size <= end && start == end - size)
            return (Span){archive.data + start, size};
    }
    return (Span){0};
}

// Empty if the entry has no such field.
static Span extra_field(Span fields, uint64_t id) {
    while (fields.size > 0) {
        Span head = take_bytes(&fields, 4);
        Span field = take_bytes(&fields, number_at(head, 2, 2));
        if (number_at(head, 0, 2) == id)
            return field;
    }
    return span_of("");
}

// The format's own encoding for a name, which Windows still writes. Without the system's table for
// it, the name stays as it is.
static Span from_code_page_437(Arena *arena, Span name) {
    size_t room = UTF8_MAX_SIZE * name.size;
    char *start = arena_alloc(arena, room);
    iconv_t converter = iconv_open("UTF-8", "CP437");
    if ((intptr_t)converter == -1)
        return name;

    char *out = start;
    Span rest = name;
    bool is_converted =
        start && iconv(converter, (char **)&rest.data, &rest.size, &out, &room) == 0;
    iconv_close(converter);
    return is_converted ? span_between(start, out) : name;
}

// Many writers use UTF-8 and do not say so. Some on Windows put backslashes between the folders.
static const char *name_as_meant(Arena *arena, Span name, Span fields) {
    enum { BEFORE_NAME = 5 };
    Span second_name = extra_field(fields, FIELD_OF_UTF8_NAME);
    if (second_name.size > BEFORE_NAME)
        name = span_skip(second_name, BEFORE_NAME);
    else if (!utf8_is_valid(name))
        name = from_code_page_437(arena, name);

    Buffer path = {.arena = arena};
    buffer_append(&path, name);
    for (size_t i = 0; i < path.size && !span_holds(name, '/'); i++)
        if (path.data[i] == '\\')
            path.data[i] = '/';
    return buffer_span(&path).data;
}

bool zip_read_directory(Span archive, Buffer *entries) {
    Span rest = find_directory(archive);
    if (!rest.data)
        return false;

    while (span_starts_with(rest, "PK\1\2") && rest.size > HEADER_SIZE) {
        Span header = take_bytes(&rest, HEADER_SIZE);
        Span name = take_bytes(&rest, number_at(header, 28, 2));
        Span fields = take_bytes(&rest, number_at(header, 30, 2));
        take_bytes(&rest, number_at(header, 32, 2)); // a comment

        ZipEntry entry = {.name = name_as_meant(entries->arena, name, fields),
                          .size = number_at(header, 24, 4),
                          .crc = (uint32_t)number_at(header, 16, 4),
                          .is_locked = number_at(header, 8, 2) & 1,
                          .is_link = S_ISLNK(number_at(header, 40, 2))};
        if (entry.size == UINT32_MAX)
            entry.size = number_at(extra_field(fields, FIELD_OF_LARGE_SIZES), 0, 8);
        ITEMS_ADD(entries, entry);
    }
    return rest.size == 0;
}
