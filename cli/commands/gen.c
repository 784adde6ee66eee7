#include "cli/plan_options.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/path.h"
#include "harness/judge/problem/judge.h"
#include "reports/console.h"

#include <inttypes.h>

enum { MOST_JSON_BYTES = 256 << 20 };

static struct request request_of(const struct plan *plan, uint64_t k)
{
    return plan_request(plan, plan->families, plan->sizes.high, k);
}

/* The name says all that decides the input, so the same command writes the same files. */
static char *save(const char *folder, const struct plan *plan, uint64_t k, const GString *input,
                  struct error *error)
{
    if (!folder_make(folder, error))
        return NULL;
    g_autofree char *family = path_stem(plan->families->name);
    g_autofree char *stem = g_strdup_printf("%s/%s-%" PRId64 "-%" PRIu64 "-%03" PRIu64, folder, family,
                                            request_of(plan, k).size, plan->seed, k + 1);
    for (int clashes = 0;; clashes++) {
        g_autofree char *path =
            clashes ? g_strdup_printf("%s-%d.in", stem, clashes) : g_strdup_printf("%s.in", stem);
        bool holds_input;
        if (!file_write_new(path, input, &holds_input, error))
            return NULL;
        if (holds_input)
            return g_steal_pointer(&path);
    }
}

static bool emit(struct invocation *invocation, const struct plan *plan, uint64_t k,
                 struct testcase *testcase)
{
    const struct options *options = &invocation->options;
    const GString *input = testcase_text(testcase);
    char *path = options->out ? save(options->out, plan, k, input, &invocation->harness_error.error) : NULL;
    if (options->out && !path)
        return false;
    if (options->json) {
        json_t *row = json_add_row(invocation->json, "results");
        json_put_string(row, "problem", plan->problem->name);
        json_put_string(row, "family", plan->families->name);
        json_put_count(row, "size", (uint64_t)testcase_size(testcase));
        json_put_string(row, "saved", path);
        if (!path)
            json_put_text(row, "input", input, SIZE_MAX);
    } else if (path) {
        console_line("%s", path);
    } else {
        console_data(input);
    }
    free(path);
    return true;
}

static bool make_input(const struct plan *plan, uint64_t k, struct testcase *testcase,
                       struct harness_error *harness_error)
{
    const struct request request = request_of(plan, k);
    uint64_t refusals = 0;
    const enum check_result made = judge_generate(&request, testcase, &refusals, &harness_error->error);
    if (made == CHECK_YES)
        return true;
    if (made == CHECK_NO)
        error_prefix(&harness_error->error, "none of %" PRIu64 " draws was valid; for the last, ", refusals);
    return harness_error_blame_input(harness_error, testcase);
}

static bool generate(struct invocation *invocation, const struct plan *plan)
{
    const struct options *options = &invocation->options;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, plan->problem);
    size_t bytes = 0;
    for (uint64_t k = 0; k < MAX(options->count, 1) && !interrupted() && console_flush() == 0; k++) {
        if (!make_input(plan, k, &testcase, &invocation->harness_error))
            return false;
        if (!emit(invocation, plan, k, &testcase))
            return false;
        bytes += testcase.text->len;
        if (options->json && !options->out && bytes > MOST_JSON_BYTES)
            return fail(&invocation->harness_error.error,
                        "that is more than %d MB of JSON; write the inputs to files with --out",
                        MOST_JSON_BYTES >> 20);
    }
    return true;
}

static bool plan_and_generate(struct invocation *invocation, const struct problem_set *problems)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    const struct problem *problem = problems->items;
    if (problems->operand_count > 0)
        return fail(error, "gen takes only a problem, and not \"%s\"", problems->operands[0]);
    if (problem->families.count == 0)
        return fail(error, "%s has no format and no generator", problem->name);
    const bool is_drawn = !options->has_seed;
    plan_options_seed(invocation);
    struct plan plan;
    if (!plan_options_start(options, problems, problem, &plan, error) ||
        !plan_options_narrow(options, problems, &plan, error))
        return false;
    if (is_drawn && !options->json)
        notice(NOTICE_NOTE, "the seed is %" PRIu64, plan.seed);
    return generate(invocation, &plan);
}

bool command_gen(struct invocation *invocation)
{
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED, ROLE_GENERATORS | ROLE_VALIDATOR,
                          &invocation->harness_error.error))
        return false;
    return plan_and_generate(invocation, &problems);
}
