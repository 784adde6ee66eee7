/* The report as one page that needs no other file. */
#pragma once

#include "reports/plots.h"
#include "reports/results_file.h"

/* `plots` holds PLOT_KINDS for each of the file's rankings. Those that are NULL or not drawn are left out. */
void page_compose(const struct results_file *file, struct plot *const *plots, GString *page);
