/* Links the items of a parsed format: dimensions, totals, and the ends of open sequences. */
#include "harness/format/parser.h"

#include "harness/format/rivals.h"
#include "harness/support/hash.h"
#include "harness/support/words.h"

#include <ctype.h>

struct resolver {
    struct parser *parser;
    bool ok;
    struct set spellings; /* of the literals */
    struct set folded;    /* the same in lower case */
    struct set ambiguous; /* those of `folded` that stand for several spellings */
};

static uint64_t hash_folded(const char *word)
{
    uint64_t hash = 0;
    for (; *word; word++)
        hash = hash_bytes(hash, &(int){tolower((unsigned char)*word)}, sizeof(int));
    return hash;
}

static void note_literal(struct resolver *resolver, const char *word)
{
    if (set_add(&resolver->spellings, hash_string(0, word)) && !set_add(&resolver->folded, hash_folded(word)))
        set_add(&resolver->ambiguous, hash_folded(word));
}

static void mark_twin(struct item *item, void *context)
{
    const struct resolver *resolver = context;
    item->has_twin =
        item->kind == ITEM_LITERAL && set_contains(&resolver->ambiguous, hash_folded(item->text));
}

static void mark_dimensions(struct format *format, const struct expression *count)
{
    if (!count)
        return;
    if (count->operation == OP_NAME)
        format->names[count->name].item->is_dimension = format->has_dimensions = true;
    mark_dimensions(format, count->left);
    mark_dimensions(format, count->right);
}

/* Lets a generator draw a number of edges that the graph can have. */
static void link_graph(struct format *format, const struct item *graph)
{
    if (graph->low->operation != OP_NAME || graph->vertices->last_name >= graph->low->name)
        return;
    format->names[graph->low->name].item->edges_of = graph;
    if (graph->vertices->operation == OP_NAME)
        format->names[graph->vertices->name].item->vertex_of = graph;
}

static bool link_total(struct parser *parser, struct item *total)
{
    struct format *format = parser->format;
    for (int name = 0; name < format->name_count; name++) {
        struct item *summed = format->names[name].item;
        if (!g_str_equal(format->names[name].text, total->text))
            continue;
        if (summed->is_real)
            return parser_fail(parser, total->position, "total sums an int, but %s is a real", total->text);
        if (total->total < 0 && summed->total < 0) {
            if (format->total_count == MAX_FORMAT_TOTALS)
                return parser_fail(parser, total->position, "a format may have %d totals at most",
                                   MAX_FORMAT_TOTALS);
            format->totals[format->total_count] = total;
            total->total = format->total_count++;
        }
        summed->total = total->total = MAX(summed->total, total->total);
    }
    return total->total >= 0 || parser_fail(parser, total->position, "unknown name \"%s\"", total->text);
}

static void link_item(struct item *item, void *context)
{
    struct resolver *resolver = context;
    struct format *format = resolver->parser->format;
    if (item->kind == ITEM_LITERAL)
        note_literal(resolver, item->text);
    if (item->kind == ITEM_TOTAL)
        resolver->ok = resolver->ok && link_total(resolver->parser, item);
    if (item->kind != ITEM_WORD && item->kind != ITEM_SEQUENCE)
        return;
    if (item_is_open(item))
        format->has_dimensions = true;
    else
        mark_dimensions(format, item->low);
    mark_dimensions(format, item->vertices);
    if (item->kind == ITEM_SEQUENCE && item->shape == SHAPE_GRAPH)
        link_graph(format, item);
}

static const struct item *skip(const struct item *item, enum item_kind kind)
{
    while (item && item->kind == kind)
        item = item->next;
    return item;
}

/* A reader must be able to tell where a sequence with no count in the input stops. */
static bool find_end(struct parser *parser, struct item *item, bool ends_file)
{
    const struct item *next = skip(item->next, ITEM_TOTAL);
    if (item->shape == SHAPE_ARRAY)
        return (next && next->kind == ITEM_NEWLINE) ||
               parser_fail(parser, item->position,
                           "an array whose length is not in the input must end its line");
    const struct item *after_words = skip(next, ITEM_LITERAL);
    if (after_words != next && after_words && after_words->kind == ITEM_NEWLINE)
        item->terminator = next;
    return item->terminator || ends_file ||
           parser_fail(parser, item->position,
                       "a repeat whose count is not in the input must end the file, or come before a literal "
                       "line such as \"0\" \"0\"");
}

static bool find_ends(struct parser *parser, struct item *block, bool block_ends_file)
{
    for (struct item *item = block; item; item = item->next) {
        const bool ends_file = block_ends_file && !skip(item->next, ITEM_TOTAL);
        if (item->kind == ITEM_SEQUENCE && item_is_open(item) && !find_end(parser, item, ends_file))
            return false;
        if (!find_ends(parser, item->body, false))
            return false;
        for (size_t i = 0; i < item->branch_count; i++)
            if (!find_ends(parser, item->branches[i], ends_file))
                return false;
    }
    return true;
}

bool parser_resolve(struct parser *parser)
{
    struct resolver resolver = {.parser = parser, .ok = true};
    block_visit(parser->format->items, link_item, &resolver);
    block_visit(parser->format->items, mark_twin, &resolver);
    rivals_find(parser->format);
    set_free(&resolver.spellings);
    set_free(&resolver.folded);
    set_free(&resolver.ambiguous);
    return resolver.ok && find_ends(parser, parser->format->items, true);
}
