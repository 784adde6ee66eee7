/* Allocation that never returns NULL: running out is announced, and ends the process. */
#pragma once

#include "harness/support/base.h"

#include <stdlib.h>

#define NEVER_NULL __attribute__((returns_nonnull))

void *memory_zeroed(size_t count, size_t size) NEVER_NULL;

/* Zeroed, and aligned to a cache line. `size` is a multiple of 64. */
void *memory_aligned(size_t count, size_t size) NEVER_NULL;

/* Zeroed, and shared with processes forked later. */
void *memory_shared(size_t size) NEVER_NULL;
void memory_unshare(void *memory, size_t size);

/* Returns `items`, moved if need be, with room for `needed` of them. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) NEVER_NULL;

/* Appends to any struct with the members `items`, `count` and `capacity`. */
#define LIST_PUSH(list, ...)                                                                                 \
    do {                                                                                                     \
        (list)->items =                                                                                      \
            memory_reserve((list)->items, &(list)->capacity, (list)->count + 1, sizeof *(list)->items);      \
        (list)->items[(list)->count] = __VA_ARGS__;                                                          \
        (list)->count++;                                                                                     \
    } while (0)
