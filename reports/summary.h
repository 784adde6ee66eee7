/* What a benchmark found, as tables. The terminal, Markdown and the page all show these. */
#pragma once

#include "reports/results_file.h"
#include "reports/table.h"

/* What a reader must know before the conclusions, or NULL. */
const char *summary_caveat(const struct results_file *file);

/* The warnings that the run gave. The caller frees them. */
GPtrArray *summary_warnings(const struct results_file *file);

enum row_choice { EVERY_ROW, CHIEF_ROWS /* those that the conclusion rests on */ };

/* The caller frees each table. */
struct table summary_worst_cases(const struct ranking *ranking);
struct table summary_rows(const struct ranking *ranking, enum row_choice choice);
struct table summary_checks(const struct results_file *file);
struct table summary_context(const struct results_file *file);

/* Every measured row with its plain numbers, for a spreadsheet. */
struct table summary_numbers(const struct results_file *file);

void summary_print(const struct results_file *file);
void summary_as_markdown(const struct results_file *file, GString *text);
