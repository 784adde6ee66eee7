/* The report as one page that needs no other file. */
#pragma once

#include "reports/plot.h"
#include "reports/record.h"

/* `plots` holds PLOT_KINDS for each of the record's rankings. Those that are not drawn are left out. */
void page_compose(const struct record *record, const struct plot *plots, GString *page);
