#include "harness/format/format.h"

#include <string.h>

void *format_allocate(struct format *format, size_t size)
{
    void *memory = g_malloc0_n(1, size);
    LIST_PUSH(&format->allocations, memory);
    return memory;
}

const char *format_keep(struct format *format, const char *start, size_t length)
{
    return memcpy(format_allocate(format, length + 1), start, length);
}

void format_free(struct format *format)
{
    if (!format)
        return;
    for (size_t i = 0; i < format->allocations.count; i++)
        free(format->allocations.items[i]);
    free(format->allocations.items);
    free(format);
}

void block_visit(struct item *block, item_visitor *visit, void *context)
{
    for (struct item *item = block; item; item = item->next) {
        visit(item, context);
        block_visit(item->body, visit, context);
        for (size_t i = 0; i < item->branch_count; i++)
            block_visit(item->branches[i], visit, context);
    }
}

const char *shape_name(enum shape shape)
{
    static const char *const names[] = {
        [SHAPE_REPEAT] = "repeat", [SHAPE_ARRAY] = "array", [SHAPE_PERMUTATION] = "permutation",
        [SHAPE_GRID] = "grid",     [SHAPE_TREE] = "tree",   [SHAPE_GRAPH] = "graph",
    };
    return names[shape];
}
