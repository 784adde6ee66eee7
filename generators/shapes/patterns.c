#include "generators/shapes/patterns.h"

#include <glib.h>
#include <string.h>

static int64_t draw_near(struct range range, int64_t centre, int reach, struct rng *rng)
{
    return rng_in(rng, (struct range){range_clamp(range, (wide_int)centre - reach),
                                      range_clamp(range, (wide_int)centre + reach)});
}

static int64_t draw_extreme(struct range range, struct rng *rng)
{
    const wide_int choices[] = {
        range.low, range.low, range.high, range.high, (wide_int)range.low + 1, (wide_int)range.high - 1, 0};
    return range_clamp(range, choices[rng_below(rng, COUNT(choices))]);
}

/* As likely to have one digit as ten, on either side of zero. */
static int64_t draw_magnitude(struct range range, struct rng *rng)
{
    if (range.high < 0 || (range.low < 0 && rng_one_in(rng, 2)))
        return -1 - rng_skewed(rng, (struct range){-1 - MIN(range.high, -1), -1 - range.low});
    return rng_skewed(rng, (struct range){MAX(range.low, 0), range.high});
}

/* Each place has its own slice of the range, so the values rise without being sorted. */
static int64_t draw_rising(struct range range, int64_t index, int64_t count, struct rng *rng)
{
    const wide_int width = (wide_int)range.high - range.low + 1;
    const int64_t low = range_clamp(range, range.low + width * index / count);
    const int64_t high = range_clamp(range, range.low + width * (index + 1) / count - 1);
    return rng_in(rng, (struct range){low, MAX(low, high)});
}

/* The same value for the same seed. */
static int64_t draw_shared(uint64_t seed, struct range range)
{
    struct rng rng = {seed};
    switch (rng_below(&rng, 3)) {
    case 0:
        return rng_in(&rng, range);
    case 1:
        return draw_magnitude(range, &rng);
    default:
        return draw_extreme(range, &rng);
    }
}

int64_t pattern_draw(struct style style, struct range range, struct place place, struct rng *rng)
{
    struct rng shared = {style.seed};
    const struct range negative = {range.low, range_clamp(range, -1)};
    switch (style.pattern) {
    case PATTERN_TINY:
        return draw_near(range, range_clamp(range, 0), rng_int(&shared, 1, 4), rng);
    case PATTERN_EQUAL:
        return draw_shared(style.seed, range);
    case PATTERN_MINIMUM:
        return range.low;
    case PATTERN_MAXIMUM:
        return range.high;
    case PATTERN_EXTREMES:
        return draw_extreme(range, rng);
    case PATTERN_NEGATIVE:
        return range.low < 0 ? draw_magnitude(negative, rng) : rng_in(rng, range);
    case PATTERN_MAGNITUDES:
        return draw_magnitude(range, rng);
    case PATTERN_SORTED:
        return draw_rising(range, place.index, place.count, rng);
    case PATTERN_REVERSED:
        return draw_rising(range, place.count - 1 - place.index, place.count, rng);
    case PATTERN_PERIODIC:
        return draw_shared(style.seed + (uint64_t)(place.index % rng_int(&shared, 2, 3)), range);
    case PATTERN_OUTLIER:
        if ((uint64_t)place.index == rng_below(&shared, (uint64_t)place.count))
            return draw_shared(rng_next(rng), range);
        return draw_shared(style.seed, range);
    default:
        return rng_in(rng, range);
    }
}

/* A radix sort, by each byte of the distance from the range's low end. */
void pattern_sort(int64_t *values, size_t count, struct range range)
{
    const uint64_t least = (uint64_t)range.low;
    const uint64_t span = (uint64_t)range.high - least;
    g_autofree int64_t *spare = g_new(int64_t, count);
    for (int shift = 0; count > 1 && shift < 64 && span >> shift; shift += 8) {
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(((uint64_t)values[i] - least) >> shift & 255) + 1]++;
        for (size_t digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[((uint64_t)values[i] - least) >> shift & 255]++] = values[i];
        memcpy(values, spare, count * sizeof *values);
    }
}

void pattern_reverse(int64_t *values, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const int64_t held = values[i];
        values[i] = values[count - 1 - i];
        values[count - 1 - i] = held;
    }
}

void pattern_draw_array(struct style style, struct range range, unsigned rules, int64_t *values, size_t count,
                        struct rng *rng)
{
    /* Sorted draws from a range that is shorter by count - 1 become distinct once i is added to the i-th. */
    const bool is_distinct = rules & ARRAY_DISTINCT;
    if (is_distinct && count > 0)
        range.high -= (int64_t)count - 1;
    for (size_t i = 0; i < count; i++)
        values[i] = pattern_draw(style, range, (struct place){(int64_t)i, (int64_t)count}, rng);
    pattern_sort(values, count, range);
    for (size_t i = 0; i < count && is_distinct; i++)
        values[i] += (int64_t)i;

    if ((rules & ARRAY_SORTED) || style.pattern == PATTERN_SORTED)
        return;
    pattern_reverse(values, count);
    if (style.pattern != PATTERN_REVERSED)
        rng_shuffle(rng, values, count, sizeof *values);
}
