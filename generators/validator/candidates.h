/* The rules that might make a failing check hold. */
#pragma once

#include "generators/validator/model.h"

/* A site's rule, with one thing changed. */
struct candidate {
    size_t site;
    struct rule rule;
};

/* Lists candidates for a failure of the trace, those that rule out the fewest inputs first. */
GArray *candidates_list(const struct model *model, const struct trace *trace, const struct failure *failure);
