/* One solution's result, for the terminal and as JSON. */
#pragma once

#include "harness/search/plan/plan.h"
#include "harness/search/stress/result.h"
#include "reports/json.h"

/* What a user can type to see a failure again. Either may be NULL. */
struct finding_commands {
    const char *replay;    /* runs the solution on the saved input */
    const char *gen;       /* makes the input */
    bool tests_were_shown; /* by findings_print_test(), so the first failure is not shown again */
};

/* `plan` is that of the search, or NULL if only stored inputs were run. */
void findings_print(struct result *result, const struct plan *plan, const struct finding_commands *commands);
void findings_encode(struct result *result, const struct finding_commands *commands, json_t *row);

/* For a stored test that has failed, or that has no answer. A brief one gives only the cause. */
void findings_print_test(struct testcase *testcase, const struct outcome *outcome, bool is_brief);

/* What both forms say. The caller frees the description. */
char *findings_describe_growth(const struct growth *growth);
extern const char findings_loose_input_note[];
