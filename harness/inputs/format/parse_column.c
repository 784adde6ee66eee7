/* Reads pick() and take(), and ties numbers and words to the columns that they belong to.
 *
 * Keeping a column costs time for each value, so a name gets one only if the rest of the format asks for it.
 */
#include "harness/inputs/format/parser.h"

static bool spells(const struct token *token, const char *name)
{
    return name && token->kind == TOKEN_NAME && token_is(token, name);
}

/* Whether `function(name)` is still to come. */
static bool is_called_later(const struct parser *parser, const char *function, const char *name)
{
    for (const struct token *token = parser_peek(parser, 0); token->kind != TOKEN_END; token++)
        if (spells(token, function) && token_is(token + 1, "(") && spells(token + 2, name) &&
            token_is(token + 3, ")"))
            return true;
    return false;
}

/* Pools */

static struct pool *find_pool(const struct parser *parser, const char *name)
{
    for (int i = parser->pool_count - 1; i >= 0; i--)
        if (g_str_equal(parser->pools[i].pool->name, name))
            return parser->pools[i].pool;
    return NULL;
}

static struct pool *new_pool(struct parser *parser, struct item *first, struct item *sequence,
                             const char *name)
{
    struct pool *pool = format_allocate(parser->format, sizeof *pool);
    *pool = (struct pool){parser->format->pools->len, first, name, sequence->sequence.pools};
    sequence->sequence.pools = pool;
    g_ptr_array_add(parser->format->pools, pool);
    return pool;
}

static bool are_spelled_alike(const struct item *a, const struct item *b)
{
    if (a->kind != b->kind)
        return false;
    if (a->kind == ITEM_WORD)
        return g_str_equal(a->word.alphabet, b->word.alphabet);
    return a->digits == b->digits && a->number.width == b->number.width;
}

/* All the items of one name add to one pool, for as long as the first one's sequence is in sight. */
static bool link_pool(struct parser *parser, struct item *item, struct holder holder, const char *name)
{
    item->pool = find_pool(parser, name) ? find_pool(parser, name) : item->pool;
    if (item->pool && item->pool->name)
        return are_spelled_alike(item, item->pool->first) ||
               parser_fail(parser, item->position,
                           "this %s differs in kind from the earlier one, so they cannot be picked together",
                           name);
    if (!is_called_later(parser, "pick", name) && !is_called_later(parser, "take", name))
        return true;
    if (parser->pool_count == MAX_FORMAT_NAMES)
        return parser_fail(parser, item->position, "a format may have %d names at most", MAX_FORMAT_NAMES);
    item->pool = new_pool(parser, item, holder.sequence, name);
    int at = parser->pool_count++;
    for (; at > 0 && parser->pools[at - 1].level > holder.level; at--)
        parser->pools[at] = parser->pools[at - 1];
    parser->pools[at] = (struct visible_pool){item->pool, holder.level};
    return true;
}

/* Its bounds allow anything, as the pool decides. They have no text, as nobody stated them. */
static void spell_like(struct parser *parser, struct item *item, const struct item *model)
{
    const bool is_word = model->kind == ITEM_WORD;
    item->kind = model->kind;
    item->digits = model->digits;
    if (is_word)
        item->word = (struct word_item){.alphabet = model->word.alphabet,
                                        .letter_count = model->word.letter_count + model->word.mark_count};
    else
        item->number = (struct number_item){.is_real = model->number.is_real, .width = model->number.width};
    item->low = parser_constant(parser, is_word ? 1 : INT64_MIN);
    item->high = parser_constant(parser, INT64_MAX);
    item->low->digits = item->high->digits = item->digits;
    item->low->text = item->high->text = NULL;
}

bool parse_pick(struct parser *parser, struct item *item)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_NAME)
        return parser_unexpected(parser, "a name");
    g_autofree char *name = g_strndup(token->start, token->length);
    item->pool = find_pool(parser, name);
    if (!item->pool)
        return parser_fail(
            parser, token->position,
            "%s must name an array, or a number or a string in a repeat, and that must come first", name);
    item->pool_use = POOL_PICK;
    spell_like(parser, item, item->pool->first);
    parser->at++;
    return true;
}

bool parse_take(struct parser *parser, struct item *item)
{
    const bool ok = parse_pick(parser, item);
    item->pool_use = POOL_TAKE;
    return ok;
}

/* Series */

static const char *const summary_names[SUMMARY_KINDS] = {
    [SUMMARY_MIN] = "min", [SUMMARY_MAX] = "max", [SUMMARY_SUM] = "sum"};

static bool is_summarised(const struct parser *parser, const char *name)
{
    for (size_t kind = 0; name && kind < SUMMARY_KINDS; kind++)
        if (is_called_later(parser, summary_names[kind], name))
            return true;
    return false;
}

static struct value_series *series_for(struct parser *parser, struct item *number, struct item *sequence,
                                       const char *name)
{
    struct value_series **link = &sequence->sequence.series;
    for (; *link; link = &(*link)->next)
        if ((*link)->number == number ||
            (name && g_strcmp0((*link)->name, name) == 0 && (*link)->number->digits == number->digits))
            return *link;
    *link = format_allocate(parser->format, sizeof **link);
    **link =
        (struct value_series){.id = parser->format->series_count++, .number = number, .sequence = sequence};
    return *link;
}

