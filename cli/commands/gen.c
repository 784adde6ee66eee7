#include "cli/scope.h"
#include "harness/problem/judge.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "harness/support/path.h"
#include "reports/console.h"

#include <inttypes.h>

enum { MOST_JSON_BYTES = 256 << 20 };

/* The name says all that decides the input, so the same command writes the same files. */
static char *save(const char *folder, const struct plan *plan, uint64_t k, const struct text *input,
                  struct error *error)
{
    char *family = path_stem(plan->families->name);
    char *path = NULL;
    bool is_ours = false;
    for (int turn = 0, ok = folder_make(folder, error); ok && !is_ours; turn++) {
        free(path);
        path = string_printf("%s/%s-%" PRId64 "-%" PRIu64 "-%03" PRIu64 "%s%.0d.in", folder, family,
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
    const struct text *input = testcase_text(testcase);
    char *path = options->out ? save(options->out, plan, k, input, &invocation->breakdown.error) : NULL;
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
    struct error *error = &invocation->breakdown.error;
    struct testcase testcase;
    testcase_init(&testcase, plan->problem);
    bool ok = true;
    size_t bytes = 0;
    for (uint64_t k = 0; k < MAX(options->count, 1) && ok && !interrupted() && console_flush() == 0; k++) {
        const struct ticket ticket = plan_case(plan, k);
        uint64_t refusals = 0;
        const enum ruling ruling = judge_generate(&ticket.request, &testcase, &refusals, error);
        if (ruling == RULING_NO)
            error_prefix(error, "none of %" PRIu64 " draws from the format was valid; for the last, ",
                         refusals);
        ok = ruling == RULING_YES ? emit(invocation, plan, k, &testcase)
                                  : breakdown_blame(&invocation->breakdown, &testcase);
        if (ok && options->json && !options->out && (bytes += testcase.text.length) > MOST_JSON_BYTES)
            ok = fail(error, "that is more than %d MB of JSON; write the inputs to files with --out",
                      MOST_JSON_BYTES >> 20);
    }
    testcase_free(&testcase);
    return ok;
}

static bool plan_and_generate(struct invocation *invocation, const struct subjects *subjects)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->breakdown.error;
    const struct problem *problem = subjects->items;
    if (subjects->operand_count > 0)
        return fail(error, "gen takes only a problem, and not \"%s\"", subjects->operands[0]);
    if (problem->families.count == 0)
        return fail(error, "%s has no format and no generator", problem->name);
    const bool is_drawn = !options->has_seed;
    scope_seed(invocation);
    struct plan plan;
    if (!scope_plan(options, subjects, problem, &plan, error) ||
        !scope_narrow(options, subjects, &plan, error))
        return false;
    if (is_drawn && !options->json)
        notice(NOTICE_NOTE, "the seed is %" PRIu64, plan.seed);
    plan = plan_of_one(&plan, plan.families, plan.sizes.high);
    return generate(invocation, &plan);
}

bool command_gen(struct invocation *invocation)
{
    struct subjects subjects = {0};
    const bool ok = subjects_open(&subjects, &invocation->options, PROBLEM_REQUIRED,
                                  ROLE_GENERATORS | ROLE_VALIDATOR, &invocation->breakdown.error) &&
                    plan_and_generate(invocation, &subjects);
    subjects_free(&subjects);
    return ok;
}
