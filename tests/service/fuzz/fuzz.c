#include "fuzz.h"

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
