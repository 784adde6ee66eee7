#include "harness/format/replay.h"

#include "harness/format/walk.h"

/* Each of the outputs is optional. */
struct replay {
    struct walk walk;
    const struct values *original;
    size_t at;
    GString *text;
    struct sites *dimensions, *contents;
};

static struct replay *replay_of(struct walk *walk)
{
    return (struct replay *)walk;
}

static int64_t take(struct replay *replay, const struct item *item, struct range range, struct sites *sites)
{
    if (sites)
        LIST_PUSH(sites, (struct site){item, replay->at, range});
    return replay->original->items[replay->at++];
}

static void separate(GString *text)
{
    if (text->len > 0 && text->str[text->len - 1] != '\n')
        g_string_append_c(text, ' ');
}

static bool replay_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct replay *replay = replay_of(walk);
    *value = take(replay, item, range, item->is_dimension ? replay->dimensions : replay->contents);
    if (replay->text) {
        separate(replay->text);
        values_spell(replay->text, *value, item->digits);
    }
    return true;
}

static bool replay_word(struct walk *walk, const struct item *item, struct range allowed)
{
    struct replay *replay = replay_of(walk);
    const size_t length = (size_t)take(replay, item, allowed, item->is_dimension ? replay->dimensions : NULL);
    if (replay->text && length > 0) {
        separate(replay->text);
        const size_t start = replay->text->len;
        char *letters = g_string_set_size(replay->text, start + length)->str + start;
        for (size_t i = 0; i < length; i++)
            letters[i] = item->text[replay->original->items[replay->at + i]];
    }
    const struct range alphabet = {0, (int64_t)item->letter_count - 1};
    for (size_t i = 0; i < length; i++)
        values_push(walk->values, take(replay, item, alphabet, replay->contents));
    return true;
}

static bool replay_sequence(struct walk *walk, struct sequence *sequence)
{
    struct replay *replay = replay_of(walk);
    const struct item *item = sequence->item;
    const int64_t count = take(replay, item, sequence->count, item->is_dimension ? replay->dimensions : NULL);
    while (sequence->index < count)
        if (!walk_element(walk, sequence))
            return false;
    return true;
}

static bool replay_either(struct walk *walk, const struct item *item)
{
    struct replay *replay = replay_of(walk);
    return walk_branch(walk, item, (size_t)replay->original->items[replay->at++]);
}

static bool replay_fixed(struct walk *walk, const struct item *item)
{
    GString *text = replay_of(walk)->text;
    if (text && item->kind == ITEM_LITERAL)
        separate(text);
    if (text)
        g_string_append(text, item->kind == ITEM_LITERAL ? item->text : "\n");
    return true;
}

static void run(struct replay *replay, const struct format *format)
{
    static const struct source source = {replay_number, replay_word, replay_sequence, replay_either,
                                         replay_fixed};
    struct values copy = {0};
    struct error error;
    if (!walk_format(&replay->walk, format, &source, &copy, &error))
        abort(); /* the caller broke the contract: going on would feed a program a broken input */
    values_free(&copy);
}

void format_print(const struct format *format, const struct values *values, GString *text)
{
    g_string_truncate(text, 0);
    run(&(struct replay){.original = values, .text = text}, format);
}

int64_t format_size_of(const struct format *format, const struct values *values)
{
    struct replay replay = {.original = values};
    run(&replay, format);
    return replay.walk.size;
}

void format_find_dimensions(const struct format *format, const struct values *values, struct sites *sites)
{
    sites->count = 0;
    run(&(struct replay){.original = values, .dimensions = sites}, format);
}

void format_find_contents(const struct format *format, const struct values *values, struct sites *sites)
{
    sites->count = 0;
    run(&(struct replay){.original = values, .contents = sites}, format);
}
