/* Numbers on which arithmetic is slow or inexact. */
#include "generators/shapes/shapes.h"

#include "harness/base/primes.h"

#include <math.h>

static const int64_t small_primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

/* The first value is the first choice, so that a sequence of one has the best. */
static void draw_from(const int64_t *choices, size_t choice_count, int64_t *values, size_t count,
                      struct rng *rng)
{
    for (size_t i = 0; i < count; i++)
        values[i] = choices[i < choice_count ? i : rng_below(rng, choice_count)];
}

void shape_primes(int64_t *values, size_t count, struct range range, struct rng *rng)
{
    enum { MOST_PRIMES = 2048 };
    int64_t primes[MOST_PRIMES] = {range.high};
    const int64_t least = MAX(range.low, MAX(range.high / 2, 2));
    size_t found = 0;
    for (int64_t number = range.high; number >= least && found < MIN(count, MOST_PRIMES); number--)
        if (is_prime(number))
            primes[found++] = number;
    draw_from(primes, MAX(found, 1), values, count, rng);
}

struct composite {
    int64_t number, divisors;
};

/* Moving exponents to smaller primes keeps the count of divisors, so only falling exponents are tried. */
static struct composite most_divisors(struct composite so_far, size_t prime, int most_exponent, int64_t limit)
{
    struct composite best = so_far;
    int64_t number = so_far.number;
    for (int exponent = 1; exponent <= most_exponent && number <= limit / small_primes[prime]; exponent++) {
        number *= small_primes[prime];
        const struct composite more = {number, so_far.divisors * (exponent + 1)};
        const struct composite found = most_divisors(more, prime + 1, exponent, limit);
        if (found.divisors > best.divisors || (found.divisors == best.divisors && found.number < best.number))
            best = found;
    }
    return best;
}

static int64_t highly_composite_up_to(int64_t limit)
{
    enum { MOST_TWOS = 10 }; /* no highly composite number of 64 bits has more */
    return most_divisors((struct composite){1, 1}, 0, MOST_TWOS, limit).number;
}

void shape_composites(int64_t *values, size_t count, struct range range, struct rng *rng)
{
    enum { MOST_COMPOSITES = 4 };
    int64_t composites[MOST_COMPOSITES];
    const int64_t least = MAX(range.low, 1);
    size_t found = 0;
    for (int64_t limit = range.high; limit >= least && found < MIN(count, MOST_COMPOSITES); found++) {
        composites[found] = highly_composite_up_to(limit);
        if (composites[found] < least)
            break;
        limit = composites[found] - 1;
    }
    if (found == 0) { /* the range falls between two of them, so take a multiple of a smaller one */
        const int64_t factor = range.high < least ? 1 : highly_composite_up_to(range.high - least + 1);
        composites[found++] = range.high - range.high % factor;
    }
    draw_from(composites, found, values, count, rng);
}

/* A square root in floating point rounds up from just below a large square. */
void shape_squares(int64_t *values, size_t count, struct range range, struct rng *rng)
{
    int64_t root = (int64_t)sqrt((double)MAX(range.high, 0)) + 1;
    while (root > 0 && (wide_int)root * root > range.high)
        root--;
    for (size_t i = 0; i < count; i++) {
        const int64_t near = root - rng_skewed(rng, (struct range){0, root / 2});
        values[i] = range_clamp(range, (wide_int)near * near + rng_int(rng, -1, 1));
    }
}
