/* Where a draft from a statement meets the samples: before it has any bounds, and once it has them. */
#pragma once

#include "harness/inputs/draft/match.h"

/* Gives a copy that fits the samples, and has their types; or NULL. They show whether c[1]...c[W] is an array
 * or a word. */
struct part *settle_structure(const struct part *draft, const GPtrArray *samples);

/* Gives a copy that can be written, with trees, graphs and permutations in their own forms, plain labels, and
 * guesses for what is missing. NULL if it is no format that reads every sample. */
struct part *settle_draft(const struct part *draft, const GPtrArray *texts, bool is_directed);
