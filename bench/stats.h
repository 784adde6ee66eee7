/* The statistics behind a timing. None of it assumes a distribution: noise has a long tail. */
#pragma once

#include "harness/support/base.h"

/* A value and its 95% interval. */
struct estimate {
    double value, low, high;
};

/* The median of one or more positive numbers, which it sorts. The interval comes from order statistics.
 * Fewer than six have no such interval, so they get their range, stretched by itself on either side. */
struct estimate stats_median(double *values, size_t count);

enum conclusion {
    COMPARISON_BASELINE,
    COMPARISON_FASTER,
    COMPARISON_SLOWER,
    COMPARISON_SAME,
    COMPARISON_INCONCLUSIVE,
    COMPARISONS,
};

const char *comparison_name(enum conclusion comparison);

/* A difference must exceed `least_effect`, such as 0.01, and its interval must exclude 1. To be the same,
 * the whole interval must lie within the least effect. Anything else is inconclusive. */
enum conclusion stats_conclude(struct estimate speedup, double least_effect);

struct fit {
    double exponent;
    double r_squared;
};

/* Fits y = c * x^exponent by least squares on logarithms. It needs two different x, and all positive. */
struct fit stats_fit_power(const double *x, const double *y, size_t count);
