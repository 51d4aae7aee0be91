#include "commands/class/selection.h"

#include "base/checksum.h"
#include "base/disk.h"

#include <fnmatch.h>
#include <locale.h>

// An editor may change CRLF, CR and LF into each other, and add or drop those at the very end.
Fingerprint fingerprint_of(Arena *arena, const char *path) {
    Buffer bytes = {.arena = arena};
    if (!path_read(path, &bytes))
        return NO_FINGERPRINT;

    size_t size = 0;
    for (Span rest = buffer_span(&bytes); rest.size > 0; rest = span_skip(rest, 1))
        if (!span_starts_with(rest, "\r\n"))
            bytes.data[size++] = (char)(*rest.data == '\r' ? '\n' : *rest.data);
    while (size > 0 && bytes.data[size - 1] == '\n')
        size--;

    Fingerprint fingerprint = hash_of((Span){bytes.data, size});
    arena_free(arena, bytes.data, bytes.capacity);
    return fingerprint;
}

bool selection_takes_name(Selection selection, const char *path) {
    if (!selection.pattern)
        return true;

    // Letters beyond English have two cases too.
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t own = uselocale(utf8);
    bool matches = fnmatch(selection.pattern, basename(path), FNM_CASEFOLD) == 0;
    uselocale(own);
    if (utf8)
        freelocale(utf8);
    return matches;
}

bool selection_has_handout(Selection selection, Arena *arena, const char *path) {
    if (selection.handout_count == 0)
        return false;

    Fingerprint file = fingerprint_of(arena, path);
    for (size_t i = 0; i < selection.handout_count; i++)
        if (selection.handouts[i] == file)
            return true;
    return false;
}
