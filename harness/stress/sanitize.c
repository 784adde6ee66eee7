#include "harness/stress/sanitize.h"

#include "harness/problem/failures.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"

enum { MOST_INPUTS = 5 };

/* The families that overflow most, by the ends of their names. Any others follow them. */
static const char *const favourites[] = {"maximum", "random", "minimum", "path", "extremes", "sorted"};

bool sanitize_applies(const struct solution *solution)
{
    const struct program *program = solution->program;
    return program && program->language && program->language->is_c_family && !program->is_sanitized;
}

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

/* The sanitizers' larger frames can overflow a stack that the real build does not. */
static bool is_finding(const struct outcome *outcome)
{
    const char *errors = outcome->errors->str;
    const bool is_sanitizers = strstr(errors, "runtime error: ") ||
                               strstr(errors, "ERROR: AddressSanitizer") || strstr(errors, "Assertion '");
    return outcome->verdict == VERDICT_RE && is_sanitizers && !strstr(errors, "stack-overflow");
}

/* Apart from the failures, which later runs would try first. */
static void record_finding(struct result *result, struct testcase *testcase, const struct family *family,
                           const struct outcome *outcome, const char *out)
{
    g_autofree char *folder = g_build_filename(out, "sanitizer", NULL);
    struct error error;
    result->sanitizer.message =
        g_strdup_printf("%s, on the largest %s input", outcome->message, family->name);
    result->sanitizer.saved = failures_save(testcase->problem, folder, testcase_text(testcase), NULL, &error);
    if (!result->sanitizer.saved)
        notice(NOTICE_WARNING, "the input was not saved: %s", error.message);
}

static bool run_inputs(const struct plan *plan, struct result *result, struct solution *sanitized,
                       const char *out, double deadline, struct error *error)
{
    AUTO(testcase) testcase = {0};
    AUTO(outcome) outcome = outcome_new();
    testcase_init(&testcase, plan->problem);
    family_set candidates = result->skipped.unchecked | result->skipped.left_out;
    for (int runs = 0; candidates && runs < MOST_INPUTS && (runs == 0 || clock_now() < deadline);) {
        const struct case_spec spec =
            plan_case(plan, plan_large_case(take_best(plan, &candidates), RUNG_LARGEST));
        notice(NOTICE_PROGRESS, "running %s with the sanitizers on %s", sanitized->name,
               spec.request.family->name);
        if (judge_generate(&spec.request, &testcase, NULL, error) != CHECK_YES)
            continue;
        if (!solution_judge(sanitized, &testcase, START_PLAIN, 1, &outcome, error))
            return false;
        runs++;
        if (is_finding(&outcome)) {
            record_finding(result, &testcase, spec.request.family, &outcome, out);
            break;
        }
    }
    return true;
}

void sanitize_largest(const struct plan *plan, struct result *result, const char *out, double seconds)
{
    const struct solution *solution = result->solution;
    struct solution sanitized;
    struct error error;
    bool ok = solution_open_sanitized(&sanitized, solution, &error);
    if (ok && !g_string_equal(sanitized.program->build.source, solution->program->build.source))
        ok = fail(&error, "it was edited during the run");
    if (ok && sanitized.compile_errors)
        ok = fail(&error, "it does not build with them: %.300s", sanitized.compile_errors->str);
    if (ok)
        ok = run_inputs(plan, result, &sanitized, out, clock_now() + seconds, &error);
    notice_clear_progress();
    if (!ok && !interrupted())
        notice(NOTICE_WARNING, "%s was not run with the sanitizers: %s", solution_name(solution),
               error.message);
    solution_close(&sanitized);
}
