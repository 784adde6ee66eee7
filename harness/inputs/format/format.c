#include "harness/inputs/format/format.h"

#include "harness/base/plane.h"
#include "harness/base/unicode.h"

void *format_allocate(struct format *format, size_t size)
{
    void *memory = g_malloc0(size);
    g_ptr_array_add(format->allocations, memory);
    return memory;
}

const char *format_keep(struct format *format, char *string)
{
    g_ptr_array_add(format->allocations, string);
    return string;
}

void format_free(struct format *format)
{
    if (!format)
        return;
    g_ptr_array_unref(format->allocations);
    g_array_unref(format->todos);
    g_ptr_array_unref(format->pools);
    g_free(format);
}

bool format_check_settled(const struct format *format, struct error *error)
{
    const size_t count = format->todos->len;
    if (count == 0)
        return true;
    g_autoptr(GString) list = g_string_new(NULL);
    const size_t room = (sizeof error->message - 1024) / count;
    for (size_t i = 0; i < count; i++) {
        const struct todo *todo = &g_array_index(format->todos, struct todo, i);
        const size_t length = unicode_prefix(todo->text, strlen(todo->text), MAX(room, 40) - 20);
        g_string_append_printf(list, "\n  line %d: ", todo->line);
        unicode_add_harmless(list, todo->text, length, ONE_LINE);
        g_string_append(list, todo->text[length] ? "..." : "");
    }
    return fail(
        error,
        "%s has %zu todo%s, so inputs made from it could blame a right program. Make the format say what "
        "the statement does, and then delete each todo line:%s",
        format->label, count, plural(count), list->str);
}

void block_visit(struct item *block, item_visitor *visit, void *context)
{
    for (struct item *item = block; item; item = item->next) {
        visit(item, context);
        if (item->kind == ITEM_SEQUENCE)
            block_visit(item->sequence.body, visit, context);
        if (item->kind == ITEM_EITHER)
            for (size_t i = 0; i < item->either.branch_count; i++)
                block_visit(item->either.branches[i], visit, context);
    }
}

bool block_is_one_item(const struct item *block)
{
    for (const struct item *item = block->next; item; item = item->next)
        if (item->kind != ITEM_NEWLINE && item->kind != ITEM_LITERAL && !item_takes_no_input(item))
            return false;
    return true;
}

struct range item_bounds(const struct item *item, const int64_t *names, struct range fallback)
{
    return (struct range){expression_value_or(item->low, names, item->digits, fallback.low),
                          expression_value_or(item->high, names, item->digits, fallback.high)};
}

int64_t item_side_for_points(const struct item *repeat, const int64_t *names)
{
    const struct range plane = {-MAX_COORDINATE, MAX_COORDINATE};
    const struct range x = item_bounds(repeat->sequence.body, names, plane);
    const struct range y = item_bounds(repeat->sequence.body->next, names, plane);
    return MIN(range_clamp(plane, x.high) - range_clamp(plane, x.low),
               range_clamp(plane, y.high) - range_clamp(plane, y.low));
}

struct magnitudes bigint_magnitudes(const struct word_item *word, bool is_negative)
{
    const bool may_be_negative = *word->least == '-';
    const bool must_be_negative = *word->most == '-';
    if (is_negative)
        return (struct magnitudes){must_be_negative ? word->most + 1 : "1",
                                   may_be_negative ? word->least + 1 : NULL};
    return (struct magnitudes){may_be_negative ? "0" : word->least, must_be_negative ? NULL : word->most};
}

const char *shape_name(enum shape shape)
{
    static const char *const names[] = {
        [SHAPE_REPEAT] = "repeat", [SHAPE_ARRAY] = "array",   [SHAPE_PERMUTATION] = "permutation",
        [SHAPE_GRID] = "grid",     [SHAPE_MATRIX] = "matrix", [SHAPE_TREE] = "tree",
        [SHAPE_GRAPH] = "graph",
    };
    return names[shape];
}
