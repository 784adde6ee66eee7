/* Finds a first few inputs where there is no sample, as an interactive problem seldom has one. */
#pragma once

#include "harness/judge/problem/problem.h"

/* Spells inputs of a few tokens with the numbers and the quoted words in the validators' sources, and adds
 * the shortest that are valid to `texts`. */
void probe_spell_inputs(const struct problem *problem, GPtrArray *texts);
