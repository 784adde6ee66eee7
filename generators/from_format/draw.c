#include "generators/from_format/generator.h"

#include "generators/generators.h"
#include "harness/base/interrupt.h"
#include "harness/inputs/format/conditions.h"
#include "harness/inputs/format/history.h"

enum { ELEMENT_TRIES = 40, STEP_BUDGET = 50 * 1000 * 1000 };

/* What an order, or neighbours that must differ, leave to the first number of an element. */
static struct range after_previous(const struct walk *walk, const struct item *item, struct range range,
                                   int64_t wish)
{
    const struct sequence *sequence = walk->sequence;
    if (!sequence || sequence->index == 0 || sequence->item->sequence.body != item)
        return range;
    const unsigned flags = sequence->item->sequence.flags;
    const wide_int previous = walk->values->items[sequence->previous];
    const int gap = flags & (FLAG_DISTINCT | FLAG_ADJACENT_DIFFER) ? 1 : 0;
    const struct range above = {range_clamp(range, previous + gap), range.high};
    const struct range below = {range.low, range_clamp(range, previous - gap)};
    if (flags & FLAGS_OF_ORDER)
        return flags & FLAG_SORTED ? above : below;
    if ((flags & FLAG_ADJACENT_DIFFER) && wish == previous && block_is_one_item(item))
        return previous < range.high ? above : below;
    return range;
}

static int64_t draw_value(struct generator *generator, const struct item *item, struct range range)
{
    int64_t value;
    if (wish_for_number(generator, item, range, &value))
        return value;
    if (name_of(generator->walk.format, item)
            ->bounds_summary) { /* or it would nearly always be moved to one end */
        conditions_meet(generator->walk.format, item, generator->walk.names, range, &range.low);
        conditions_meet(generator->walk.format, item, generator->walk.names, range, &range.high);
    }
    return pattern_draw(generator_spread(generator, item), generator_within_size(generator, item, range),
                        generator_slot(generator), &generator->rng);
}

static bool draw_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct generator *generator = walk->state;
    range = history_narrow(walk, item, range);
    if (!column_take(generator, item, value)) {
        if (item->is_dimension || dimension_is_named(generator, item, value)) {
            *value = dimension_draw(generator, item, range);
            return true;
        }
        range = dimension_within_totals(generator, item, range);
        *value = draw_value(generator, item, range);
    }
    range = after_previous(walk, item, range, *value);
    *value = range_clamp(range, *value);
    conditions_meet(walk->format, item, walk->names, range, value);
    return true;
}

static bool draw_word(struct walk *walk, const struct item *item, struct range length)
{
    struct generator *generator = walk->state;
    int64_t start;
    if (!column_take(generator, item, &start))
        return word_draw(generator, item, length, walk->values);
    const int64_t *word = generator->columns[item->id].letters.items + start;
    for (int64_t i = 1; i <= word[0]; i++)
        values_push(walk->values, word[i]);
    return true;
}

static size_t draw_pick(struct walk *walk, const struct item *item, size_t count)
{
    struct generator *generator = walk->state;
    return (size_t)pattern_draw(generator_spread(generator, item), (struct range){0, (int64_t)count - 1},
                                generator_slot(generator), &generator->rng);
}

/* Counts a failure, and says whether the attempt can afford it. */
static bool may_retry(struct generator *generator)
{
    generator->failures++;
    return generator->failures < SPARE_FAILURES + 8 * (int64_t)generator->walk.values->count &&
           generator->walk.steps < STEP_BUDGET && !interrupted();
}

/* The last few of many distinct elements take long to find by chance. */
static int most_tries(const struct generator *generator, const struct sequence_item *sequence)
{
    const struct planned_column *column = &generator->columns[sequence->body->id];
    const bool is_left_to_chance = !column->is_planned || !column->is_binding;
    return (sequence->flags & FLAG_DISTINCT) && is_left_to_chance ? STEP_BUDGET : ELEMENT_TRIES;
}

/* An element that breaks a rule is drawn again. */
static bool draw_element(struct generator *generator, struct sequence *sequence)
{
    if (walk_element(&generator->walk, sequence))
        return true;
    const bool was_retry = generator->is_retry;
    const int most = most_tries(generator, &sequence->item->sequence);
    bool is_drawn = false;
    generator->is_retry = true;
    for (int tries = 1; !is_drawn && tries < most && may_retry(generator); tries++)
        is_drawn = walk_element(&generator->walk, sequence);
    generator->is_retry = was_retry;
    return is_drawn;
}

/* The walk will soon look these vertices up, and in a large graph they are far away in memory. */
static void prefetch_ends(const struct generator *generator, const struct sequence *graph)
{
    const struct item *from = graph->item->sequence.ends;
    const int64_t coming = MIN(graph->index + 8, graph->count.low - 1);
    __builtin_prefetch(&graph->leaders[generator->columns[from->id].values.items[coming]]);
    __builtin_prefetch(&graph->leaders[generator->columns[from->next->id].values.items[coming]]);
}

