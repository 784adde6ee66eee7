#include "harness/inputs/statement/settle.h"

#include "harness/inputs/draft/guess.h"
#include "harness/inputs/draft/write.h"
#include "harness/inputs/statement/edges.h"
#include "harness/inputs/statement/term.h"

enum { MOST_SPELLINGS = 32 };

/* Structure */

static void spell_as_word(struct part *array)
{
    const struct part *letter = part_at(array->parts, 0);
    struct symbol symbol = field_symbol(letter);
    symbol.count--;
    array->kind = PART_FIELD;
    array->type = FIELD_STRING;
    array->name = letter->name;
    array->label = symbol_spell(&symbol);
    g_ptr_array_set_size(array->parts, 0);
}

/* Each bit of `choice` makes a word of one array. */
static struct part *copy_with_words(const struct part *draft, unsigned choice)
{
    struct part *copy = draft_copy(draft);
    g_autoptr(GPtrArray) parts = draft_parts(copy);
    for (size_t i = parts->len; i-- > 0;) {
        if (part_at(parts, i)->kind != PART_ARRAY)
            continue;
        if (choice & 1)
            spell_as_word(part_at(parts, i));
        choice >>= 1;
    }
    return copy;
}

/* Samples are trusted with types alone; lengths and places are for the statement to give. */
static void take_types(struct part *draft, const GArray *sightings)
{
    g_autoptr(owned_draft) before = draft_copy(draft);
    draft_guess_types(draft, sightings);
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    g_autoptr(GPtrArray) originals = draft_parts(before);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *part = part_at(parts, i);
        part->low = part_at(originals, i)->low;
        part->high = part_at(originals, i)->high;
        part->digits = 0;
        if (field_is_word(part))
            field_make_word(part);
    }
}

struct part *settle_structure(const struct part *draft, const GPtrArray *samples)
{
    for (unsigned choice = 0; choice < MOST_SPELLINGS; choice++) {
        g_autoptr(owned_draft) copy = copy_with_words(draft, choice);
        g_autoptr(GArray) sightings = draft_match(copy, samples);
        if (!sightings)
            continue;
        take_types(copy, sightings);
        g_autoptr(GArray) typed = draft_match(copy, samples);
        if (typed)
            return g_steal_pointer(&copy);
    }
    return NULL;
}

/* Bounds that are only implied. Each relation is kept by another part or a rule, so these need only be wide.
 */

static bool mentions(const char *expression, const char *name)
{
    g_autoptr(GPtrArray) words = pattern_split("\\bsum\\(\\w+\\)|\\W+", expression ? expression : "");
    return words_contain(words, name);
}

static const char *if_number(const char *expression)
{
    int64_t value;
    return expression && expression_number(expression, &value) ? expression : NULL;
}

static const char *implied_high(const struct part *field, const struct part *other)
{
    struct capture found;
    if (other->kind == PART_FIELD)
        return mentions(other->low, field->name) ? if_number(other->high) : NULL;
    const bool is_cap =
        other->kind == PART_RULE &&
        pattern_find("^(?:require|total)\\(([\\w +*^]+)(?: <=?| ==|,) (\\w+)\\)$", other->text, &found);
    return is_cap && mentions(found.group[1], field->name) ? if_number(found.group[2]) : NULL;
}

static const char *implied_low(const struct part *field, const struct part *other)
{
    struct capture found;
    if (other->kind == PART_FIELD)
        return other->high == field->name ? if_number(other->low) : NULL;
    const bool is_floor =
        other->kind == PART_RULE && pattern_find("^require\\((\\w+) <= (\\w+)\\)$", other->text, &found);
    return is_floor && found.group[2] == field->name ? if_number(found.group[1]) : NULL;
}

static void imply_bounds(struct part *field, const GPtrArray *parts)
{
    for (size_t i = 0; i < parts->len; i++) {
        field->high = field->high ? field->high : implied_high(field, part_at(parts, i));
        field->low = field->low ? field->low : implied_low(field, part_at(parts, i));
    }
    if (field_is_word(field) && field->high && (!field->low || field->low == draft_number(0)))
        field->low = draft_number(1);
    field->is_guess =
        (field_is_word(field) && !field->high) || (field->type == FIELD_REAL && field->digits == 0);
}

