#include "cli/entrants.h"
#include "cli/scope.h"
#include "harness/support/interrupt.h"
#include "reports/console.h"

#include <inttypes.h>

enum { USUAL_SECONDS = 10 };

static bool plan_exhaustive(const struct options *options, struct plan *plan, struct error *error)
{
    if (!plan->problem->enumerate)
        return fail(error, "--exhaustive needs a format, to know what the inputs are");
    if (options->families.count > 0 || options->named.count > 0)
        return fail(error, "--exhaustive tries every input, so it takes no --family and no size by name");
    if (!options->max_size)
        plan->sizes.high = plan->sizes.low;
    plan->is_exhaustive = true;
    return true;
}

static bool make_plan(const struct options *options, const struct subjects *subjects,
                      const struct problem *problem, struct plan *plan, struct error *error)
{
    if (!scope_plan(options, subjects, problem, plan, error) ||
        !scope_narrow(options, subjects, plan, error) ||
        (options->exhaustive && !plan_exhaustive(options, plan, error)))
        return false;
    if (problem->families.count == 0 && problem->samples.count == 0)
        return fail(error, "there are no inputs to try: give --format or --generator");
    const double usual = options->cases || options->exhaustive ? 0 : USUAL_SECONDS;
    plan->seconds = (options->seconds > 0 ? options->seconds : usual) / (double)subjects->count;
    plan->cases = options->cases;
    if (options->shards) {
        plan->shard = (unsigned)options->shard - 1;
        plan->shards = (unsigned)options->shards;
    }
    plan_finish(plan);
    return true;
}

static bool stress_problem(struct invocation *invocation, const struct subjects *subjects,
                           const struct problem *problem)
{
    const struct options *options = &invocation->options;
    struct stress_options manner = scope_stress_options(options);
    manner.skips_stored = options->families.count > 0 || options->size_count > 0 ||
                          options->named.count > 0 || options->exhaustive;
    struct plan plan;
    struct entrants entrants = {0};
    bool ok = make_plan(options, subjects, problem, &plan, &invocation->breakdown.error) &&
              entrants_open(&entrants, invocation, problem, subjects->operands, subjects->operand_count);
    if (ok && !options->json)
        console_line("%s, seed %" PRIu64, problem->title, plan.seed);
    ok = ok && stress(&plan, &manner, entrants.results, entrants.count, &invocation->breakdown);
    for (size_t i = 0; i < entrants.count && ok; i++)
        entrants_report(invocation, &entrants.results[i], &plan, "results");
    entrants_close(&entrants);
    return ok;
}

bool command_stress(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->breakdown.error;
    if (options->shards && !options->has_seed)
        return fail(error, "--shard needs --seed, so that all the parts are of the same run");
    scope_seed(invocation);
    json_list(invocation->json, "results");
    json_list(invocation->json, "skipped");
    struct subjects subjects = {0};
    bool ok = subjects_open(&subjects, options, PROBLEM_OR_ALL, ROLE_ALL, error);
    for (size_t i = 0; i < subjects.count && ok && !interrupted(); i++)
        ok = scope_leaves_out(options, &subjects, &subjects.items[i]) ||
             stress_problem(invocation, &subjects, &subjects.items[i]);
    subjects_free(&subjects);
    return ok;
}
