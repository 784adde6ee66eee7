/* Writes a benchmark's files. */
#pragma once

#include "reports/results_file.h"

/* Makes a folder under `out`/`kind` that no other run has, named by the time. The caller frees its path. */
char *report_new_folder(const char *out, const char *kind, struct error *error);

/* Writes results.json first, then results.csv, results.md, the plots and index.html. Without gnuplot there
 * are no pictures, and a warning says what to install. */
bool report_write(const struct results_file *file, const char *folder, struct error *error);
