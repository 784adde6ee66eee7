#include "generators/from_format/generator.h"
#include "generators/generators.h"

enum trait {
    HAS_VALUES = 1 << 0,
    HAS_NEGATIVES = 1 << 1,
    HAS_ORDER = 1 << 2,
    HAS_EDGES = 1 << 3,
    HAS_GRAPH = 1 << 4
};

static const struct recipe {
    const char *name, *summary;
    unsigned needs, weight;
    enum pattern pattern;
    enum layout layout;
} recipes[] = {
    {"random", "uniform values; uniform trees and graphs", 0, 2, PATTERN_UNIFORM, LAYOUT_UNIFORM},
    {"mixed", "each item follows a pattern of its own", 0, 8, PATTERN_MIXED, LAYOUT_MIXED},
    {"tiny", "values from a tiny range, so with many ties", HAS_VALUES, 4, PATTERN_TINY, LAYOUT_MIXED},
    {"equal", "all values equal", HAS_VALUES | HAS_ORDER, 1, PATTERN_EQUAL, LAYOUT_MIXED},
    {"minimum", "every value at its lower bound", HAS_VALUES, 1, PATTERN_MINIMUM, LAYOUT_MIXED},
    {"maximum", "every value at its upper bound", HAS_VALUES, 1, PATTERN_MAXIMUM, LAYOUT_MIXED},
    {"extremes", "the bounds, their neighbours, and zero", HAS_VALUES, 2, PATTERN_EXTREMES, LAYOUT_MIXED},
    {"negative", "negative values only", HAS_NEGATIVES, 1, PATTERN_NEGATIVE, LAYOUT_MIXED},
    {"magnitudes", "values of every number of digits", HAS_VALUES, 2, PATTERN_MAGNITUDES, LAYOUT_MIXED},
    {"sorted", "rising values", HAS_VALUES | HAS_ORDER, 1, PATTERN_SORTED, LAYOUT_MIXED},
    {"reversed", "falling values", HAS_VALUES | HAS_ORDER, 1, PATTERN_REVERSED, LAYOUT_MIXED},
    {"periodic", "two or three values in turn", HAS_VALUES | HAS_ORDER, 1, PATTERN_PERIODIC, LAYOUT_MIXED},
    {"outlier", "all values equal but one, at any position", HAS_VALUES | HAS_ORDER, 1, PATTERN_OUTLIER,
     LAYOUT_MIXED},
    {"path", "a path, with shuffled labels", HAS_EDGES, 2, PATTERN_MIXED, LAYOUT_PATH},
    {"star", "one vertex joined to all the others", HAS_EDGES, 1, PATTERN_MIXED, LAYOUT_STAR},
    {"caterpillar", "a path with leaves along it", HAS_EDGES, 2, PATTERN_MIXED, LAYOUT_CATERPILLAR},
    {"binary", "a complete binary tree", HAS_EDGES, 1, PATTERN_MIXED, LAYOUT_BINARY},
    {"sparse", "about as many edges as vertices", HAS_GRAPH, 2, PATTERN_MIXED, LAYOUT_SPARSE},
    {"dense", "as many edges as the format allows", HAS_GRAPH, 2, PATTERN_MIXED, LAYOUT_DENSE},
};

static bool may_be_negative(const struct item *number)
{
    int64_t low;
    struct error ignored;
    if (!expression_is_constant(number->low))
        return number->low->operation == OP_SUBTRACT;
    return expression_evaluate(number->low, NULL, number->digits, &low, &ignored) && low < 0;
}

static void note_traits(struct item *item, void *context)
{
    unsigned *traits = context;
    if (item->kind == ITEM_WORD ||
        (item->kind == ITEM_NUMBER && !item->is_dimension && !item_is_vertex(item)))
        *traits |= HAS_VALUES;
    if (item->kind == ITEM_NUMBER && may_be_negative(item))
        *traits |= HAS_NEGATIVES;
    if (item->kind == ITEM_WORD || item->kind == ITEM_SEQUENCE)
        *traits |= HAS_ORDER;
    if (item->kind == ITEM_SEQUENCE && item->sequence.vertices)
        *traits |= HAS_EDGES | (item->sequence.shape == SHAPE_GRAPH ? HAS_GRAPH : 0);
}

void format_add_families(const struct format *format, struct families *families)
{
    unsigned traits = 0;
    block_visit(format->items, note_traits, &traits);
    for (const struct recipe *recipe = recipes; recipe < recipes + COUNT(recipes); recipe++)
        if ((recipe->needs & ~traits) == 0)
            families_add(families, (struct family){.name = recipe->name,
                                                   .summary = recipe->summary,
                                                   .weight = recipe->weight,
                                                   .draw = format_draw,
                                                   .pattern = (int)recipe->pattern,
                                                   .layout = (int)recipe->layout});
}
