#include "generators/probe/bound.h"

/* The search runs upwards, and these values are negated for a lower bound. */
static bool accepts(const struct bound_search *search, wide_int value)
{
    return search->accepts((int64_t)(value * search->direction), search->context);
}

/* The next of -100, -10, -1, 0, 1, 10, 100 and so on. */
static wide_int next_power(wide_int value)
{
    wide_int power = 1;
    if (value >= 0) {
        while (power <= value)
            power *= 10;
        return power;
    }
    while (power * 10 < -value)
        power *= 10;
    return value == -1 ? 0 : -power;
}

static bool is_costly(const struct bound_search *search, wide_int value)
{
    return search->precision && value >= search->precision;
}

/* Where tries are costly, 2000 and 5000 come between 1000 and 10000. */
static wide_int next_try(const struct bound_search *search, wide_int value)
{
    const wide_int power = next_power(value);
    if (!is_costly(search, value) || power < 10)
        return power;
    return value < power / 5 ? power / 5 : value < power / 2 ? power / 2 : power;
}

/* `low` is accepted, and `high` is not. */
struct gap {
    wide_int low, high;
};

static wide_int floor_to(wide_int value, wide_int step)
{
    return value - ((value % step) + step) % step;
}

static void bisect_multiples(const struct bound_search *search, struct gap *gap, wide_int step)
{
    for (;;) {
        const wide_int first = floor_to(gap->low, step) + step;
        if (first >= gap->high)
            return;
        const wide_int middle = MAX(first, floor_to((gap->low + gap->high) / 2, step));
        *(accepts(search, middle) ? &gap->low : &gap->high) = middle;
    }
}

/* Settles one digit after another. A bound is often next to a round number, as in n < 10^9. */
static wide_int close_gap(const struct bound_search *search, struct gap gap)
{
    wide_int step = 1;
    if (is_costly(search, gap.low) && !accepts(search, gap.low + 1))
        return gap.low;
    while (step * 10 < gap.high - gap.low)
        step *= 10;
    for (; step > 0; step /= 10) {
        bisect_multiples(search, &gap, step);
        if (gap.low + 1 == gap.high || !accepts(search, gap.low + 1))
            return gap.low;
        if (accepts(search, gap.high - 1))
            return gap.high - 1;
        if (is_costly(search, gap.low) && gap.low >= 10 * step)
            return gap.low;
    }
    return gap.low;
}

int64_t bound_find(const struct bound_search *search, int64_t known)
{
    const wide_int farthest = (wide_int)search->farthest * search->direction;
    struct gap gap = {(wide_int)known * search->direction, 0};
    while (gap.low < farthest) {
        gap.high = next_try(search, gap.low);
        if (gap.high + 1 >= farthest)
            gap.high = farthest;
        if (!accepts(search, gap.high))
            return (int64_t)(close_gap(search, gap) * search->direction);
        gap.low = gap.high;
    }
    return (int64_t)(gap.low * search->direction);
}
