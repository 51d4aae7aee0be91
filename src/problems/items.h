// An array of one problem's items. It owns nothing.
#pragma once

#include "base/buffer.h"

typedef struct {
    const void *data;
    size_t count;
} Items;

static inline Items items_in(const Buffer *buffer, size_t item_size) {
    return (Items){buffer->data, buffer->size / item_size};
}

#define ITEMS_ADD(buffer, item) buffer_append(buffer, (Span){(const char *)&(item), sizeof(item)})
