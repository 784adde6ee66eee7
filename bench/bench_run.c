#include "bench/bench_run.h"

#include "harness/judge/problem/judge.h"
#include "harness/search/change/change.h"

void bench_run_note_failures(struct bench_run *run)
{
    for (size_t i = 0; i < run->set.solutions; i++) {
        const struct result *result = &run->results[i];
        const bool is_only_slow = run->plan->as_processes && result->outcome.verdict == VERDICT_TLE;
        if (result_failed(result) && !is_only_slow)
            run->set.wrong |= solution_bit(i);
    }
}

enum check_result bench_run_generate(const struct bench_run *run, const struct trial *trial, uint64_t k,
                                     struct testcase *testcase)
{
    const struct request request = plan_request(&run->plan->plan, trial->workload->family, trial->size, k);
    return judge_generate(&request, testcase, NULL, &run->harness_error->error);
}

void bench_run_note_origin(struct bench_run *run, const struct trial *trial, size_t solution)
{
    struct result *result = &run->results[solution];
    result->family = trial->workload->family;
    if (trial->workload->climbed) {
        result->family = change_family(run->plan->plan.problem);
    } else if (!result->family) {
        g_free(result->origin);
        result->origin = g_strdup(trial->workload->name);
    }
    bench_run_note_failures(run);
}
