#include "harness/search/stress/sanitize.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/solution/solution_sanitized.h"
#include "harness/judge/stored/test_load.h"

enum {
    LEAST_SMALL_CASES = 10,
    MOST_SMALL_CASES = 100,
    SMALL_SIZES = 8,
    LEAST_LARGE_CASES = 2,
    MOST_LARGE_CASES = 5,
    EXCUSE_SIZES = 4,
    EXCUSE_FAMILIES = 3,
};
static const double answer_seconds = 0.5, late_answer_seconds = 0.03;

/* The least numbers of cases are run even past the deadline, as the build may have used up the time; but for
 * no longer than this. */
static const double overtime_seconds = 0.5;

/* The families that overflow most, by the ends of their names. Any others follow them. */
static const char *const favourites[] = {"maximum", "random", "minimum", "path", "extremes", "sorted"};

struct inspection {
    const struct plan *plan;
    struct result *result;
    struct solution *sanitized;
    struct testcase testcase; /* the latest draw */
    struct outcome outcome;
    double deadline;
    bool is_stuck; /* the build cannot be run, and `error` says why */
    struct error error;
};

static size_t preference(const struct family *family)
{
    size_t rank = 0;
    while (rank < COUNT(favourites) && !g_str_has_suffix(family->name, favourites[rank]))
        rank++;
    return rank;
}

/* Takes the most promising family out of the set, and returns its position in the plan. */
static size_t take_best(const struct plan *plan, family_set *candidates)
{
    size_t best = plan->family_count;
    for (size_t i = 0; i < plan->family_count; i++) {
        const struct family *family = &plan->families[i];
        if (!(*candidates & problem_family_bit(plan->problem, family)))
            continue;
        if (best == plan->family_count || preference(family) < preference(&plan->families[best]))
            best = i;
    }
    g_assert(best < plan->family_count);
    *candidates &= ~problem_family_bit(plan->problem, &plan->families[best]);
    return best;
}

/* Whether the usual build's answer is checked and right, and the line objects all the same. An oracle that
 * overflows in the same way proves nothing, so its answer must be vouched for. */
static bool is_harmless_on(struct inspection *inspection, struct testcase *testcase,
                           const struct family *family, const char *line)
{
    AUTO(outcome) outcome = outcome_new();
    struct error ignored;
    oracle_ask(testcase, family, answer_seconds, &ignored);
    if (!solution_judge(inspection->result->solution, testcase, START_WARM, 1, &outcome, &ignored))
        return false;
    return outcome.verdict == VERDICT_AC && testcase_is_checked(testcase) &&
           sanitized_objects_to(inspection->sanitized, testcase, line) &&
           vouch_for_answer(testcase, NULL, NULL, &ignored) == TRUST_BELIEVED;
}

/* Looks at the largest sizes that were checked, where the line is most likely to object. */
static bool is_harmless_elsewhere(struct inspection *inspection, const struct family *family,
                                  const char *line)
{
    const struct plan *plan = inspection->plan;
    const struct pass_stats stats = result_main_stats(inspection->result);
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, plan->problem);
    struct error ignored;
    for (int halvings = 0; halvings < EXCUSE_SIZES && stats.answered > 0; halvings++) {
        for (size_t i = 0; i < MIN(EXCUSE_FAMILIES, plan->family_count); i++) {
            const struct family *other = i == 0 && family ? family : plan_ordinary_family(plan, i - (i > 0));
            const struct request request =
                plan_request(plan, other, range_clamp(plan->sizes, stats.answered_sizes.high >> halvings), 0);
            if (judge_generate(&request, &testcase, NULL, &ignored) == CHECK_YES &&
                is_harmless_on(inspection, &testcase, other, line))
                return true;
        }
    }
    return false;
}

static bool is_over(const struct inspection *inspection)
{
    return inspection->is_stuck || result_failed(inspection->result) || interrupted();
}

/* Runs the input until it passes, or fails for a reason that has no excuse. */
static void try_input(struct inspection *inspection, struct testcase *testcase, const struct family *family)
{
    notice(NOTICE_PROGRESS, "running %s with the sanitizers", solution_name(inspection->sanitized));
    for (;;) {
        enum repetition repetition;
        inspection->is_stuck = !solution_try(inspection->sanitized, testcase, START_WARM,
                                             &inspection->outcome, &repetition, &inspection->error);
        if (inspection->is_stuck || inspection->outcome.verdict == VERDICT_AC)
            return;
        const struct objection objection = sanitized_objection(inspection->sanitized, &inspection->outcome);
        const bool is_excused = *objection.cause && !objection.is_crash &&
                                (is_harmless_on(inspection, testcase, family, objection.line) ||
                                 is_harmless_elsewhere(inspection, family, objection.line));
        if (!is_excused) {
            sanitized_seek(inspection->sanitized, objection.line);
            result_record(inspection->result, testcase, &inspection->outcome, repetition == FLAKY);
            inspection->result->family = family;
            return;
        }
        sanitized_excuse(inspection->sanitized, objection.line);
    }
}

