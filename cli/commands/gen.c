#include "cli/plan_options.h"
#include "harness/problem/judge.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "harness/support/path.h"
#include "reports/console.h"

#include <inttypes.h>

enum { MOST_JSON_BYTES = 256 << 20 };

/* The name says all that decides the input, so the same command writes the same files. */
static char *save(const char *folder, const struct plan *plan, uint64_t k, const GString *input,
                  struct error *error)
{
    char *family = path_stem(plan->families->name);
    char *path = NULL;
    bool is_ours = false;
    for (int turn = 0, ok = folder_make(folder, error); ok && !is_ours; turn++) {
        free(path);
        path = g_strdup_printf("%s/%s-%" PRId64 "-%" PRIu64 "-%03" PRIu64 "%s%.0d.in", folder, family,
                               plan->sizes.high, plan->seed, k + 1, turn ? "-" : "", turn);
        ok = file_write_new(path, input, &is_ours, error);
    }
    free(family);
    if (is_ours)
        return path;
    free(path);
    return NULL;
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

static bool generate(struct invocation *invocation, const struct plan *plan)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    struct testcase testcase;
    testcase_init(&testcase, plan->problem);
    bool ok = true;
    size_t bytes = 0;
    for (uint64_t k = 0; k < MAX(options->count, 1) && ok && !interrupted() && console_flush() == 0; k++) {
        const struct case_spec spec = plan_case(plan, k);
        uint64_t refusals = 0;
        const enum check_result checked = judge_generate(&spec.request, &testcase, &refusals, error);
        if (checked == CHECK_NO)
            error_prefix(error, "none of %" PRIu64 " draws from the format was valid; for the last, ",
                         refusals);
        ok = checked == CHECK_YES ? emit(invocation, plan, k, &testcase)
                                  : harness_error_blame_input(&invocation->harness_error, &testcase);
        if (ok && options->json && !options->out && (bytes += testcase.text->len) > MOST_JSON_BYTES)
            ok = fail(error, "that is more than %d MB of JSON; write the inputs to files with --out",
                      MOST_JSON_BYTES >> 20);
    }
    testcase_free(&testcase);
    return ok;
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
    plan = plan_of_one(&plan, plan.families, plan.sizes.high);
    return generate(invocation, &plan);
}

bool command_gen(struct invocation *invocation)
{
    struct problem_set problems = {0};
    const bool ok = problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED,
                                     ROLE_GENERATORS | ROLE_VALIDATOR, &invocation->harness_error.error) &&
                    plan_and_generate(invocation, &problems);
    problem_set_free(&problems);
    return ok;
}
