/* Links the items of a parsed format: dimensions, totals, and the ends of open sequences. */
#include "harness/inputs/format/parser.h"

#include "harness/inputs/format/coupling.h"
#include "harness/inputs/format/totals.h"

static void collect_item(struct item *item, void *items)
{
    g_ptr_array_add(items, item);
}

/* The reader forgives the case of a literal, unless that would make it another. */
static void find_case_conflicts(const GPtrArray *items)
{
    /* From each literal in lower case to its one spelling, or to "" if it has several. */
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (size_t i = 0; i < items->len; i++) {
        const struct item *item = g_ptr_array_index(items, i);
        if (item->kind != ITEM_LITERAL)
            continue;
        char *folded = g_ascii_strdown(item->literal.text, -1);
        const char *known = g_hash_table_lookup(spellings, folded);
        const bool is_conflict = known && !g_str_equal(known, item->literal.text);
        g_hash_table_insert(spellings, folded, g_strdup(is_conflict ? "" : item->literal.text));
    }
    for (size_t i = 0; i < items->len; i++) {
        struct item *item = g_ptr_array_index(items, i);
        if (item->kind != ITEM_LITERAL)
            continue;
        g_autofree char *folded = g_ascii_strdown(item->literal.text, -1);
        const char *spelling = g_hash_table_lookup(spellings, folded);
        item->literal.case_matters = *spelling == '\0';
    }
}

static bool is_index(const struct name *name)
{
    return name->item->kind == ITEM_NUMBER && name->item->number.role == NUMBER_INDEX;
}

/* A sum or a pick is as large as the numbers that it comes from. */
static void mark_dimension(struct format *format, struct item *number)
{
    if (item_is_summary(number))
        number = number->series->number;
    if (item_is_pick(number))
        number = number->pool->first;
    number->is_dimension = true;
    format->has_dimensions = true;
}

static void mark_dimensions(struct format *format, const struct expression *count)
{
    if (!count)
        return;
    if (count->operation == OP_NAME && !is_index(&format->names[count->name]))
        mark_dimension(format, format->names[count->name].item);
    mark_dimensions(format, count->left);
    mark_dimensions(format, count->right);
}

/* The n of a bound such as n or n - 1, or NULL. */
static struct item *count_in(const struct format *format, const struct expression *bound)
{
    if ((bound->operation == OP_ADD || bound->operation == OP_SUBTRACT) &&
        expression_is_constant(bound->right))
        bound = bound->left;
    return bound->operation == OP_NAME ? format->names[bound->name].item : NULL;
}

/* With `repeat m { int(1, n) int(1, n) }`, no count mentions n. But programs keep n of something, so it is a
 * dimension. A number that may be much larger than any array only bounds values. */
static void mark_counts_of_labels(struct format *format, const struct item *block, int first_name)
{
    enum { MOST_LABELS = 1000 * 1000 };
    for (const struct item *item = block; item; item = item->next) {
        for (size_t i = 0; item->kind == ITEM_EITHER && i < item->either.branch_count; i++)
            mark_counts_of_labels(format, item->either.branches[i], first_name);
        if (item->kind != ITEM_NUMBER || item->digits > 0 ||
            !range_holds((struct range){0, 1}, expression_value_or(item->low, NULL, 0, -1)))
            continue;
        struct item *count = count_in(format, item->high);
        if (count && count->name < first_name && count->kind == ITEM_NUMBER &&
            count->number.role == NUMBER_PLAIN &&
            expression_value_or(count->high, NULL, 0, INT64_MAX) <= MOST_LABELS)
            mark_dimension(format, count);
    }
}

/* Lets a generator draw a number of edges that the graph can have. */
static void link_graph(struct format *format, const struct item *graph)
{
    const struct expression *vertices = graph->sequence.vertices;
    if (graph->low->operation != OP_NAME || vertices->last_name >= graph->low->name)
        return;
    format->names[graph->low->name].edges_of = graph;
    if (vertices->operation == OP_NAME)
        format->names[vertices->name].vertices_of = graph;
}

static void link_count(struct format *format, const struct item *item)
{
    if (item_is_open(item))
        format->has_dimensions = true;
    else
        mark_dimensions(format, item->low);
    if (item->kind == ITEM_SEQUENCE) {
        mark_dimensions(format, item->sequence.vertices);
        mark_counts_of_labels(format, item->sequence.body, item->sequence.first_name);
    }
    if (item_has_shape(item, SHAPE_GRAPH))
        link_graph(format, item);
}

static bool link_summed_names(struct parser *parser, const struct item *item, struct total *total)
{
    struct format *format = parser->format;
    const unsigned bit = 1U << item->total.index;
    for (int i = 0; i < format->name_count; i++) {
        struct name *name = &format->names[i];
        if (!g_str_equal(name->text, item->total.text) || is_index(name))
            continue;
        if (name->item->kind == ITEM_NUMBER && name->item->number.is_real)
            return parser_fail(parser, item->position, "total sums an int, but %s is a real", name->text);
        name->in_totals |= bit;
        name->adds_to_totals |= bit;
        total->last_name = i;
    }
    if (total->last_name == NO_NAME)
        return parser_fail(parser, item->position, "unknown name \"%s\"", item->total.text);
    return true;
}

