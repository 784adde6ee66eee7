/* Finds the structure of inputs from samples alone: their lines, arrays, counted rows, typed queries and
 * blocks of test cases. */
#pragma once

#include "harness/base/error.h"
#include "harness/inputs/draft/match.h"

/* Up to `most` drafts that fit every sample, the likeliest first. They have types and counts, but no bounds.
 * One more, of lines of text, comes last. The list owns them. */
GPtrArray *drafts_from_samples(const GPtrArray *samples, size_t most);

/* The likeliest that is a format and reads all the texts, with guesses for bounds; or NULL. */
struct part *draft_from_texts(const GPtrArray *texts, struct error *error);
