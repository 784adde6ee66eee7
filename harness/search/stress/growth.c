#include "harness/search/stress/growth.h"

#include "harness/base/notice.h"
#include "harness/base/power_law.h"
#include "harness/judge/problem/judge.h"
#include "harness/search/plan/plan.h"

#include <inttypes.h>
#include <math.h>

enum {
    LEAST_EXPLAINED_SIZE = 64, /* a smaller input is better shrunk, and read */
    FIRST_SIZE = 8,
    MOST_POINTS = 128,
    FITTED_POINTS = 3,
};

static const double least_exponent = 0.3;
static const double least_step = 1.2;                             /* from one size to the next */
static const double measurable_share = 0.005, enough_share = 0.2; /* of the time limit */

/* An input that is made for the report should take about twice the limit, and is kept only if it takes
 * clearly more. */
static const double witness_factor = 2, witness_patience = 1.3;

bool growth_fit(const struct growth_point *points, size_t count, double limit, struct growth *growth)
{
    size_t first = count;
    while (first > 0 && count - first < FITTED_POINTS &&
           points[first - 1].seconds >= measurable_share * limit)
        first--;
    if (count - first < 2)
        return false;
    const struct growth_point low = points[first];
    const struct growth_point high = points[count - 1];
    growth->exponent = power_law_between((double)low.size, low.seconds, (double)high.size, high.seconds);
    if (growth->exponent < least_exponent)
        return false;
    const double size = (double)high.size * pow(limit / high.seconds, 1 / growth->exponent);
    growth->size_at_limit = (int64_t)fmin(size, 1e18);
    return true;
}

struct measurement {
    struct solution *solution;
    struct plan plan;
    struct request request; /* these three are of the last run */
    struct testcase testcase;
    struct outcome outcome;
};

static bool run_at(struct measurement *measurement, const struct family *family, int64_t size,
                   double patience)
{
    struct error ignored;
    measurement->request = plan_request(&measurement->plan, family, size, 0);
    notice(NOTICE_PROGRESS, "timing %s at size %" PRId64, solution_name(measurement->solution), size);
    return judge_generate(&measurement->request, &measurement->testcase, NULL, &ignored) == CHECK_YES &&
           solution_judge(measurement->solution, &measurement->testcase, START_PLAIN, patience,
                          &measurement->outcome, &ignored);
}

/* The size to time next, below `too_slow`; or 0 if there is none left. Sizes grow fourfold until the time can
 * be measured, and then twofold. A step that would be too slow is halved on the log scale. */
static int64_t next_size(struct growth_point last, int64_t too_slow, double limit)
{
    const int factor = last.seconds < measurable_share * limit / 4 ? 4 : 2;
    if (last.size < too_slow / factor)
        return last.size * factor;
    const double between = sqrt((double)last.size * (double)too_slow);
    return between > least_step * (double)last.size ? (int64_t)between : 0;
}

static int compare_sizes(const void *one, const void *other)
{
    const struct growth_point *a = one;
    const struct growth_point *b = other;
    return (a->size > b->size) - (a->size < b->size);
}

/* Times growing inputs until one takes a good part of the limit. If that is the only one that can be
 * measured, a smaller one is added. */
static bool measure(struct measurement *measurement, const struct family *family, int64_t too_slow,
                    struct growth *growth)
{
    const double limit = measurement->solution->limits.seconds;
    struct growth_point points[MOST_POINTS];
    size_t count = 0;
    double start_up = INFINITY;
    int timeouts = 0;
    int64_t size = MAX(measurement->plan.sizes.low, FIRST_SIZE);
    while (size >= MAX(measurement->plan.sizes.low, 1) && size < too_slow && count < MOST_POINTS &&
           run_at(measurement, family, size, 1)) {
        if (measurement->outcome.verdict == VERDICT_AC) {
            start_up = fmin(start_up, measurement->outcome.cpu_seconds);
            points[count++] =
                (struct growth_point){.size = size, .seconds = measurement->outcome.cpu_seconds - start_up};
            qsort(points, count, sizeof *points, compare_sizes);
        } else if (measurement->outcome.verdict == VERDICT_TLE && count > 0 && timeouts++ == 0) {
            too_slow = size;
        } else {
            break;
        }
        const struct growth_point last = points[count - 1];
        if (last.seconds < enough_share * limit)
            size = next_size(last, too_slow, limit);
        else if (size == last.size && !growth_fit(points, count, limit - start_up, growth))
            size = size / 3 * 2;
        else
            break;
    }
    return growth_fit(points, count, limit - start_up, growth);
}

static bool times_out_at(struct measurement *measurement, const struct family *family, int64_t size,
                         double patience)
{
    return run_at(measurement, family, size, patience) && measurement->outcome.verdict == VERDICT_TLE;
}

/* Replaces the result's input with one of that family, which `gauntlet gen` can make. */
static bool find_witness(struct result *result, struct measurement *measurement, const struct growth *growth)
{
    const int64_t failing_size = result->request.size;
    const double size = (double)growth->size_at_limit * pow(witness_factor, 1 / growth->exponent);
    const bool has_smaller = size < (double)failing_size &&
                             times_out_at(measurement, growth->family, (int64_t)size, witness_patience);
    if (!has_smaller && !times_out_at(measurement, growth->family, failing_size, 1))
        return false;
    outcome_set(&measurement->outcome, VERDICT_TLE, "used more than %g s of CPU time",
                result->solution->limits.seconds);
    result_record(result, &measurement->testcase, &measurement->outcome, false);
    result->request = measurement->request;
    result->gen_makes_input = measurement->request.cap == 0;
    return true;
}

static bool explain_with(struct result *result, struct measurement *measurement, const struct family *family)
{
    const int64_t failing_size = result->request.size;
    struct growth growth = {.family = family};
    if (!measure(measurement, family, failing_size, &growth) || growth.size_at_limit / 2 > failing_size)
        return false;
    growth.size_at_limit = MIN(growth.size_at_limit, failing_size);
    const bool has_witness = result->gen_makes_input && family == result->family;
    if (!has_witness && !find_witness(result, measurement, &growth))
        return false;
    result->growth = growth;
    return true;
}

bool growth_explain(struct result *result, uint64_t seed)
{
    const struct problem *problem = result->solution->problem;
    const struct family *family = result->request.family;
    const bool used_its_time = result->outcome.cpu_seconds >= result->solution->limits.seconds;
    if (result->outcome.verdict != VERDICT_TLE || !used_its_time || !family || !family_heeds_size(family) ||
        result->request.size < LEAST_EXPLAINED_SIZE)
        return false;
    struct measurement measurement = {
        .solution = result->solution, .plan = plan_default(problem, seed), .outcome = outcome_new()};
    measurement.plan.cap = result->request.cap;
    measurement.plan.named = result->request.named;
    testcase_init(&measurement.testcase, problem);

    /* A family that varies much from seed to seed may hide the growth, which the broadest one then shows. */
    const struct family *broadest = problem->families.items;
    bool is_explained = explain_with(result, &measurement, family);
    if (!is_explained && family != broadest && family_heeds_size(broadest))
        is_explained = explain_with(result, &measurement, broadest);
    notice_clear_progress();
    testcase_free(&measurement.testcase);
    outcome_free(&measurement.outcome);
    return is_explained;
}
