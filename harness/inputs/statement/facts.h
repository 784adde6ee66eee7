/* What is known of a problem that has no folder yet. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/text.h"

/* Get it from problem_facts_new(). What is not known stays 0. */
struct problem_facts {
    const char *title, *judge; /* borrowed */
    double seconds, megabytes, tolerance;
    bool ignores_case;
    bool has_many_answers;       /* so only a checker can judge */
    bool is_interactive;         /* so its samples are conversations, and no tests */
    GPtrArray *inputs, *answers; /* of the samples, as GStrings; further inputs are in the folder already */
    GString *format;
};

struct problem_facts problem_facts_new(void);
void problem_facts_free(struct problem_facts *facts);

/* Adds copies, with plain line endings. The input gets plain spaces too, as a draft needs. */
void problem_facts_add_sample(struct problem_facts *facts, const char *input, const char *answer);

/* Sets the format to a draft from the inputs alone. */
bool problem_facts_draft(struct problem_facts *facts, struct error *error);
