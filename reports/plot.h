/* Plots: a gnuplot script and its data for each, and the pictures that gnuplot makes of them. */
#pragma once

#include "bench/ranking.h"
#include "harness/support/error.h"
#include "harness/support/text.h"

enum plot_kind { PLOT_WORST, PLOT_GROWTH, PLOT_KINDS };

struct plot {
    char *stem;             /* of its files */
    GString *script, *data; /* empty if there is nothing to plot */
    GString *shown;         /* all the user's text in it */
    GString *svg;           /* empty until it is drawn */
};

/* plot.c. `number` tells this problem's files from those of another whose name is spelt much the same. */
struct plot plot_compose(const struct ranking *ranking, enum plot_kind kind, size_t number);
void plot_free(struct plot *plot);

/* gnuplot.c: runs the script, which must be in `folder` with its data, and writes the SVG and the PNG.
 * A PNG that lacks a font is left out, with a warning. */
bool plot_draw(struct plot *plot, const char *gnuplot, const char *folder, struct error *error);
