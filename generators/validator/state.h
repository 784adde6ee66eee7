/* What a problem keeps in its `inputs_data`, once it has families from its validator. */
#pragma once

#include "generators/probe/drafted.h"
#include "generators/validator/model.h"
#include "harness/judge/problem/testcase.h"

struct validator_state {
    struct input_kind kind; /* which the problem points to */
    GPtrArray *family_names;
    GPtrArray *samples; /* of GString: short inputs that the validator accepts */
    struct drafts drafts;
    /* Both are NULL if the validator cannot be run backwards. */
    struct program *program;
    struct model *model;
};

static inline struct validator_state *validator_state_of(const struct problem *problem)
{
    return problem->inputs_data;
}

/* families.c: those that suit the model, or those that suit the main draft. */
void validator_add_families(struct problem *problem);
void validator_add_drafted_families(struct problem *problem);