/* Forms and names */

static void settle_array(struct part *array)
{
    const struct part *element = part_at(array->parts, 0);
    const bool is_from_zero = element->low == draft_number(0);
    if (array->parts->len > 1 || array->flags->len != 1 || !part_has_flag(array, "distinct") ||
        element->type != FIELD_INT || element->flags->len > 0 ||
        (!is_from_zero && element->low != draft_number(1)) ||
        element->high != expression_plus(array->low, -is_from_zero))
        return;
    array->form = AS_PERMUTATION;
    part_remove_flag(array, "distinct");
    if (is_from_zero)
        part_add_flag(array, "zero_based");
}

/* A letter that comes once is no part of the alphabet. */
static void settle_letters(struct part *word)
{
    struct capture found;
    const char *flags =
        draft_text("%s %s", strings_join(word->flags, " "), strings_join(word->parent->parent->flags, " "));
    if (!word->text || !pattern_find("once\\(\"(.*?)\"\\)", flags, &found))
        return;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = word->text; *at; at++)
        if (!strchr(found.group[1], *at))
            g_string_append_c(letters, *at);
    word->text = g_intern_string(letters->str);
}

static bool may_have_name(const struct part *array)
{
    const struct part *line = array->parent;
    const bool is_of_matrix =
        line->parts->len == 1 && line->parent->kind == PART_REPEAT && line->parent->parts->len == 1;
    return array->form == AS_PLAIN && part_at(array->parts, 0)->type == FIELD_INT && !is_of_matrix;
}

/* An array goes by the name of its elements. Where the language allows no name, the label is a comment. */
static void settle_name(struct part *field, const char *expressions)
{
    struct part *array = field->parent->kind == PART_ARRAY ? field->parent : NULL;
    const bool is_used = mentions(expressions, field->name);
    const bool is_summed = strstr(expressions, draft_text("sum(%s)", field->name)) != NULL;
    field->label = pattern_replace("_length$", field->name, "");
    if (array && (is_summed || (!is_used && may_have_name(array)))) {
        array->name = field->name;
        field->label = field->is_guess ? field->label : NULL;
    }
    if (!is_used && (array || field->type != FIELD_INT))
        field->name = NULL;
}

static const char *all_expressions(const GPtrArray *parts)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (size_t i = 0; i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        g_string_append_printf(all, "%s %s %s ", part->low ? part->low : "", part->high ? part->high : "",
                               part->kind == PART_RULE ? part->text : "");
    }
    return g_intern_string(all->str);
}

static bool settle_forms(struct part *draft, bool is_directed)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++)
        if (part_at(parts, i)->kind == PART_FIELD)
            imply_bounds(part_at(parts, i), parts);
    for (size_t i = parts->len; i-- > 0;) {
        struct part *part = part_at(parts, i);
        if (part->kind == PART_ARRAY)
            settle_array(part);
        if (field_is_word(part))
            settle_letters(part);
        if (part->kind == PART_REPEAT && !edges_settle(part, is_directed))
            return false;
    }
    return true;
}

static void settle_names(struct part *draft)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    const char *expressions = all_expressions(parts);
    for (size_t i = 0; i < parts->len; i++)
        if (part_at(parts, i)->kind == PART_FIELD)
            settle_name(part_at(parts, i), expressions);
}

struct part *settle_draft(const struct part *draft, const GPtrArray *texts, bool is_directed)
{
    g_autoptr(owned_draft) copy = draft_copy(draft);
    g_autoptr(GPtrArray) samples = samples_new(texts);
    g_autoptr(GArray) sightings = settle_forms(copy, is_directed) ? draft_match(copy, samples) : NULL;
    if (!sightings)
        return NULL;
    draft_guess(copy, sightings);
    settle_names(copy);
    struct error ignored;
    return draft_check(copy, texts, &ignored) ? g_steal_pointer(&copy) : NULL;
}
