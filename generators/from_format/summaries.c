/* Meets the conditions on min(a), max(a) and sum(a). Each is first moved as any number would be,
 * and then the values are stretched or squeezed towards it, which keeps their pattern.
 *
 * The work is done on the values in rising order. Distinct ones have their rank taken off for the while, so
 * they only need to keep rising. */
#include "generators/from_format/generator.h"

#include "harness/inputs/format/conditions.h"

struct ranked_value {
    int64_t value;
    size_t element;
};

struct ranks {
    struct ranked_value *items;
    size_t count;
    int64_t step; /* that each rank has had taken off */
    struct range range;
};

static int compare_values(const void *a, const void *b)
{
    const struct ranked_value *left = a;
    const struct ranked_value *right = b;
    if (left->value != right->value)
        return left->value < right->value ? -1 : 1;
    return left->element < right->element ? -1 : 1;
}

/* About part * to / from, and never more, where that product would overflow. */
static wide_uint scale(wide_uint part, wide_uint from, wide_uint to)
{
    for (; to >> 63; to /= 2)
        from = from / 2 + 1;
    return from == 0 ? 0 : part * to / from;
}

/* Turns the values upside down, so that what is written for one end serves the other. */
static void mirror(struct ranks *ranking)
{
    for (size_t i = 0; i < (ranking->count + 1) / 2; i++) {
        const struct ranked_value low = ranking->items[i];
        const struct ranked_value high = ranking->items[ranking->count - 1 - i];
        ranking->items[i] = (struct ranked_value){~high.value, high.element};
        ranking->items[ranking->count - 1 - i] = (struct ranked_value){~low.value, low.element};
    }
    ranking->range = (struct range){~ranking->range.high, ~ranking->range.low};
}

static wide_uint height_of(const struct ranks *ranking, size_t rank)
{
    return (wide_uint)((wide_int)ranking->items[rank].value - ranking->range.low);
}

static void scale_heights(struct ranks *ranking, wide_uint from, wide_uint to)
{
    for (size_t i = 0; i < ranking->count; i++)
        ranking->items[i].value =
            (int64_t)(ranking->range.low + (wide_int)scale(height_of(ranking, i), from, to));
}

static wide_int sum_of(const struct ranks *ranking)
{
    wide_int sum = 0;
    for (size_t i = 0; i < ranking->count; i++)
        sum += ranking->items[i].value;
    return sum;
}

static void set_greatest(struct ranks *ranking, int64_t greatest)
{
    struct ranked_value *last = &ranking->items[ranking->count - 1];
    if (greatest < last->value)
        scale_heights(ranking, height_of(ranking, ranking->count - 1),
                      (wide_uint)((wide_int)greatest - ranking->range.low));
    last->value = ranking->range.high = greatest;
}

/* What rounding has lost goes to the greatest values. */
static void lower_sum(struct ranks *ranking, wide_int sum)
{
    const wide_int floor = (wide_int)ranking->range.low * (wide_int)ranking->count;
    scale_heights(ranking, (wide_uint)(sum_of(ranking) - floor), (wide_uint)(sum - floor));
    for (wide_int lost = sum - sum_of(ranking); lost > 0;) {
        for (size_t i = ranking->count; i-- > 0 && lost > 0;) {
            if (ranking->items[i].value < ranking->range.high) {
                ranking->items[i].value++;
                lost--;
            }
        }
    }
}

static void set_sum(struct ranks *ranking, wide_int sum)
{
    if (sum < sum_of(ranking)) {
        lower_sum(ranking, sum);
    } else if (sum > sum_of(ranking)) {
        mirror(ranking);
        lower_sum(ranking, -sum - (wide_int)ranking->count);
        mirror(ranking);
    }
}

/* A value from `low` to `high` for the summary, near what it is now. One that is far too large would always
 * end at its limit, so half the time it goes lower. */
static int64_t aim_for(struct generator *generator, const struct item *summary, wide_int low, wide_int high,
                       wide_int now)
{
    enum { NUDGE = 8 };
    struct walk *walk = &generator->walk;
    struct sequence *own = walk->sequence;
    const struct range all = {INT64_MIN, INT64_MAX};
    walk->sequence = own->outer; /* a summary stands after its sequence */
    const struct range range = dimension_within_totals(
        generator, summary, (struct range){range_clamp(all, low), range_clamp(all, high)});
    walk->sequence = own;
    int64_t value = range_clamp(range, now);
    conditions_meet(walk->format, summary, walk->names, range, &value);
    if (now - value > NUDGE && generator->recipe.pattern != PATTERN_MAXIMUM &&
        rng_one_in(&generator->rng, 2)) {
        int64_t lower = rng_in(&generator->rng, (struct range){range.low, value});
        if (conditions_meet(walk->format, summary, walk->names, range, &lower))
            value = lower;
    }
    walk->names[summary->name] = value;
    return value;
}