static bool link_term(struct parser *parser, const struct item *item, struct total *total)
{
    struct format *format = parser->format;
    const unsigned bit = 1U << item->total.index;
    total->last_name = item->total.term->last_name;
    if (total->last_name == NO_NAME || is_index(&format->names[total->last_name]))
        return parser_fail(parser, item->position,
                           "total sums something that the input names, such as n * m");
    for (int i = 0; i <= total->last_name; i++) {
        struct name *name = &format->names[i];
        if (!expression_mentions(item->total.term, i))
            continue;
        if (name->scope_end <= total->last_name)
            return parser_fail(parser, item->position, "%s and %s are in different blocks", name->text,
                               format->names[total->last_name].text);
        name->in_totals |= bit;
    }
    format->names[total->last_name].adds_to_totals |= bit;
    return true;
}

static bool link_total(struct parser *parser, struct item *item)
{
    struct format *format = parser->format;
    for (int i = 0; i < format->total_count && !item->total.term; i++) {
        if (g_str_equal(format->totals[i].item->text, item->total.text)) {
            item->total.index = i; /* a second bound on one sum */
            return true;
        }
    }
    if (format->total_count == MAX_FORMAT_TOTALS)
        return parser_fail(parser, item->position, "a format may have %d totals at most", MAX_FORMAT_TOTALS);
    item->total.index = format->total_count++;
    struct total *total = &format->totals[item->total.index];
    *total = (struct total){.item = &item->total, .last_name = NO_NAME};
    const bool is_linked =
        item->total.term ? link_term(parser, item, total) : link_summed_names(parser, item, total);
    if (is_linked)
        total_analyse(format, total);
    return is_linked;
}

static const struct item *next_input(const struct item *item)
{
    do
        item = item->next;
    while (item && item_takes_no_input(item));
    return item;
}

static bool check_ends_line(struct parser *parser, const struct item *item, const char *what)
{
    const struct item *next = next_input(item);
    if (!next || next->kind != ITEM_NEWLINE)
        return parser_fail(parser, item->position, "%s must end its line", what);
    return true;
}

static void find_terminator(struct format *format, struct item *repeat)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const struct item *item = next_input(repeat);
    for (; item && item->kind == ITEM_LITERAL && !item->joins_next; item = item->next)
        g_string_append_printf(text, " %s", item->literal.text);
    if (text->len == 0 || !item || item->kind != ITEM_NEWLINE)
        return;
    repeat->sequence.terminator = next_input(repeat);
    repeat->sequence.terminator_text = format_keep(format, g_strdup(text->str));
}

/* A reader must be able to tell where an item with no length in the input stops. */
static bool find_end(struct parser *parser, struct item *item, bool ends_file)
{
    if (item->kind == ITEM_WORD && item->word.role == WORD_LINE)
        return check_ends_line(parser, item, "line(...)");
    if (item->kind != ITEM_SEQUENCE || !item_is_open(item))
        return true;
    if (item->sequence.shape == SHAPE_ARRAY)
        return check_ends_line(parser, item, "an array whose length is not in the input");
    find_terminator(parser->format, item);
    if (!item->sequence.terminator && !ends_file)
        return parser_fail(
            parser, item->position,
            "a repeat whose count is not in the input must end the file, or come before a literal "
            "line such as \"0\" \"0\"");
    return true;
}

static bool find_ends(struct parser *parser, struct item *block, bool block_ends_file)
{
    for (struct item *item = block; item; item = item->next) {
        const bool ends_file = block_ends_file && !item_takes_no_input(item) && !next_input(item);
        if (!find_end(parser, item, ends_file))
            return false;
        if (item->kind == ITEM_SEQUENCE && !find_ends(parser, item->sequence.body, false))
            return false;
        for (size_t i = 0; item->kind == ITEM_EITHER && i < item->either.branch_count; i++)
            if (!find_ends(parser, item->either.branches[i], ends_file))
                return false;
    }
    return true;
}

bool parser_resolve(struct parser *parser)
{
    struct format *format = parser->format;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    block_visit(format->items, collect_item, items);
    find_case_conflicts(items);
    for (size_t i = 0; i < items->len; i++) {
        struct item *item = g_ptr_array_index(items, i);
        if ((item->kind == ITEM_WORD && !item_is_pick(item)) || item->kind == ITEM_SEQUENCE)
            link_count(format, item);
        if (item->kind == ITEM_TOTAL && !link_total(parser, item))
            return false;
    }
    coupling_find(format);
    return find_ends(parser, format->items, true);
}
