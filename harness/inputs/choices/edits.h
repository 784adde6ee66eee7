/* Random edits, with which a search makes new inputs from those that it has. Each takes choices that have no
 * edit yet. Whether the result is valid is for the reader and the validators to say.
 *
 * A column is the choices of one site that are free to change, such as all the weights of a graph. */
#pragma once

#include "harness/base/rng.h"
#include "harness/inputs/choices/choices.h"

/* Any column is as likely as any other, so a lone number counts as much as an array. NULL if there is none.
 */
struct choice *edit_pick(const struct choices *choices, struct rng *rng);

/* Moves a few values: by one, by half, to a bound, or to what other values make. */
void edit_nudge(struct choices *choices, struct rng *rng);

/* Fills, sorts, reverses, repeats or redraws a run of a column, or the same run of every column. */
void edit_reshape(struct choices *choices, struct rng *rng);

/* Multiplies or shifts the numbers together, as far as their bounds allow. */
void edit_scale(struct choices *choices, struct rng *rng);

/* Takes some elements away. */
void edit_cut(struct choices *choices, struct rng *rng);

/* The rest take two inputs of one problem. */

/* Copies a run of the donor's values in. */
void edit_splice(struct choices *choices, const struct choices *donor, struct rng *rng);

/* A list of choices cannot get longer. So to make an input larger, its values are laid over a larger one, the
 * frame, which lends only its structure. */

/* Fills the frame by repeating the input's elements. */
void edit_repeat(struct choices *frame, const struct choices *input, struct rng *rng);

/* Makes the frame the input with a few new elements in one of its lists. */
void edit_extend(struct choices *frame, const struct choices *input, struct rng *rng);
