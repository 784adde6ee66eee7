#include "harness/inputs/choices/column.h"

static bool is_free(const struct choice *choice)
{
    return choice->kind != CHOICE_FIXED && !choice->is_dropped;
}

struct choice_columns choice_columns_of(const struct choices *choices)
{
    struct choice_columns columns = {.by_site = g_new0(struct choice_column, choices->site_count),
                                     .site_count = choices->site_count,
                                     .items = g_new(struct choice *, choices_length(choices) + 1)};
    for (size_t i = 0; i < choices_length(choices); i++)
        columns.by_site[choice_at(choices, i)->site].length += is_free(choice_at(choices, i));
    struct choice **start = columns.items;
    for (uint32_t site = 0; site < columns.site_count; site++) {
        const size_t length = columns.by_site[site].length;
        columns.by_site[site] = (struct choice_column){.items = start};
        start += length;
    }
    for (size_t i = 0; i < choices_length(choices); i++) {
        struct choice_column *column = &columns.by_site[choice_at(choices, i)->site];
        if (is_free(choice_at(choices, i)))
            column->items[column->length++] = choice_at(choices, i);
    }
    return columns;
}

void choice_columns_free(struct choice_columns *columns)
{
    g_free(columns->by_site);
    g_free(columns->items);
}
