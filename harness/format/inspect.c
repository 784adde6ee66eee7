#include "harness/format/inspect.h"

#include "harness/format/walk.h"

/* Each of the outputs is optional. */
struct inspector {
    const struct values *original;
    size_t at;
    GString *text;
    GArray *dimensions, *contents;
};

static int64_t take(struct inspector *inspector, const struct item *item, struct range range, GArray *sites)
{
    if (sites) {
        const struct site site = {item, inspector->at, range};
        g_array_append_val(sites, site);
    }
    return inspector->original->items[inspector->at++];
}

static int64_t take_count(struct inspector *inspector, const struct item *item, struct range range)
{
    return take(inspector, item, range, item->is_dimension ? inspector->dimensions : NULL);
}

/* Prints the item that is next to be taken. */
static void print(const struct inspector *inspector, const struct item *item)
{
    GString *text = inspector->text;
    if (!text)
        return;
    if (text->len > 0 && text->str[text->len - 1] != '\n' && !item->joins_previous)
        g_string_append_c(text, ' ');
    values_spell_item(text, item,
                      item->kind == ITEM_LITERAL ? NULL : inspector->original->items + inspector->at);
}

static bool inspect_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct inspector *inspector = walk->state;
    print(inspector, item);
    *value = take(inspector, item, range, item->is_dimension ? inspector->dimensions : inspector->contents);
    return true;
}

static bool inspect_word(struct walk *walk, const struct item *item, struct range allowed)
{
    struct inspector *inspector = walk->state;
    if (inspector->original->items[inspector->at] > 0)
        print(inspector, item);
    const struct range alphabet = {0, item->word.letter_count - 1};
    for (int64_t left = take_count(inspector, item, allowed); left > 0; left--) {
        const bool is_mark = inspector->original->items[inspector->at] > alphabet.high;
        values_push(walk->values, take(inspector, item, alphabet, is_mark ? NULL : inspector->contents));
    }
    return true;
}

static bool inspect_sequence(struct walk *walk, struct sequence *sequence)
{
    const int64_t count = take_count(walk->state, sequence->item, sequence->count);
    while (sequence->index < count)
        if (!walk_element(walk, sequence))
            return false;
    return true;
}

static bool inspect_either(struct walk *walk, const struct item *item)
{
    struct inspector *inspector = walk->state;
    return walk_branch(walk, item, (size_t)inspector->original->items[inspector->at++]);
}

static bool inspect_fixed(struct walk *walk, const struct item *item)
{
    const struct inspector *inspector = walk->state;
    if (item->kind == ITEM_LITERAL)
        print(inspector, item);
    else if (inspector->text)
        g_string_append_c(inspector->text, '\n');
    return true;
}

/* Returns the input's size. */
static int64_t inspect(const struct format *format, struct inspector inspector)
{
    static const struct source source = {.number = inspect_number,
                                         .word = inspect_word,
                                         .sequence = inspect_sequence,
                                         .either = inspect_either,
                                         .fixed = inspect_fixed};
    struct values copy = {0};
    struct error error;
    struct walk walk = {
        .format = format, .source = &source, .state = &inspector, .values = &copy, .error = &error};
    if (!walk_format(&walk))
        abort(); /* the caller broke the contract: going on would feed a program a broken input */
    values_free(&copy);
    return walk.size;
}

void format_print(const struct format *format, const struct values *values, GString *text)
{
    g_string_truncate(text, 0);
    inspect(format, (struct inspector){.original = values, .text = text});
}

int64_t format_size_of(const struct format *format, const struct values *values)
{
    return inspect(format, (struct inspector){.original = values});
}

void format_find_dimensions(const struct format *format, const struct values *values, GArray *sites)
{
    g_array_set_size(sites, 0);
    inspect(format, (struct inspector){.original = values, .dimensions = sites});
}

void format_find_contents(const struct format *format, const struct values *values, GArray *sites)
{
    g_array_set_size(sites, 0);
    inspect(format, (struct inspector){.original = values, .contents = sites});
}
