#include "generators/from_format/hacks.h"

#include "harness/format/totals.h"

#include <math.h>

enum { HACKED_ATTEMPTS = 2 };

/* These need to know more about an input than a shape does. */
const struct hack hack_chain = {
    .name = "chain", .summary = "the path 1, 2, 3 and so on, with its edges in order", .tree = shape_path};
const struct hack hack_swapped_serpentine = {.name = "serpentine-swapped",
                                             .summary =
                                                 "the same corridor, with the other letter as the wall",
                                             .grid = shape_serpentine};
static const struct hack many_tests = {.name = "many-tests",
                                       .summary = "the most test cases, each as large as the total allows"};
static const struct hack even_split = {.name = "even-split",
                                       .summary = "a total split evenly over some large test cases"};
static const struct hack long_ranges = {.name = "long-ranges",
                                        .summary = "ranges that span nearly everything"};

/* For tree(...) and graph(...), these are ordinary families. */
static const struct hack plain_trees[] = {
    {.name = "path", .summary = "a path, with shuffled labels", .tree = shape_path},
    {.name = "star", .summary = "one vertex joined to all the others", .tree = shape_star},
    {.name = "caterpillar", .summary = "a path with leaves along it", .tree = shape_caterpillar},
    {.name = "binary", .summary = "a complete binary tree", .tree = shape_binary},
};

static bool suits(const struct hack *hack, const struct outline *outline)
{
    if (hack->sequence)
        return outline->harms >> hack->harm & 1;
    if (hack->word)
        return outline->has_long_word;
    if (hack->grid)
        return outline->maze != NULL;
    if (hack->tree)
        return outline->edges != NULL;
    if (!outline->edges || outline->edge_form == EDGES_PARENTS ||
        graph_is_forest(outline->edges->sequence.flags))
        return false;
    return outline->weight || hack->graph == shape_diamonds;
}

static void add(struct families *families, const struct hack *hack)
{
    families_add(families, (struct family){.name = hack->name,
                                           .summary = hack->summary,
                                           .weight = 1,
                                           .is_hack = true,
                                           .data = hack,
                                           .draw = format_draw,
                                           .pattern = PATTERN_UNIFORM,
                                           .layout = LAYOUT_UNIFORM});
}

void hacks_add_families(const struct format *format, struct families *families)
{
    const struct outline outline = outline_of(format);
    if (outline.has_tests)
        add(families, &many_tests);
    if (outline.edges)
        add(families, &hack_chain);
    for (size_t i = 0; i < hack_count; i++)
        if (suits(&hacks[i], &outline))
            add(families, &hacks[i]);
    if (outline.maze && !maze_has_clear_walls(outline.cell))
        add(families, &hack_swapped_serpentine);
    if (outline.has_ranges)
        add(families, &long_ranges);
    if (outline.has_tests)
        add(families, &even_split);
    if (outline.edges && outline.edge_form != EDGES_DECLARED)
        for (size_t i = 0; i < COUNT(plain_trees); i++)
            add(families, &plain_trees[i]);
}

static const struct hack *active_hack(const struct generator *generator)
{
    return generator->attempt < HACKED_ATTEMPTS && !generator->is_retry ? generator->hack : NULL;
}

/* How many test cases the totals allow, if each has this size. */
static int64_t tests_of_size(const struct walk *walk, const struct item *summed, int64_t size)
{
    int64_t tests = INT64_MAX;
    for (int i = 0; i < walk->format->total_count; i++) {
        if (!(name_of(walk->format, summed)->in_totals >> i & 1))
            continue;
        const int64_t term = total_term_at_size(walk->format, &walk->format->totals[i], size);
        tests = MIN(tests, walk->totals.limit[i] / MAX(term, 1));
    }
    return tests;
}

/* Most hacks want each test case as large as it can be. They have as many at every size, so that a smaller
 * input shows how the time grows. */
static bool wish_for_tests(const struct generator *generator, const struct item *item, struct range range,
                           int64_t *tests)
{
    const struct walk *walk = &generator->walk;
    const struct sequence_item *repeat = &name_of(walk->format, item)->tests_of->sequence;
    const struct item *summed = repeat->summed;
    if (generator->hack == &many_tests || generator->hack == &even_split) {
        const int64_t most = MIN(range.high, tests_of_size(walk, summed, INT64_MIN));
        *tests =
            generator->hack == &many_tests ? most : MAX((int64_t)sqrt((double)MAX(most, 0)), MIN(most, 2));
        *tests = MIN(*tests, generator->request.size);
        return true;
    }
    const bool sets_size = summed->is_dimension || name_of(walk->format, summed)->bounds_others;
    if (!sets_size || expression_mentions(summed->high, item->name))
        return false;
    const bool lists_words = repeat->body->kind == ITEM_WORD && block_is_one_item(repeat->body);
    const int64_t least = lists_words && generator->hack->word == shape_thue_morse ? 2 : 1;
    *tests = MAX(MIN(tests_of_size(walk, summed, INT64_MAX), generator->request.size), least);
    return true;
}

/* A search for a pattern is slowest when that is half as long as the text. */
static bool wish_for_pattern_length(const struct generator *generator, struct range range, int64_t *length)
{
    const int64_t size = generator->request.size;
    const struct range bounds = item_bounds(generator->outline.text_length, generator->walk.names, range);
    const int64_t text = range_clamp(bounds, size);
    *length = MIN(text / 2, size);
    return generator->hack->word != shape_thue_morse && range_clamp(range, size) <= text;
}

