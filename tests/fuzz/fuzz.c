#include "fuzz.h"

#include "base/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *copy = calloc(size + 1, 1);
    REQUIRE(copy);
    memcpy(copy, data, size);
    Arena arena;
    arena_init(&arena, &client_service()->budget);
    fuzz((Span){copy, size}, &arena);
    arena_reset(&arena);
    REQUIRE(atomic_load(&client_service()->budget.used) == 0);
    free(copy);
    return 0;
}

bool is_utf8(Span text) {
    for (; text.size > 0; text = span_skip(text, utf8_first(text).size))
        if (!utf8_first(text).valid)
            return false;
    return true;
}
