// A doubly linked ring whose links live inside its members. It owns nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Both a list's head and a member's link. A link that is in no list points at itself.
typedef struct Link {
    struct Link *previous;
    struct Link *next;
} Link;

#define OWNER_OF(link, Type, member) ((Type *)((char *)(link) - (offsetof(Type, member))))

static inline void list_init(Link *link) {
    link->previous = link->next = link;
}

static inline bool list_is_empty(const Link *list) {
    return list->next == list;
}

static inline void list_remove(Link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list_init(link);
}

static inline void list_append(Link *list, Link *link) {
    link->previous = list->previous;
    link->next = list;
    list->previous->next = link;
    list->previous = link;
}
