#include "generators/from_format/generator.h"

const struct recipe *generator_aim(const struct generator *generator)
{
    enum { AIMED_ATTEMPTS = 2 };
    const bool is_aiming = generator->is_aimed && generator->attempt < AIMED_ATTEMPTS && !generator->is_retry;
    return is_aiming ? &generator->recipe : &recipes[RECIPE_RANDOM];
}

struct spread generator_spread(const struct generator *generator, const struct item *item)
{
    const struct name *name = name_of(generator->walk.format, item);
    struct rng own = rng_stream(generator->request.seed + (uint64_t)generator->attempt, item->id);
    struct spread spread = fill_spread(&generator->recipe, &own);

    /* A value that bounds later ones, like the l of a query, would pin them all down if it were extreme. */
    static const enum pattern loose[] = {PATTERN_UNIFORM, PATTERN_MINIMUM, PATTERN_EXTREMES};
    if (name->bounds_others && generator->walk.sequence && spread.pattern != PATTERN_UNIFORM)
        spread.pattern = loose[rng_below(&own, COUNT(loose))];

    const bool may_be_to_blame = generator->attempt > 0 && (name->bounds_others || name->is_in_condition ||
                                                            item->series || number_flags(item));
    if (generator->is_retry || may_be_to_blame)
        spread.pattern =
            generator->failures % 2 || generator->attempt % 2 ? PATTERN_UNIFORM : PATTERN_MAGNITUDES;
    return spread;
}

struct slot generator_slot(const struct generator *generator)
{
    const struct sequence *sequence = generator->walk.sequence;
    if (!sequence)
        return (struct slot){.index = 0, .count = 1};
    return (struct slot){.index = sequence->index, .count = MAX(sequence->count.low, 1)};
}

static bool holds_sequence(const struct item *block)
{
    return block && (block->kind == ITEM_SEQUENCE || holds_sequence(block->next));
}

/* A wide integer that stands once in an input or a test case, such as a number of steps. */
static bool may_cost_time(const struct generator *generator, const struct item *item, struct range range)
{
    enum { CHEAP = 1000 };
    const struct sequence *sequence = generator->walk.sequence;
    return item->digits == 0 && range.high > CHEAP && !item->series &&
           (!sequence || (!sequence->outer && holds_sequence(sequence->item->sequence.body)));
}

struct range generator_within_size(const struct generator *generator, const struct item *item,
                                   struct range range)
{
    const wide_int reach = (wide_int)generator->request.size * power_of_ten(item->digits);
    if (!generator->walk.format->has_dimensions && generator->attempt <= MOST_ATTEMPTS / 4)
        return (struct range){range_clamp(range, -reach), range_clamp(range, reach)};
    const struct range reaches = {LEAST_SMALL_REACH, INT64_MAX};
    if (generator->attempt > 0 || generator->is_retry)
        return range;
    if (generator->recipe.has_small_values)
        return fill_small_range(range, range_clamp(reaches, reach));
    if (generator->has_small_lone_numbers && may_cost_time(generator, item, range))
        return fill_small_range(range, range_clamp(reaches, reach * generator->request.size));
    return range;
}

bool generator_has_enough(const struct generator *generator)
{
    return generator->walk.sequence && generator->walk.values->count > ENOUGH_VALUES;
}

int64_t *generator_plan(struct generator *generator, const struct item *item, size_t count, bool is_binding)
{
    g_assert(count > 0);
    struct planned_column *column = &generator->columns[item->id];
    column->is_planned = true;
    column->is_binding = is_binding;
    column->is_shaped = false;
    column->values.count = 0;
    column->letters.count = 0;
    return values_extend(&column->values, count);
}
