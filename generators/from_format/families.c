#include "generators/from_format/hacks.h"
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
    {.name = "random",
     .summary = "uniform values; uniform trees and graphs",
     .weight = 2,
     .pattern = PATTERN_UNIFORM,
     .layout = LAYOUT_UNIFORM},
    {.name = "mixed",
     .summary = "each item follows a pattern of its own",
     .weight = 8,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_MIXED},
    {.name = "tiny",
     .summary = "values from a tiny range, so with many ties",
     .needs = HAS_VALUES,
     .weight = 4,
     .pattern = PATTERN_TINY,
     .layout = LAYOUT_MIXED},
    {.name = "equal",
     .summary = "all values equal",
     .needs = HAS_VALUES | HAS_ORDER,
     .weight = 1,
     .pattern = PATTERN_EQUAL,
     .layout = LAYOUT_MIXED},
    {.name = "minimum",
     .summary = "every value at its lower bound",
     .needs = HAS_VALUES,
     .weight = 1,
     .pattern = PATTERN_MINIMUM,
     .layout = LAYOUT_MIXED},
    {.name = "maximum",
     .summary = "every value at its upper bound",
     .needs = HAS_VALUES,
     .weight = 1,
     .pattern = PATTERN_MAXIMUM,
     .layout = LAYOUT_MIXED},
    {.name = "extremes",
     .summary = "the bounds, their neighbours, and zero",
     .needs = HAS_VALUES,
     .weight = 2,
     .pattern = PATTERN_EXTREMES,
     .layout = LAYOUT_MIXED},
    {.name = "negative",
     .summary = "negative values only",
     .needs = HAS_NEGATIVES,
     .weight = 1,
     .pattern = PATTERN_NEGATIVE,
     .layout = LAYOUT_MIXED},
    {.name = "magnitudes",
     .summary = "values of every number of digits",
     .needs = HAS_VALUES,
     .weight = 2,
     .pattern = PATTERN_MAGNITUDES,
     .layout = LAYOUT_MIXED},
    {.name = "sorted",
     .summary = "rising values",
     .needs = HAS_VALUES | HAS_ORDER,
     .weight = 1,
     .pattern = PATTERN_SORTED,
     .layout = LAYOUT_MIXED},
    {.name = "reversed",
     .summary = "falling values",
     .needs = HAS_VALUES | HAS_ORDER,
     .weight = 1,
     .pattern = PATTERN_REVERSED,
     .layout = LAYOUT_MIXED},
    {.name = "periodic",
     .summary = "two or three values in turn",
     .needs = HAS_VALUES | HAS_ORDER,
     .weight = 1,
     .pattern = PATTERN_PERIODIC,
     .layout = LAYOUT_MIXED},
    {.name = "outlier",
     .summary = "all values equal but one, at any position",
     .needs = HAS_VALUES | HAS_ORDER,
     .weight = 1,
     .pattern = PATTERN_OUTLIER,
     .layout = LAYOUT_MIXED},
    {.name = "path",
     .summary = "a path, with shuffled labels",
     .needs = HAS_EDGES,
     .weight = 2,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_PATH},
    {.name = "star",
     .summary = "one vertex joined to all the others",
     .needs = HAS_EDGES,
     .weight = 1,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_STAR},
    {.name = "caterpillar",
     .summary = "a path with leaves along it",
     .needs = HAS_EDGES,
     .weight = 2,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_CATERPILLAR},
    {.name = "binary",
     .summary = "a complete binary tree",
     .needs = HAS_EDGES,
     .weight = 1,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_BINARY},
    {.name = "sparse",
     .summary = "about as many edges as vertices",
     .needs = HAS_GRAPH,
     .weight = 2,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_SPARSE},
    {.name = "dense",
     .summary = "as many edges as the format allows",
     .needs = HAS_GRAPH,
     .weight = 2,
     .pattern = PATTERN_MIXED,
     .layout = LAYOUT_DENSE},
};

static bool may_be_negative(const struct item *number)
{
    if (!expression_is_constant(number->low))
        return number->low->operation == OP_SUBTRACT;
    return expression_value_or(number->low, NULL, number->digits, 0) < 0;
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
    hacks_add_families(format, families);
}
