#include "cli/findings.h"
#include "cli/plan_options.h"
#include "harness/base/interrupt.h"
#include "reports/console.h"

#include <inttypes.h>

enum { USUAL_SECONDS = 10 };

static bool plan_exhaustive(const struct options *options, struct plan *plan, struct error *error)
{
    if (!plan->problem->enumerate)
        return fail(error, "--exhaustive needs a format, to know what the inputs are");
    if (options->families->len > 0 || options->named.count > 0)
        return fail(error, "--exhaustive tries every input, so it takes no --family and no size by name");
    if (!options->max_size)
        plan->sizes.high = plan->sizes.low;
    plan->is_exhaustive = true;
    return true;
}

static bool make_plan(const struct options *options, const struct problem_set *problems,
                      const struct problem *problem, struct plan *plan, struct error *error)
{
    if (!plan_options_start(options, problems, problem, plan, error))
        return false;
    if (!plan_options_narrow(options, problems, plan, error))
        return false;
    if (options->exhaustive && !plan_exhaustive(options, plan, error))
        return false;
    if (problem->families.count == 0 && problem->samples.count == 0)
        return fail(error, "there are no inputs to try: %s",
                    problem->validators->len > 0 ? "this validator needs a sample to start from"
                                                 : "give --format, --generator or --validator");
    const double usual = options->cases || options->exhaustive ? 0 : USUAL_SECONDS;
    plan->seconds = (options->seconds > 0 ? options->seconds : usual) / (double)problems->count;
    plan->cases = options->cases;
    if (options->shards) {
        plan->shard = (unsigned)options->shard - 1;
        plan->shards = (unsigned)options->shards;
    }
    return true;
}

/* After an error of the harness a pass means nothing, but a failure is still a failure. */
static bool stress_solutions(struct invocation *invocation, const struct plan *plan,
                             const struct solution_set *solutions)
{
    const struct options *options = &invocation->options;
    struct stress_options stress_options = plan_options_for_stress(options);
    stress_options.skips_stored = options->families->len > 0 || options->size_count > 0 ||
                                  options->named.count > 0 || options->exhaustive;
    if (!options->json)
        console_line("%s, seed %" PRIu64, plan->problem->title, plan->seed);
    const bool ok =
        stress(plan, &stress_options, solutions->results, solutions->count, &invocation->harness_error);
    for (size_t i = 0; i < solutions->count; i++)
        if (ok || result_failed(&solutions->results[i]))
            report_result(invocation, &solutions->results[i], plan, "results");
    return ok;
}

static bool stress_problem(struct invocation *invocation, const struct problem_set *problems,
                           struct problem *problem)
{
    struct error *error = &invocation->harness_error.error;
    struct plan plan;
    if (!make_plan(&invocation->options, problems, problem, &plan, error))
        return false;
    AUTO(solution_set) solutions = {0};
    if (!solution_set_open(&solutions, problem, problems->operands, problems->operand_count,
                           invocation->skips, error))
        return false;
    return solution_set_choose_rival(&solutions, problem, error) &&
           stress_solutions(invocation, &plan, &solutions);
}

bool command_stress(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (options->shards && !options->has_seed)
        return fail(error, "--shard needs --seed, so that all the parts are of the same run");
    plan_options_seed(invocation);
    json_list(invocation->json, "results");
    json_list(invocation->json, "skipped");
    struct problem_set problems = {0};
    bool ok = problem_set_open(&problems, options, PROBLEM_OR_ALL, ROLE_ALL, error);
    for (size_t i = 0; i < problems.count && ok && !interrupted(); i++)
        if (!plan_options_leaves_out(options, &problems, &problems.items[i]))
            ok = stress_problem(invocation, &problems, &problems.items[i]);
    problem_set_free(&problems);
    return ok;
}
