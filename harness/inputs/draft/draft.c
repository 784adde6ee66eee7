#include "harness/inputs/draft/draft.h"

#include <inttypes.h>
#include <math.h>

static void free_part(void *part)
{
    draft_free(part);
}

struct part *draft_new(void)
{
    struct part *draft = g_new0(struct part, 1);
    draft->parts = g_ptr_array_new_with_free_func(free_part);
    draft->flags = words_new();
    return draft;
}

struct part *draft_copy(const struct part *draft)
{
    struct part *copy = draft_new();
    const struct part empty = *copy;
    *copy = *draft;
    copy->parent = NULL;
    copy->parts = empty.parts;
    copy->flags = empty.flags;
    words_add_all(copy->flags, draft->flags);
    for (size_t i = 0; i < draft->parts->len; i++) {
        g_ptr_array_add(copy->parts, draft_copy(part_at(draft->parts, i)));
        part_at(copy->parts, i)->parent = copy;
    }
    return copy;
}

void draft_free(struct part *draft)
{
    g_ptr_array_unref(draft->parts);
    words_free(draft->flags);
    g_free(draft);
}

static void list_parts(struct part *part, GPtrArray *list)
{
    g_ptr_array_add(list, part);
    for (size_t i = 0; i < part->parts->len; i++)
        list_parts(part_at(part->parts, i), list);
}

GPtrArray *draft_parts(struct part *draft)
{
    GPtrArray *list = g_ptr_array_new();
    list_parts(draft, list);
    return list;
}

const char *draft_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

const char *draft_number(int64_t value)
{
    int64_t mantissa = value;
    int zeros = 0;
    for (; mantissa != 0 && mantissa % 10 == 0; mantissa /= 10)
        zeros++;
    if (zeros >= 5 && -10 < mantissa && mantissa < 10)
        return draft_text("%" PRId64 "e%d", mantissa, zeros);
    return draft_text("%" PRId64, value);
}

bool draft_read_number(const char *expression, int64_t *value)
{
    if (!expression)
        return false;
    *value = g_ascii_strtoll(expression, NULL, 10);
    const double rounded = g_ascii_strtod(expression, NULL);
    if (strchr(expression, 'e') && fabs(rounded) < (double)INT64_MAX)
        *value = (int64_t)rounded;
    return draft_number(*value) == expression;
}

static struct part *insert(struct part *parent, size_t position, enum part_kind kind)
{
    struct part *part = draft_new();
    part->kind = kind;
    part->parent = parent;
    g_ptr_array_insert(parent->parts, (int)position, part);
    return part;
}

struct part *part_add(struct part *parent, enum part_kind kind)
{
    return insert(parent, parent->parts->len, kind);
}

void part_remove(struct part *part)
{
    g_ptr_array_remove(part->parent->parts, part);
}

struct part *part_add_rule_after(struct part *part, const char *rule)
{
    while (part->parent->kind != PART_BLOCK && part->parent->kind != PART_REPEAT)
        part = part->parent;
    unsigned position = 0;
    g_ptr_array_find(part->parent->parts, part, &position);
    struct part *added = insert(part->parent, position + 1, PART_RULE);
    added->text = g_intern_string(rule);
    return added;
}

void part_add_flag(struct part *part, const char *flag)
{
    if (!part_has_flag(part, flag))
        words_add(part->flags, flag);
}

void part_remove_flag(struct part *part, const char *flag)
{
    if (part_has_flag(part, flag))
        g_ptr_array_remove_index(part->flags, (unsigned)words_find(part->flags, flag));
}

bool part_has_flag(const struct part *part, const char *flag)
{
    return words_contain(part->flags, flag);
}

static bool has_name(const struct part *part, const char *name)
{
    bool is_found = part->name == name || part->index == name;
    for (size_t i = 0; i < part->parts->len && !is_found; i++)
        is_found = has_name(part_at(part->parts, i), name);
    return is_found;
}

const char *part_name(struct part *part)
{
    static const char letters[] = "nmkqabcdxyz";
    const struct part *draft = part;
    while (draft->parent)
        draft = draft->parent;
    /* So that the first line is "n m", whichever is named first. */
    unsigned place = 0;
    if (part->parent && part->parent == part_at(draft->parts, 0))
        g_ptr_array_find(part->parent->parts, part, &place);
    for (size_t i = place; !part->name; i++) {
        const char *name = i < strlen(letters) ? draft_text("%c", letters[i]) : draft_text("v%zu", i);
        if (!has_name(draft, name))
            part->name = name;
    }
    return part->name;
}

struct part *part_sequence(const struct part *part)
{
    struct part *outer = part->parent;
    while (outer && !part_is_sequence(outer))
        outer = outer->parent;
    return outer;
}

/* A name outlasts its line, but no block and no array. */
static void add_visible_fields(struct part *part, GPtrArray *fields)
{
    if (part->kind == PART_FIELD)
        g_ptr_array_add(fields, part);
    for (size_t i = 0; part->kind == PART_LINE && i < part->parts->len; i++)
        add_visible_fields(part_at(part->parts, i), fields);
}

GPtrArray *part_fields_in_sight(const struct part *part)
{
    if (!part->parent)
        return g_ptr_array_new();
    GPtrArray *fields = part_fields_in_sight(part->parent);
    for (size_t i = 0; part_at(part->parent->parts, i) != part; i++)
        add_visible_fields(part_at(part->parent->parts, i), fields);
    return fields;
}
