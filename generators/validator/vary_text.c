#include "generators/validator/vary_text.h"

#include "harness/shrink/structure.h"

/* Each change edits `output`, which starts as a copy of `text`. */
struct variation {
    struct token_lines text;
    GString *output;
    struct rng *rng;
};

static struct token *draw_token(const struct variation *variation)
{
    return token_at(&variation->text, rng_below(variation->rng, variation->text.tokens->len));
}

static size_t offset_of(const struct variation *variation, const struct token *token)
{
    return (size_t)(token->start - variation->text.text->str);
}

/* The first line usually holds the counts, which cannot change alone. */
static bool is_in_body(const struct variation *variation, const struct token *token)
{
    return token->line > 0 || variation->text.lines->len == 1;
}

static int64_t vary_integer(const struct variation *variation, int64_t value)
{
    enum { STEP, COPY, BELOW, SMALL, DOUBLE, POWER_OF_TEN, WAYS };
    struct rng *rng = variation->rng;
    const struct token *other = draw_token(variation);
    int64_t power = 1;
    switch (rng_below(rng, WAYS)) {
    case COPY:
        return other->is_integer ? other->value : value;
    case BELOW:
        return rng_in(rng, (struct range){MIN(value, 1), MAX(value, 1)});
    case SMALL:
        return rng_int(rng, value < 0 ? -9 : 0, 9);
    case DOUBLE:
        return 2 * value;
    case POWER_OF_TEN:
        for (int digits = rng_int(rng, 1, 9); digits > 0; digits--)
            power *= 10;
        return value < 0 ? -power : power;
    default:
        return value + (rng_one_in(rng, 2) ? 1 : -1);
    }
}

static void change_integer(struct variation *variation)
{
    struct token *token = draw_token(variation);
    if (token->is_integer && (is_in_body(variation, token) || rng_one_in(variation->rng, 3)))
        token_mark_value(token, vary_integer(variation, token->value));
    token_lines_write(&variation->text, variation->output);
}

/* Draws a line's integers again, from the range that they span. */
static void redraw_line(struct variation *variation)
{
    const struct token *drawn = draw_token(variation);
    const struct line *line = line_at(&variation->text, drawn->line);
    struct token *tokens = token_at(&variation->text, line->first_token);
    struct range span = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < line->token_count; i++)
        if (tokens[i].is_integer)
            span = (struct range){MIN(span.low, tokens[i].value), MAX(span.high, tokens[i].value)};
    for (size_t i = 0; i < line->token_count && is_in_body(variation, drawn); i++)
        if (tokens[i].is_integer)
            token_mark_value(&tokens[i], rng_in(variation->rng, span));
    token_lines_write(&variation->text, variation->output);
}

static void exchange_integers(struct variation *variation)
{
    struct token *a = draw_token(variation);
    struct token *b = draw_token(variation);
    if (a->is_integer && b->is_integer && is_in_body(variation, a) && is_in_body(variation, b)) {
        token_mark_value(a, b->value);
        token_mark_value(b, a->value);
    }
    token_lines_write(&variation->text, variation->output);
}

/* Exchanging keeps the number of each letter, as a maze with one S needs; copying does not. */
static void change_letters(struct variation *variation)
{
    const struct token *a = draw_token(variation);
    const struct token *b = draw_token(variation);
    if (!is_in_body(variation, a) || !is_in_body(variation, b) || a->is_integer != b->is_integer)
        return;
    char *to = variation->output->str + offset_of(variation, a) + rng_below(variation->rng, a->length);
    char *from = variation->output->str + offset_of(variation, b) + rng_below(variation->rng, b->length);
    const char replaced = *to;
    if (!g_ascii_isgraph(*to) || !g_ascii_isgraph(*from))
        return;
    *to = *from;
    if (!rng_one_in(variation->rng, 4))
        *from = replaced;
}

/* Growing: each function repeats an element of what a count `n` may count, and edits from the end of the text
 * backwards, so that the offsets of the earlier tokens hold. */

static void repeat_line(struct variation *variation, size_t index)
{
    const struct line *line = line_at(&variation->text, index);
    if (line->token_count == 0)
        return;
    const struct token *first = token_at(&variation->text, line->first_token);
    const struct token *last = first + line->token_count - 1;
    g_autofree char *copy =
        g_strdup_printf("%.*s\n", (int)(last->start + last->length - first->start), first->start);
    g_string_insert(variation->output, (gssize)offset_of(variation, first), copy);
}

/* Lengthens the line, if it has n tokens or one word of n letters. */
static void repeat_in_row(struct variation *variation, size_t index, size_t n, size_t element)
{
    const struct line *line = line_at(&variation->text, index);
    if (line->token_count == 0)
        return;
    const struct token *first = token_at(&variation->text, line->first_token);
    if (line->token_count == 1 && first->length == n && n > 1) {
        g_string_insert_c(variation->output, (gssize)(offset_of(variation, first) + element),
                          first->start[element]);
    } else if (line->token_count == n) {
        g_autofree char *copy = g_strdup_printf("%.*s ", (int)first[element].length, first[element].start);
        g_string_insert(variation->output, (gssize)offset_of(variation, first + element), copy);
    }
}

static void grow(struct variation *variation)
{
    enum { LIKELY_COUNTS = 4 };
    struct token_lines *text = &variation->text;
    const size_t index = rng_below(variation->rng, MIN(text->tokens->len, LIKELY_COUNTS));
    if (!could_be_count(text, index))
        return;
    const struct token *count = token_at(text, index);
    const size_t n = (size_t)count->value;
    const size_t element = rng_below(variation->rng, n);
    const size_t repeated_line = count->line + 1 + element;
    const bool has_enough_lines = count->line + n < text->lines->len;
    if (!has_enough_lines || rng_one_in(variation->rng, 2))
        for (size_t line = text->lines->len - 1; line > count->line; line--)
            repeat_in_row(variation, line, n, element);
    if (has_enough_lines && variation->output->len == text->text->len)
        repeat_line(variation, repeated_line);
    if (variation->output->len == text->text->len)
        return;
    g_autofree char *raised = g_strdup_printf("%zu", n + 1);
    g_string_erase(variation->output, (gssize)offset_of(variation, count), (gssize)count->length);
    g_string_insert(variation->output, (gssize)offset_of(variation, count), raised);
}

void vary_text(const GString *sample, GString *varied, struct rng *rng)
{
    enum { MOST_CHANGES = 16, ATTEMPTS = 20 };
    static void (*const changes[])(struct variation *) = {
        change_integer, change_integer, redraw_line, exchange_integers, change_letters, grow, grow,
    };
    struct variation variation = {.output = varied, .rng = rng};
    text_copy(varied, sample);
    /* Many changes of one kind are likelier to be valid than a few of every kind. */
    void (*change)(struct variation *) = changes[rng_below(rng, COUNT(changes))];
    const int64_t wanted = rng_skewed(rng, (struct range){1, MOST_CHANGES});
    for (int64_t i = 0; i < wanted || (i < wanted + ATTEMPTS && g_string_equal(varied, sample)); i++) {
        token_lines_read(&variation.text, varied);
        if (variation.text.tokens->len == 0)
            break;
        if (i >= wanted)
            change = changes[rng_below(rng, COUNT(changes))];
        change(&variation);
    }
    token_lines_free(&variation.text);
}
