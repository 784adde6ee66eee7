#include "harness/inputs/statement/fields.h"

struct symbol field_symbol(const struct part *field)
{
    struct symbol symbol = {0};
    symbol_parse(field->label, &symbol);
    return symbol;
}

bool field_is_word(const struct part *field)
{
    return field->type == FIELD_STRING;
}

bool subscript_is_index(const char *subscript)
{
    return pattern_finds("^([a-z]'?|[ij]\\[\\d\\]|_)$", subscript);
}

/* Of a[1~n], a[n] is only the last. */
static bool subscript_finds(const char *subscript, const char *own)
{
    const char *last = strchr(own, '~');
    return subscripts_agree(subscript, own) ||
           (subscript_is_index(subscript) && !(last && g_str_equal(last + 1, subscript)));
}

static bool symbol_finds(const struct symbol *symbol, const struct symbol *own)
{
    if (symbol->count != own->count && symbol->count != own->count + 1)
        return false;
    for (size_t i = 0; i < symbol->count; i++)
        if (i < own->count
                ? !subscript_finds(symbol->subscripts[i], own->subscripts[i])
                : !subscript_is_index(symbol->subscripts[i]) && !subscript_is_span(symbol->subscripts[i]))
            return false;
    return true;
}

/* The closest kind of match leaves out the others: A may be a number beside A[i], or the whole array. */
enum closeness { SPELT_ALIKE, BY_INDICES, BY_ONE_INDEX_MORE, BY_BASE, NOT_CLOSE };

static enum closeness closeness_of(const struct symbol *symbol, const struct part *field)
{
    if (!g_str_has_prefix(field->label, symbol->base))
        return NOT_CLOSE;
    const struct symbol own = field_symbol(field);
    if (own.base != symbol->base)
        return NOT_CLOSE;
    if (field->label == symbol_spell(symbol))
        return SPELT_ALIKE;
    if (symbol_finds(symbol, &own))
        return symbol->count == own.count ? BY_INDICES : BY_ONE_INDEX_MORE;
    return symbol->count == 0 ? BY_BASE : NOT_CLOSE;
}

GPtrArray *fields_named(struct name_scope scope, const struct symbol *symbol)
{
    g_autoptr(GPtrArray) parts = draft_parts(scope.draft);
    GPtrArray *found = g_ptr_array_new();
    enum closeness closest = BY_BASE;
    for (size_t i = 0; i < parts->len; i++) {
        struct part *field = part_at(parts, i);
        if (field->kind != PART_FIELD || (scope.branch && parts_exclude(field, scope.branch)))
            continue;
        const enum closeness closeness = closeness_of(symbol, field);
        if (closeness < closest)
            g_ptr_array_set_size(found, 0);
        if (closeness <= closest)
            g_ptr_array_add(found, field);
        closest = MIN(closest, closeness);
    }
    return found;
}

/* A number that comes again in each row may be given an index that its line did not show. */
bool symbol_is_letter_of(const struct symbol *symbol, const struct part *field)
{
    const size_t own = field_symbol(field).count;
    return symbol->count > own && (field_is_word(field) || own > 0 || !part_sequence(field));
}

bool field_make_word(struct part *field)
{
    if (!field_is_word(field) && (field->low || field->high || field->type == FIELD_KEYWORD))
        return false;
    if (!g_str_has_suffix(field->name, "_length"))
        field->name = draft_text("%s_length", field->name);
    field->type = FIELD_STRING;
    return true;
}

bool part_is_within(const struct part *part, const struct part *outer)
{
    while (part && part != outer)
        part = part->parent;
    return part != NULL;
}

static const struct part *common_holder(const struct part *a, const struct part *b)
{
    while (!part_is_within(b, a))
        a = a->parent;
    return a;
}

static size_t position_in(const struct part *holder, const struct part *part)
{
    size_t position = 0;
    while (!part_is_within(part, part_at(holder->parts, position)))
        position++;
    return position;
}

bool part_is_known_at(const struct part *part, const struct part *place)
{
    const struct part *holder = common_holder(part, place);
    const struct part *lasts_in = part->parent->kind == PART_LINE ? part->parent->parent : part->parent;
    return holder != part && holder != place && part_is_within(place, lasts_in) &&
           position_in(holder, part) < position_in(holder, place);
}

bool parts_exclude(const struct part *a, const struct part *b)
{
    return common_holder(a, b)->kind == PART_EITHER;
}
