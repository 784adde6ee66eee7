/* From a draft to a format. Every field must have its type and its bounds, as guess.h leaves it. */
#pragma once

#include "harness/inputs/draft/draft.h"
#include "harness/inputs/format/format.h"

/* The text of an input.format. The caller frees it. */
GString *draft_write(const struct part *draft);

/* NULL if the language does not allow what the draft says. */
struct format *draft_parse(const struct part *draft, struct error *error);

/* Whether it is a format that reads every one of the texts, which are GStrings. */
bool draft_check(const struct part *draft, const GPtrArray *texts, struct error *error);

/* As the format language quotes a text. The string is interned. */
const char *draft_quote(const char *text);