/* Hashes collide between whole blocks. The number may be where one starts or ends, or a length. */
static int64_t at_block_boundary(struct generator *generator, struct range range)
{
    if (generator_place(generator).index == 0)
        return THUE_MORSE_BLOCK;
    const int64_t blocks = (rng_in(&generator->rng, range) - range.low) / THUE_MORSE_BLOCK;
    const int64_t start = range.low + blocks * THUE_MORSE_BLOCK;
    return blocks > 0 && rng_one_in(&generator->rng, 2) ? start - 1 : start;
}

static bool wish_for_long_range(struct generator *generator, const struct item *item, struct range range,
                                int64_t *value)
{
    enum { MARGINS = 64 };
    const struct walk *walk = &generator->walk;
    const struct name *name = name_of(walk->format, item);
    if (!walk->sequence)
        return false;
    const int64_t margin = (int64_t)(((wide_int)range.high - range.low) / MARGINS);
    const int64_t step = rng_in(&generator->rng, (struct range){0, margin});
    const bool is_end = number_ends_range(walk->format, item, walk->sequence->item);
    *value = is_end ? range.high - step : range.low + step;
    return is_end || name->bounds_others || name->is_in_condition;
}

/* The first `start_count` numbers name the first place, and the rest the last. */
static bool wish_for_endpoint(const struct endpoints *ends, size_t start_count, const struct item *item,
                              int64_t *value)
{
    for (size_t i = 0; i < ends->count; i++) {
        if (ends->items[i] == item) {
            *value = i < start_count ? INT64_MIN : INT64_MAX;
            return true;
        }
    }
    return false;
}

static bool wish_for_value(struct generator *generator, const struct item *item, struct range range,
                           int64_t *value)
{
    const struct hack *hack = generator->hack;
    const struct outline *outline = &generator->outline;
    if (hack->tree || hack->graph)
        return wish_for_endpoint(&outline->graph_ends, 1, item, value);
    if (hack->grid)
        return wish_for_endpoint(&outline->maze_ends, 2, item, value);
    if (hack == &long_ranges)
        return wish_for_long_range(generator, item, range, value);
    if (hack->word == shape_thue_morse && !expression_is_constant(item->high) && range.low >= 0) {
        *value = at_block_boundary(generator, range);
        return true;
    }
    if (!hack->sequence || generator->walk.sequence ||
        !number_suits(generator->walk.format, item, NULL, hack->harm))
        return false;
    hack->sequence(value, 1, generator_within_size(generator, item, range), &generator->rng);
    return true;
}

static bool wish_for(struct generator *generator, const struct item *item, struct range range, int64_t *value)
{
    const struct hack *hack = generator->hack;
    const struct outline *outline = &generator->outline;
    if ((hack->tree || hack->graph) && (item == outline->vertex_count || item == outline->edge_count))
        return hack_graph_size(generator, item, value);
    if (name_of(generator->walk.format, item)->tests_of)
        return wish_for_tests(generator, item, range, value);
    if (hack->word && item == outline->pattern_length)
        return wish_for_pattern_length(generator, range, value);
    return !item->is_dimension && wish_for_value(generator, item, range, value);
}

bool hack_number(struct generator *generator, const struct item *item, struct range range, int64_t *value)
{
    if (!active_hack(generator) || dimension_has_enough(generator) ||
        !wish_for(generator, item, range, value))
        return false;
    *value = range_clamp(range, *value);
    return true;
}

bool hack_letters(struct generator *generator, const struct item *item, int64_t *letters, int64_t length)
{
    const struct hack *hack = active_hack(generator);
    if (hack && hack->word && word_is_long(item)) {
        hack->word(letters, (size_t)length, item->word.letter_count, generator->words_shaped++);
        return true;
    }
    if (!hack || item != generator->outline.cell || generator->maze.count == 0)
        return false;
    memcpy(letters, generator->maze.items + generator->walk.sequence->index * length,
           (size_t)length * sizeof *letters);
    return true;
}

/* Each kind of query has one stretch of the sequence. Insertions are usually the first kind, so a table has
 * grown before it is searched. */
bool hack_branch(const struct generator *generator, const struct item *either, size_t *branch)
{
    const struct hack *hack = active_hack(generator);
    if (!hack || !hack->sequence || hack->harm == HARM_BY_VALUE || !generator->walk.sequence)
        return false;
    const struct place place = generator_place(generator);
    *branch = (size_t)place.index * either->either.branch_count / (size_t)place.count;
    return true;
}

static void plan_row_of_maze(struct generator *generator, const struct sequence *row)
{
    const size_t length = (size_t)row->count.low;
    memcpy(column_begin(generator, generator->outline.cell, length, false),
           generator->maze.items + (size_t)row->outer->index * length, length * sizeof(int64_t));
}

void hack_plan(struct generator *generator, const struct sequence *sequence)
{
    const struct hack *hack = active_hack(generator);
    const struct item *maze = generator->outline.maze;
    if (sequence->item == maze)
        generator->maze.count = 0;
    if (!hack || sequence->count.low == 0)
        return;
    if (hack->sequence)
        hack_plan_keys(generator, sequence);
    else if (hack->tree || hack->graph)
        hack_plan_edges(generator, sequence);
    else if (hack->grid && sequence->item == maze)
        hack_plan_maze(generator, sequence);
    else if (generator->maze.count > 0 && sequence->outer && sequence->outer->item == maze)
        plan_row_of_maze(generator, sequence);
}
