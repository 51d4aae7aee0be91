#include "base/block.h"

#include "base/clock.h"

#include <malloc.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MIN_SPARE = 384 * 1024,
    HUGE_PAGE_SIZE = 2048 * 1024,
    HEADERS_SIZE = 128, // a block's and malloc's, with room left over
};

#define SPARE_LIFE (500 * MILLISECOND)

static struct {
    pthread_mutex_t lock;
    Link list;
    size_t total; // in the list and in use
    _Atomic int64_t stale_at;
} spares = {PTHREAD_MUTEX_INITIALIZER, {&spares.list, &spares.list}, 0, INT64_MAX};

size_t block_fitting_size(size_t size) {
    if (size < HUGE_PAGE_SIZE - HEADERS_SIZE)
        return size;

    return ((size + HEADERS_SIZE + HUGE_PAGE_SIZE - 1) & ~(size_t)(HUGE_PAGE_SIZE - 1)) -
           HEADERS_SIZE;
}

// A block this large has its own mapping, and the advice covers all of that: a mapping split in two
// could no longer be grown.
static void ask_for_huge_pages(Block *block) {
    size_t offset = (uintptr_t)block % (size_t)getpagesize();
    if (block->capacity >= HUGE_PAGE_SIZE - HEADERS_SIZE)
        madvise((char *)block - offset, offset + malloc_usable_size(block), MADV_HUGEPAGE);
}

// Takes a spare that is large enough: the largest if the block is growing, else the smallest.
static Block *borrow(size_t size, bool is_growing) {
    Block *best = NULL;

    pthread_mutex_lock(&spares.lock);
    for (Link *link = spares.list.next; link != &spares.list; link = link->next) {
        Block *spare = OWNER_OF(link, Block, link);
        if (spare->capacity < size)
            continue;
        if (!best || (spare->capacity > best->capacity) == is_growing)
            best = spare;
    }

    if (best) {
        list_remove(&best->link);
        best->reused_size = best->capacity;
    }
    pthread_mutex_unlock(&spares.lock);

    return best;
}

static Block *reallocate(Block *block, size_t size) {
    size_t reused_size = block ? block->reused_size : 0;
    Block *grown = realloc(block, sizeof(Block) + size);
    if (!grown)
        return NULL;

    grown->size = grown->capacity = size;
    grown->reused_size = reused_size;
    ask_for_huge_pages(grown);
    return grown;
}

Block *block_grow(Block *block, size_t size) {
    if (block && size <= block->capacity) {
        ASAN_UNPOISON_MEMORY_REGION(block->bytes, size);
        block->size = size;
        return block;
    }

    // A block that is large already grows where it is, since realloc then copies nothing.
    bool is_small = !block || block->capacity < MIN_SPARE;
    Block *grown = is_small && size >= MIN_SPARE ? borrow(size, block != NULL) : NULL;
    if (!grown)
        return reallocate(block, size);

    ASAN_UNPOISON_MEMORY_REGION(grown->bytes, size);
    if (block) {
        memcpy(grown->bytes, block->bytes, block->size);
        free(block);
    }

    grown->size = size;
    return grown;
}

static bool keep_as_spare(Block *block, size_t max_spare) {
    pthread_mutex_lock(&spares.lock);
    spares.total -= block->reused_size;
    bool has_room = spares.total + block->capacity <= max_spare;

    if (has_room) {
        ASAN_POISON_MEMORY_REGION(block->bytes, block->capacity);
        spares.total += block->capacity;
        list_append(&spares.list, &block->link);
        spares.stale_at = clock_now() + SPARE_LIFE;
    }
    pthread_mutex_unlock(&spares.lock);

    return has_room;
}

void block_free(Block *block, size_t max_spare) {
    if (block->capacity < MIN_SPARE || !keep_as_spare(block, max_spare))
        free(block);
}

int64_t blocks_drop_stale(int64_t now) {
    int64_t stale_at = spares.stale_at;
    if (now < stale_at)
        return stale_at;

    pthread_mutex_lock(&spares.lock);
    for (Link *link = spares.list.next; link != &spares.list;) {
        Block *spare = OWNER_OF(link, Block, link);
        link = link->next;
        spares.total -= spare->capacity;
        free(spare);
    }

    list_init(&spares.list);
    spares.stale_at = INT64_MAX;
    pthread_mutex_unlock(&spares.lock);
    return INT64_MAX;
}
