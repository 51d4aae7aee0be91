// An arena holds blocks. A large allocation has a block to itself, so it can grow in place and be
// freed early. Small ones are cut from a shared block, one after another. The first shared block
// lies in the Arena itself, so a small request never calls malloc.
#include "base/arena.h"

#include "base/block.h"

enum {
    ALIGNMENT = 8,
    OWN_BLOCK_SIZE = 8 * 1024, // an allocation this large gets a block to itself
    MIN_SHARED_BLOCK = 16 * 1024,
    MAX_SHARED_BLOCK = 1024 * 1024,
    MIN_BUDGET_FOR_ROUNDING = 64 * 1024 * 1024,
};

static bool charge(Arena *arena, size_t size) {
    if (arena->failure != ARENA_OK)
        return false;

    size_t limit =
        budget_limit(arena->budget, arena->is_privileged ? SHARE_PRIVILEGED : SHARE_LARGE);
    if (size > limit - arena->charged) {
        arena->failure = ARENA_BUDGET_TOO_SMALL;
        return false;
    }

    if (arena->charged + size > ARENA_SMALL_REQUEST)
        arena->large = true;
    Share share = arena->large ? SHARE_LARGE : SHARE_SMALL;
    if (!budget_take(arena->budget, size, arena->is_privileged ? SHARE_PRIVILEGED : share)) {
        arena->failure = ARENA_BUDGET_BUSY;
        return false;
    }

    arena->charged += size;
    return true;
}

static void refund(Arena *arena, size_t size) {
    budget_give_back(arena->budget, size);
    arena->charged -= size;
}

// Grows a block, or makes one out of NULL.
static char *grow_block(Arena *arena, Block *block, size_t size) {
    if (arena->budget->limit >= MIN_BUDGET_FOR_ROUNDING)
        size = block_fitting_size(size);

    size_t added = size - (block ? block->size : 0);
    if (!charge(arena, added))
        return NULL;

    if (block)
        list_remove(&block->link);
    Block *grown = block_grow(block, size);
    if (!grown) {
        if (block)
            list_append(&arena->blocks, &block->link);
        refund(arena, added);
        arena->failure = ARENA_SYSTEM_REFUSED;
        return NULL;
    }

    list_append(&arena->blocks, &grown->link);
    return grown->bytes;
}

static void free_block(Arena *arena, Block *block) {
    size_t size = block->size;
    list_remove(&block->link);
    block_free(block, budget_max_spare(arena->budget));
    refund(arena, size);
}

static size_t padded(size_t size) {
    return (size + RED_ZONE + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

// Shared blocks grow with the request, so a large one needs few of them.
static size_t next_shared_size(const Arena *arena) {
    size_t size = at_most(arena->charged / 4, MAX_SHARED_BLOCK);
    return size < MIN_SHARED_BLOCK ? MIN_SHARED_BLOCK : size;
}

static bool start_shared_block(Arena *arena, size_t size) {
    char *bytes = grow_block(arena, NULL, size);
    if (!bytes)
        return false;

    ASAN_POISON_MEMORY_REGION(bytes, size);
    arena->next = bytes;
    arena->end = bytes + size;
    return true;
}

static size_t room(const Arena *arena) {
    return (size_t)(arena->end - arena->next);
}

void arena_init(Arena *arena, Budget *budget) {
    arena->budget = budget;
    arena->failure = ARENA_OK;
    arena->large = false;
    arena->is_privileged = false;
    arena->charged = 0;

    list_init(&arena->blocks);
    arena->next = arena->built_in;
    arena->end = arena->built_in + sizeof arena->built_in;
    ASAN_UNPOISON_MEMORY_REGION(arena->built_in, sizeof arena->built_in);
}

void *arena_alloc(Arena *arena, size_t size) {
    if (size >= OWN_BLOCK_SIZE)
        return grow_block(arena, NULL, size);

    if (padded(size) > room(arena) && !start_shared_block(arena, next_shared_size(arena)))
        return NULL;

    char *memory = arena->next;
    arena->next += padded(size);
    ASAN_POISON_MEMORY_REGION(memory, padded(size));
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size) {
    if (old_size >= OWN_BLOCK_SIZE)
        return grow_block(arena, OWNER_OF(memory, Block, bytes), new_size);

    void *grown = arena_alloc(arena, new_size);
    if (grown && old_size > 0)
        memcpy(grown, memory, old_size);
    return grown;
}

void arena_free(Arena *arena, void *memory, size_t size) {
    if (!memory)
        return;

    if (size >= OWN_BLOCK_SIZE) {
        free_block(arena, OWNER_OF(memory, Block, bytes));
        return;
    }

    ASAN_POISON_MEMORY_REGION(memory, size);
    if ((char *)memory + padded(size) == arena->next)
        arena->next = memory;
}

void arena_keep_only(Arena *arena, const void *kept) {
    for (Link *link = arena->blocks.next; link != &arena->blocks;) {
        Block *block = OWNER_OF(link, Block, link);
        link = link->next;
        if ((uintptr_t)kept - (uintptr_t)block->bytes >= block->size)
            free_block(arena, block);
    }
}

void arena_reset(Arena *arena) {
    arena_keep_only(arena, NULL);
    arena_init(arena, arena->budget);
}
