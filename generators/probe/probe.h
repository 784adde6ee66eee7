/* Drafts a format for the inputs that a problem's validators accept, from some that they do.
 *
 * The samples give some likely structures, and the validator ranks them (counts.h). The first has its fields
 * probed (fields.h), then its rules (rules.h), and its counts up to a small size (sizes.h); if that gives a
 * poor draft, so have the next few. Draws from the best join the samples, and all is probed once more, as
 * they show up what the first samples only happened to have. Last, the counts are grown until they are
 * refused. */
#pragma once

#include "harness/judge/problem/problem.h"

enum { LONGEST_PROBED_SAMPLE = 20000 };

/* To shrink an input, there is no need to know how large one can be. */
enum draft_use { FOR_DRAWING, FOR_SHRINKING };

/* The text of a format that reads all the samples, which are GStrings; or NULL. It is cached. With a sample
 * that is too long to probe, the bounds are guesses. A draw from it may still be refused. */
GString *probe_format(const struct problem *problem, const GPtrArray *texts, enum draft_use use);
