/* What a recipe wants of the numbers around its target: counts that give the shape room, and queries that
 * meet it. */
#include "generators/from_format/generator.h"

#include "harness/inputs/format/totals.h"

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
    *tests = recipe_test_count(&generator->recipe, MIN(range.high, tests_of_size(walk, summed, INT64_MIN)));
    *tests = MIN(*tests, generator->request.size);
    if (*tests > 0)
        return true;
    const bool sets_size = summed->is_dimension || name_of(walk->format, summed)->bounds_others;
    if (!sets_size || expression_mentions(summed->high, item->name))
        return false;
    const bool lists_words = repeat->body->kind == ITEM_WORD && block_is_one_item(repeat->body);
    const bool needs_two =
        generator->recipe.word == shape_thue_morse || generator->recipe.twist == TWIST_COLLISION;
    const int64_t least = lists_words && needs_two ? 2 : 1;
    *tests = MAX(MIN(tests_of_size(walk, summed, INT64_MAX), generator->request.size), least);
    return true;
}

/* A search for a pattern is slowest when that is half as long as the text. */
static bool wish_for_pattern_length(const struct generator *generator, struct range range, int64_t *length)
{
    const int64_t size = generator->request.size;
    const struct range bounds = item_bounds(generator->targets.text_length, generator->walk.names, range);
    const int64_t text = range_clamp(bounds, size);
    *length = MIN(text / 2, size);
    return generator->recipe.word != shape_thue_morse && range_clamp(range, size) <= text;
}

/* Hashes collide between whole blocks. The number may be where one starts or ends, or a length. */
static int64_t at_block_boundary(struct generator *generator, struct range range, int64_t block)
{
    if (generator_slot(generator).index == 0)
        return block;
    const int64_t blocks = (rng_in(&generator->rng, range) - range.low) / block;
    const int64_t start = range.low + blocks * block;
    return blocks > 0 && rng_one_in(&generator->rng, 2) ? start - 1 : start;
}

/* The length of the blocks that collide, or 0. */
static int64_t colliding_block(const struct generator *generator)
{
    if (generator->recipe.word == shape_thue_morse)
        return THUE_MORSE_BLOCK;
    return generator->collision ? (int64_t)generator->collision->length : 0;
}

static bool wish_for_long_range(struct generator *generator, const struct item *item, struct range range,
                                int64_t *value)
{
    const struct walk *walk = &generator->walk;
    const struct name *name = name_of(walk->format, item);
    if (!walk->sequence)
        return false;
    const bool is_end = number_ends_range(walk->format, item, walk->sequence->item);
    *value = fill_range_end(range, is_end, &generator->rng);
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
    const struct recipe *recipe = &generator->recipe;
    const struct targets *targets = &generator->targets;
    if (recipe->tree || recipe->graph)
        return wish_for_endpoint(&targets->graph_ends, 1, item, value);
    if (recipe->grid)
        return wish_for_endpoint(&targets->maze_ends, 2, item, value);
    if (recipe->twist == TWIST_LONG_RANGES)
        return wish_for_long_range(generator, item, range, value);
    const int64_t block = colliding_block(generator);
    if (block > 0 && !expression_is_constant(item->high) && range.low >= 0) {
        *value = at_block_boundary(generator, range, block);
        return true;
    }
    if (!recipe->sequence || generator->walk.sequence ||
        !number_suits(generator->walk.format, item, NULL, recipe->needs))
        return false;
    recipe->sequence(value, 1, generator_within_size(generator, item, range), &generator->rng);
    return true;
}

/* Each item mostly keeps to one constant, and some items keep to none. */
static bool wish_for_constant(struct generator *generator, const struct item *item, struct range range,
                              int64_t *value)
{
    const struct request *request = &generator->request;
    const struct name *name = name_of(generator->walk.format, item);
    const uint64_t own = generator_spread(generator, item).seed;
    const uint64_t focus = own % 2 == 0 ? request->seed : own;
    if (own / 2 % 4 == 0 || item->digits > 0 || name->edges_of || name->tests_of)
        return false;
    if (!item->is_dimension)
        return constants_draw_value(
            request->constants, focus,
            generator->walk.format->has_dimensions ? range : generator_within_size(generator, item, range),
            value, &generator->rng);
    range.high = range_clamp(range, request->size);
    return constants_draw_count(request->constants, focus, range, request->is_exact, value, &generator->rng);
}

static bool wish_for(struct generator *generator, const struct item *item, struct range range, int64_t *value)
{
    const struct recipe *recipe = &generator->recipe;
    const struct targets *targets = &generator->targets;
    if (recipe->twist == TWIST_CONSTANTS)
        return wish_for_constant(generator, item, range, value);
    if ((recipe->tree || recipe->graph) && (item == targets->vertex_count || item == targets->edge_count))
        return graphs_wish_for_count(generator, item, value);
    if (name_of(generator->walk.format, item)->tests_of)
        return wish_for_tests(generator, item, range, value);
    if (recipe->word && item == targets->pattern_length)
        return wish_for_pattern_length(generator, range, value);
    return !item->is_dimension && wish_for_value(generator, item, range, value);
}

bool wish_for_number(struct generator *generator, const struct item *item, struct range range, int64_t *value)
{
    if (generator_aim(generator) != &generator->recipe || generator_has_enough(generator) ||
        !wish_for(generator, item, range, value))
        return false;
    *value = range_clamp(range, *value);
    return true;
}
