/* The solutions that a command line names, each with its result. */
#pragma once

#include "cli/subjects.h"

/* Zero-initialise it, and close it even if opening fails. */
struct entrants {
    struct solution *solutions;
    struct result *results;
    size_t count;
};

/* With no names, opens all the problem's variants. One that this processor cannot run is listed as
 * skipped, and it is an error if that leaves none. */
bool entrants_open(struct entrants *entrants, struct invocation *invocation, const struct problem *problem,
                   char *const *names, size_t count);
void entrants_close(struct entrants *entrants);

/* Prints the result, unless JSON is wanted, adds it to the JSON under `key`, and notes a finding. `plan` is
 * as for findings_print(). Returns the row, or NULL if Ctrl-C left it with no verdict. */
json_t *entrants_report(struct invocation *invocation, struct result *result, const struct plan *plan,
                        const char *key);
