/* A solution's verdict, with its failing input or with what it passed. */
#pragma once

#include "harness/stress/plan.h"
#include "harness/stress/result.h"
#include "reports/json.h"

/* findings.c. `replay` is the command that repeats a failure, or NULL; `plan` is NULL if nothing was
 * searched for. */
void findings_print(struct result *result, const struct plan *plan, const char *replay);

/* findings_json.c: fills in one row of "results". */
void findings_encode(struct result *result, const char *replay, json_t *row);
