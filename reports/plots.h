/* The plots of a benchmark. */
#pragma once

#include "bench/ranking.h"
#include "reports/gnuplot.h"

enum plot_kind {
    PLOT_WORST,    /* each solution's time on its worst family */
    PLOT_GROWTH,   /* its time there against the size */
    PLOT_FAMILIES, /* a heat map of solution against family */
    PLOT_GRIDS,    /* an input of its worst family, if inputs are grids */
    PLOT_KINDS,
};

/* NULL if the ranking has nothing to show in such a plot. `number` tells this problem's files from those of
 * another, if its name cannot be part of a file's. */
struct plot *plot_of_ranking(const struct ranking *ranking, enum plot_kind kind, size_t number);