/* The oracle is asked even about a large case, where it can be: it may refuse the input. */
static void try_case(struct inspection *inspection, const struct request *request)
{
    const struct family *family = request->family;
    struct error ignored;
    if (judge_generate(request, &inspection->testcase, NULL, &ignored) != CHECK_YES)
        return;
    const double seconds = CLAMP(inspection->deadline - clock_now(), late_answer_seconds, answer_seconds);
    const enum reply reply = oracle_ask(&inspection->testcase, family, seconds, &ignored);
    if (reply == REPLY_ANSWER || reply == REPLY_NONE)
        try_input(inspection, &inspection->testcase, family);
}

/* A package's secret tests are many and long, and a program that prints a test would be built again. */
static bool try_stored(void *data, const struct test_file *file, struct testcase *testcase)
{
    struct inspection *inspection = data;
    struct error ignored;
    if (is_over(inspection) || file->is_secret || file->kind == TEST_PROGRAM ||
        test_file_load_own(file, testcase, &ignored) != CHECK_YES)
        return true;
    oracle_ask(testcase, NULL, answer_seconds, &ignored);
    try_input(inspection, testcase, NULL);
    if (result_failed(inspection->result))
        inspection->result->origin = g_strdup(file->path);
    return true;
}

static void try_small_cases(struct inspection *inspection, double deadline)
{
    const struct plan *plan = inspection->plan;
    const uint64_t cases = plan->cases > 0 ? MIN(plan->cases, MOST_SMALL_CASES) : MOST_SMALL_CASES;
    const double last_call = MAX(deadline, clock_now() + overtime_seconds);
    for (uint64_t i = 0;
         i < cases && !is_over(inspection) && clock_now() < (i < LEAST_SMALL_CASES ? last_call : deadline);
         i++) {
        struct rng rng = rng_stream(~plan->seed, i);
        const int64_t size =
            range_clamp(plan->sizes, (wide_int)plan->sizes.low + rng_int(&rng, 0, SMALL_SIZES));
        struct request request = plan_request(plan, plan_ordinary_family(plan, i), size, i);
        request.is_exact = plan->sizes.low == plan->sizes.high || rng_one_in(&rng, 2);
        try_case(inspection, &request);
    }
}

static void try_large_cases(struct inspection *inspection)
{
    const struct plan *plan = inspection->plan;
    family_set candidates = 0;
    for (size_t i = 0; i < plan->family_count; i++)
        candidates |= problem_family_bit(plan->problem, &plan->families[i]);
    const double last_call = MAX(inspection->deadline, clock_now() + overtime_seconds);
    for (int i = 0; candidates && i < MOST_LARGE_CASES && !is_over(inspection) &&
                    clock_now() < (i < LEAST_LARGE_CASES ? last_call : inspection->deadline);
         i++) {
        const struct request request =
            plan_request(plan, &plan->families[take_best(plan, &candidates)], plan->sizes.high, 0);
        try_case(inspection, &request);
    }
}

void sanitize(const struct plan *plan, struct result *result, const struct test_files *stored,
              double deadline)
{
    struct inspection inspection = {
        .plan = plan, .result = result, .sanitized = g_new0(struct solution, 1), .outcome = outcome_new()};
    testcase_init(&inspection.testcase, plan->problem);
    inspection.is_stuck = !sanitized_open(inspection.sanitized, result->solution, &inspection.error);
    inspection.deadline = deadline;
    test_files_walk(stored, plan->problem, try_stored, &inspection);
    if (plan->family_count > 0) {
        try_small_cases(&inspection, (clock_now() + deadline) / 2);
        try_large_cases(&inspection);
    }
    notice_clear_progress();

    if (inspection.is_stuck && !interrupted())
        result->why_not_sanitized = g_strdup(inspection.error.message);
    if (result_failed(result))
        result->sanitized = g_steal_pointer(&inspection.sanitized);
    else
        solution_close(inspection.sanitized);
    g_free(inspection.sanitized);
    testcase_free(&inspection.testcase);
    outcome_free(&inspection.outcome);
}
