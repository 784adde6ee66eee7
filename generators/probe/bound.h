/* The search for a bound. Statements choose round ones, so it tries those first. */
#pragma once

#include "harness/base/base.h"

struct bound_search {
    bool (*accepts)(int64_t value, void *context);
    void *context;
    int direction;     /* 1 for an upper bound, -1 for a lower */
    int64_t farthest;  /* that is tried */
    int64_t precision; /* past this value a try is costly, and two digits of the bound will do; 0 for none */
};

/* The farthest value that is accepted, from one that is known to be. */
int64_t bound_find(const struct bound_search *search, int64_t known);