static void link_series(struct parser *parser, struct item *number, struct item *sequence, const char *name)
{
    const unsigned flags = number->number.flags & FLAGS_OF_COLUMNS;
    if (!flags && !is_summarised(parser, name))
        return;
    struct value_series *series = number->series = series_for(parser, number, sequence, name);
    series->name = name;
    if (flags != FLAG_DISTINCT || number->pool)
        return;
    if (!series->pool)
        series->pool = new_pool(parser, number, sequence, NULL);
    number->pool = series->pool;
}

struct series_count {
    const struct value_series *series;
    size_t items;
};

static void count_member(struct item *item, void *context)
{
    struct series_count *count = context;
    count->items += item->series == count->series;
}

static bool is_in_each_element(const struct value_series *series)
{
    struct series_count count = {.series = series};
    block_visit(series->sequence->sequence.body, count_member, &count);
    for (const struct item *item = series->sequence->sequence.body; item; item = item->next)
        if (item == series->number)
            return count.items == 1;
    return false;
}

/* The sum of as many values as the sequence has, if each is as near to `bound` as it can be. */
static struct expression *extreme_sum(struct parser *parser, const struct value_series *series,
                                      struct expression *bound, bool is_high)
{
    const struct item *sequence = series->sequence;
    struct expression *sum = parser_combine(parser, OP_MULTIPLY, sequence->low, bound);
    if (item_is_open(sequence))
        return parser_combine(parser, is_high ? OP_MAX : OP_MIN, sum,
                              parser_combine(parser, OP_MULTIPLY, sequence->high, bound));
    if (!series_is_distinct(series) || series->number->digits > 0)
        return sum;
    struct expression *pairs =
        parser_combine(parser, OP_MULTIPLY, sequence->low, parser_one_less(parser, sequence->low));
    return parser_combine(parser, is_high ? OP_SUBTRACT : OP_ADD, sum,
                          parser_combine(parser, OP_DIVIDE, pairs, parser_constant(parser, 2)));
}

/* Only generators look at these bounds. */
static struct expression *bound_of_summary(struct parser *parser, const struct value_series *series,
                                           size_t kind, bool is_high)
{
    struct expression *bound = is_high ? series->number->high : series->number->low;
    if (series->is_in_each_element && bound->last_name < series->sequence->sequence.first_name)
        return kind == SUMMARY_SUM ? extreme_sum(parser, series, bound, is_high) : bound;
    struct expression *any = parser_constant(parser, is_high ? INT64_MAX : INT64_MIN);
    any->digits = series->number->digits;
    return any;
}

/* As the sequence has ended, these names belong to the block around it. */
static bool declare_summaries(struct parser *parser, struct value_series *series)
{
    series->is_in_each_element = is_in_each_element(series);
    for (size_t kind = 0; series->name && kind < SUMMARY_KINDS; kind++) {
        if (!is_called_later(parser, summary_names[kind], series->name))
            continue;
        struct item *summary = series->summaries[kind] =
            parser_new_item(parser, ITEM_NUMBER, series->sequence->position);
        summary->number.role = NUMBER_SUMMARY;
        summary->series = series;
        summary->digits = series->number->digits;
        summary->low = bound_of_summary(parser, series, kind, false);
        summary->high = bound_of_summary(parser, series, kind, true);
        g_autofree char *text = g_strdup_printf("%s(%s)", summary_names[kind], series->name);
        const struct token name = {TOKEN_NAME, summary->position, text, strlen(text)};
        if (!parser_declare(parser, &name, summary))
            return false;
    }
    return true;
}

static bool link_value(struct parser *parser, struct item *item, struct holder holder, const char *name)
{
    const bool is_string = item->kind == ITEM_WORD && item->word.role == WORD_STRING;
    if (item->kind != ITEM_NUMBER && !is_string)
        return true;
    if (!holder.sequence)
        return !(number_flags(item) & FLAGS_OF_COLUMNS) ||
               parser_fail(parser, item->position,
                           "sorted, descending and distinct need a number that stands in a repeat, an array, "
                           "a tree or a graph");
    if (name && !item_is_pick(item) && !link_pool(parser, item, holder, name))
        return false;
    if (item->kind == ITEM_NUMBER)
        link_series(parser, item, holder.sequence, name);
    return true;
}

bool parser_link_columns(struct parser *parser, struct item *item, const struct token *name)
{
    const char *text = name ? format_keep(parser->format, g_strndup(name->start, name->length)) : NULL;
    if (item->kind != ITEM_SEQUENCE)
        return link_value(parser, item, parser->holder, text);
    struct item *element = item->sequence.body;
    const bool names_element = name && item_has_shape(item, SHAPE_ARRAY) && block_is_one_item(element);
    if (names_element && !link_value(parser, element, (struct holder){item, parser->level}, text))
        return false;
    for (struct value_series *series = item->sequence.series; series; series = series->next)
        if (!declare_summaries(parser, series))
            return false;
    return true;
}
