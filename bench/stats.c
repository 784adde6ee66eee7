#include "bench/stats.h"

#include <math.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b)
{
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

/* The largest r for which fewer than r of `count` fair coins come up heads at most 2.5% of the time. */
static size_t outer_rank(size_t count)
{
    const double n = (double)count;
    double log_chance = -n * log(2);
    double tail = exp(log_chance);
    size_t rank = 0;
    while (tail <= 0.025) {
        rank++;
        log_chance += log((n - (double)rank + 1) / (double)rank);
        tail += exp(log_chance);
    }
    return rank;
}

struct estimate stats_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    const double median = (values[(count - 1) / 2] + values[count / 2]) / 2;
    const size_t rank = outer_rank(count);
    if (rank > 0)
        return (struct estimate){median, values[rank - 1], values[count - rank]};
    const double spread = values[count - 1] / values[0];
    return (struct estimate){median, values[0] / spread, values[count - 1] * spread};
}

const char *comparison_name(enum conclusion comparison)
{
    static const char *const names[COMPARISONS] = {"baseline", "faster", "slower", "same", "inconclusive"};
    return names[comparison];
}

enum conclusion stats_conclude(struct estimate speedup, double least_effect)
{
    const double above = 1 + least_effect;
    const double below = 1 / above;
    if (speedup.value > above && speedup.low > 1)
        return COMPARISON_FASTER;
    if (speedup.value < below && speedup.high < 1)
        return COMPARISON_SLOWER;
    return below <= speedup.low && speedup.high <= above ? COMPARISON_SAME : COMPARISON_INCONCLUSIVE;
}

struct fit stats_fit_power(const double *x, const double *y, size_t count)
{
    double mean_x = 0;
    double mean_y = 0;
    for (size_t i = 0; i < count; i++) {
        mean_x += log(x[i]) / (double)count;
        mean_y += log(y[i]) / (double)count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t i = 0; i < count; i++) {
        const double dx = log(x[i]) - mean_x;
        const double dy = log(y[i]) - mean_y;
        xx += dx * dx;
        xy += dx * dy;
        yy += dy * dy;
    }
    return (struct fit){xy / xx, yy > 1e-20 ? xy * xy / (xx * yy) : 1};
}
