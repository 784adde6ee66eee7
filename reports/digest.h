/* What a benchmark found, as sentences and tables. The terminal, Markdown and the page all show these. */
#pragma once

#include "reports/record.h"
#include "reports/table.h"

/* Which solution is the fastest in its worst case, and by how much. The caller frees it. */
char *digest_conclusion(const struct ranking *ranking);

/* What a reader must know before the conclusions, or NULL. */
const char *digest_caveat(const struct record *record);

/* The caller frees each table. */
struct table digest_worst_cases(const struct ranking *ranking);
struct table digest_rows(const struct ranking *ranking, bool only_headline_input);
struct table digest_checks(const struct record *record);
struct table digest_context(const struct record *record);

/* Every row with its plain numbers, for a spreadsheet. */
struct table digest_numbers(const struct record *record);

void digest_print(const struct record *record);
void digest_as_markdown(const struct record *record, GString *text);
