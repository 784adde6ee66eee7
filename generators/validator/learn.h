/* Learning a model. Each step uses fixed seeds and a budget of effort, so that a validator with the same
 * samples always gives the same model. */
#pragma once

#include "generators/validator/model.h"

/* No dimension is taken beyond this. */
enum { MOST_SIZE = 2000000 };

/* Whether the validator reads a word that its pattern says too little of, so that more samples would help. */
bool model_needs_words(struct model *model);

/* Takes the steps below, in order. Returns whether valid inputs can now be drawn. */
bool model_learn(struct model *model);

/* Finds the sites, the terminators of the loops, and the dimensions. */
void learn_outline(struct model *model);

/* Finds rules under which the validator's checks hold. */
void learn_rules(struct model *model);

/* Finds the pairs that may be edges although no check says so, and the model's traits. */
void learn_shapes(struct model *model);

/* Finds the bounds that the validator puts on the dimensions by its checks, and so the largest size. */
void learn_limits(struct model *model);