static void fit_least(struct generator *generator, const struct item *summary, struct ranks *ranking)
{
    const int64_t least =
        aim_for(generator, summary, ranking->range.low, ranking->range.high, ranking->items[0].value);
    mirror(ranking);
    set_greatest(ranking, ~least);
    mirror(ranking);
}

static void fit_greatest(struct generator *generator, const struct item *summary, struct ranks *ranking)
{
    const wide_int ranks = (wide_int)ranking->step * (wide_int)(ranking->count - 1);
    const int64_t greatest =
        aim_for(generator, summary, ranking->range.low + ranks, ranking->range.high + ranks,
                ranking->items[ranking->count - 1].value + ranks);
    set_greatest(ranking, (int64_t)(greatest - ranks));
}

/* It leaves so many of the least values alone, and so many of the greatest. */
static void fit_sum(struct generator *generator, const struct item *summary, struct ranks *ranking,
                    size_t least, size_t greatest)
{
    struct ranks rest = *ranking;
    rest.items += least;
    rest.count -= MIN(least + greatest, rest.count);
    const wide_int count = (wide_int)ranking->count;
    const wide_int settled = sum_of(ranking) - sum_of(&rest) + ranking->step * count * (count - 1) / 2;
    const wide_int low = (wide_int)rest.count * rest.range.low;
    const wide_int high = (wide_int)rest.count * rest.range.high;
    const wide_int sum = aim_for(generator, summary, settled + low, settled + high, settled + sum_of(&rest));
    set_sum(&rest, CLAMP(sum - settled, low, high));
}

/* The sum comes first, so that the extremes are chosen on the right scale, and again last, as they change it.
 * If that has failed, values that are all alike leave it the most room. */
static void fit(struct generator *generator, struct item *const *summaries, struct ranks *ranking)
{
    const struct item *least = summaries[SUMMARY_MIN];
    const struct item *greatest = summaries[SUMMARY_MAX];
    const struct item *sum = summaries[SUMMARY_SUM];
    if (sum && (least || greatest)) {
        for (size_t i = 0; i < ranking->count && generator->attempt % 2 == 1; i++)
            ranking->items[i].value = ranking->items[ranking->count / 2].value;
        fit_sum(generator, sum, ranking, 0, 0);
    }
    if (least)
        fit_least(generator, least, ranking);
    if (greatest)
        fit_greatest(generator, greatest, ranking);
    if (sum)
        fit_sum(generator, sum, ranking, least ? 1 : 0, greatest ? 1 : 0);
}

static bool is_bound(const struct generator *generator, const struct item *summary)
{
    const struct name *name = summary ? name_of(generator->walk.format, summary) : NULL;
    return name && (name->conditions || name->is_in_condition || name->in_totals);
}

bool summaries_are_bound(const struct generator *generator, const struct value_series *series,
                         struct array_bounds bounds)
{
    for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++)
        if (is_bound(generator, series->summaries[kind]))
            return true;
    const wide_int furthest = MAX((wide_int)bounds.range.high, -(wide_int)bounds.range.low);
    return series->summaries[SUMMARY_SUM] && furthest * (wide_int)bounds.count > INT64_MAX;
}

void summaries_fit(struct generator *generator, const struct value_series *series, struct array_bounds bounds,
                   int64_t *values)
{
    g_autofree struct ranked_value *items = g_new(struct ranked_value, bounds.count);
    struct ranks ranking = {items, bounds.count, bounds.rules & ARRAY_DISTINCT ? 1 : 0, bounds.range};
    ranking.range.high -= ranking.step * (int64_t)(bounds.count - 1);
    /* Among equal values, the later must rank higher in a rising column, and lower in a falling one. */
    const bool falls = (series->number->number.flags | series->sequence->sequence.flags) & FLAG_DESCENDING;
    for (size_t i = 0; i < bounds.count; i++)
        items[i] = (struct ranked_value){values[falls ? bounds.count - 1 - i : i], i};
    qsort(items, bounds.count, sizeof *items, compare_values);
    for (size_t rank = 0; rank < bounds.count; rank++)
        items[rank].value =
            range_clamp(ranking.range, (wide_int)items[rank].value - ranking.step * (int64_t)rank);

    /* With no condition on it, a least or a greatest value need not be kept. */
    struct item *bound[SUMMARY_KINDS] = {[SUMMARY_SUM] = series->summaries[SUMMARY_SUM]};
    for (enum summary_kind kind = 0; kind < SUMMARY_SUM; kind++)
        if (is_bound(generator, series->summaries[kind]))
            bound[kind] = series->summaries[kind];
    fit(generator, bound, &ranking);
    for (size_t rank = 0; rank < bounds.count; rank++)
        values[falls ? bounds.count - 1 - items[rank].element : items[rank].element] =
            items[rank].value + ranking.step * (int64_t)rank;
}