static bool draw_sequence(struct walk *walk, struct sequence *sequence)
{
    struct generator *generator = walk->state;
    if (item_is_open(sequence->item))
        sequence->count.low = dimension_draw(generator, sequence->item, sequence->count);
    bool ok = columns_plan(generator, sequence);
    while (ok && sequence->index < sequence->count.low) {
        if (sequence->leaders && generator->columns[sequence->item->sequence.ends->id].is_planned)
            prefetch_ends(generator, sequence);
        ok = draw_element(generator, sequence);
    }
    columns_drop(generator, sequence);
    return ok;
}

/* In some inputs one branch dominates: mostly updates, say, or mostly queries. For a shape of many values,
 * each has one stretch of the sequence. Insertions are usually the first, so a table has grown before it is
 * searched. */
static size_t draw_branch(struct generator *generator, const struct item *item)
{
    const struct slot slot = generator_slot(generator);
    if ((generator_aim(generator)->needs & (TRAIT_KEYS | TRAIT_UNSORTED)) && generator->walk.sequence)
        return (size_t)slot.index * item->either.branch_count / (size_t)slot.count;
    const struct spread spread = generator_spread(generator, item);
    const bool is_lopsided = spread.pattern != PATTERN_UNIFORM && spread.seed % 3 == 0;
    if (is_lopsided && !rng_one_in(&generator->rng, 4))
        return (spread.seed >> 8) % item->either.branch_count;
    return rng_below(&generator->rng, item->either.branch_count);
}

static bool draw_either(struct walk *walk, const struct item *item)
{
    struct generator *generator = walk->state;
    const size_t first = draw_branch(generator, item);
    for (size_t i = 0; i < item->either.branch_count; i++) {
        if (i > 0 && !may_retry(generator))
            return false;
        if (walk_branch(walk, item, (first + i) % item->either.branch_count))
            return true;
    }
    return false;
}

static bool attempt_until_valid(struct generator *generator)
{
    struct walk *walk = &generator->walk;
    int64_t work = 0;
    for (; generator->attempt < MOST_ATTEMPTS && work < STEP_BUDGET && !interrupted(); generator->attempt++) {
        generator->failures = 0;
        if (walk_format(walk))
            return true;
        work += walk->steps + (int64_t)walk->values->count;
    }
    const struct position position = walk->culprit ? walk->culprit->position : (struct position){1, 1};
    error_prefix(walk->error,
                 "%s:%d:%d: no input could be made that satisfies this format: ", walk->format->label,
                 position.line, position.column);
    return false;
}

/* Plain pairs and parents are only taken for edges by a recipe that is meant for those. */
static void take_recipe(struct generator *generator, const struct recipe *recipe)
{
    const bool is_hack = recipe_is_hack(recipe);
    generator->recipe = recipe_settle(recipe, &generator->rng);
    generator->is_aimed = is_hack || recipe->points || recipe_reads_constants(recipe) ||
                          (recipe->tree && generator->targets.edge_form != EDGES_DECLARED);
    generator->recipe.constants = generator->request.constants;
    generator->request.is_exact |= is_hack || recipe->twist == TWIST_COLLISION; /* words need one length */
    const bool names_bounds = recipe->pattern == PATTERN_MAXIMUM || recipe->pattern == PATTERN_EXTREMES;
    generator->has_small_lone_numbers = generator->request.size <= LEAST_ROOM && !is_hack && !names_bounds &&
                                        rng_stream(generator->request.seed, UINT64_MAX).state % 4 != 0;
    generator->shares_evenly = is_hack || (!generator->request.is_exact && rng_one_in(&generator->rng, 2));
}

static bool draw_input(const struct format *format, const struct request *request, struct values *values,
                       struct error *error)
{
    static const struct source source = {.number = draw_number,
                                         .word = draw_word,
                                         .sequence = draw_sequence,
                                         .either = draw_either,
                                         .pick = draw_pick};
    struct generator generator = {
        .walk = {.format = format, .source = &source, .state = &generator, .values = values, .error = error},
        .request = *request,
        .targets = targets_of(format),
        .rng = {request->seed},
        .columns = g_new0(struct planned_column, format->item_count)};
    take_recipe(&generator, request->family->data);
    const bool is_drawn = attempt_until_valid(&generator);
    for (size_t id = 0; id < format->item_count; id++) {
        values_free(&generator.columns[id].values);
        values_free(&generator.columns[id].letters);
    }
    g_free(generator.columns);
    g_free(generator.collision);
    values_free(&generator.maze);
    return is_drawn;
}

void format_add_families(const struct format *format, struct families *families)
{
    const unsigned traits = targets_of(format).traits;
    for (const struct recipe *recipe = recipes; recipe->name; recipe++) {
        struct family family = recipe_family(recipe);
        family.draw = draw_input;
        if ((recipe->needs & ~traits) == 0)
            families_add(families, family);
    }
}
