#include "codec/json/memory.h"

#include <cjson/cJSON.h>
#include <pthread.h>

// cJSON's hooks are process-wide and take no context, hence the thread-local state.
static _Thread_local Arena *current_arena;
static _Thread_local void *newest;
static _Thread_local size_t newest_size;
static _Thread_local char *scratch;
static _Thread_local size_t scratch_left;

static void *allocate(size_t size) {
    size_t padded = (size + 7) & ~(size_t)7;
    if (padded <= scratch_left) {
        scratch_left -= padded;
        return scratch + scratch_left;
    }

    newest_size = size;
    newest = arena_alloc(current_arena, size);
    return newest;
}

// Some versions of cJSON allocate and free a scratch string for every number.
static void release(void *memory) {
    if (memory != newest)
        return;

    arena_free(current_arena, memory, newest_size);
    newest = NULL;
}

static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

void json_use_arena(Arena *arena) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);
    current_arena = arena;
    newest = NULL;
}

Arena *json_arena(void) {
    return current_arena;
}

void json_use_scratch(char *memory, size_t size) {
    scratch = memory;
    scratch_left = memory ? size : 0;
}
