/* The rules that a draft could have. */
#pragma once

#include "harness/inputs/draft/draft.h"

/* It names parts by their place in draft_parts(), so that it can be applied to a copy. */
struct draft_rule {
    enum { RULE_FLAG, RULE_CONDITION, RULE_TREE, RULE_GRAPH, RULE_EDGE_FLAG } kind;
    size_t part, other;
    const char *text; /* a flag, which "-" takes away; or a condition, without its names */
    bool is_on;
};

/* A rule comes before those that it implies or builds on. All are off. */
GArray *candidates_for(struct part *draft);

/* A copy with the rules that are on; NULL if one of them has nothing to apply to. */
struct part *draft_with_rules(const struct part *draft, const GArray *rules);
