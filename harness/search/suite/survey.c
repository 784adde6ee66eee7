#include "harness/search/suite/survey.h"

#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/interactor.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/stored/test_load.h"

#include <math.h>

struct candidate candidate_generated(const struct plan *plan, size_t family, int64_t size)
{
    return (struct candidate){.request = plan_request(plan, &plan->families[family], size, 0)};
}

enum check_result candidate_make(struct gatherer *gatherer, const struct candidate *candidate)
{
    struct testcase *testcase = &gatherer->testcase;
    if (!candidate->file)
        return judge_generate(&candidate->request, testcase, NULL, gatherer->error);
    return test_file_load_own(candidate->file, testcase, gatherer->error);
}

/* An interactor needs no answer but the one that is stored, and a checker only the report on the reference.
 * An input on which that fails is refused. */
static enum check_result ask_reference(struct gatherer *gatherer)
{
    struct testcase *testcase = &gatherer->testcase;
    const struct problem *problem = testcase->problem;
    if (testcase->has_answer)
        return CHECK_YES;
    g_string_truncate(testcase->answer, 0);
    if (!problem->reference && problem->record->checker.needs_answer) {
        error_set(gatherer->error, "the checker needs an answer; name a right solution with --oracle");
        return CHECK_ERROR;
    }
    if (!problem->reference)
        return CHECK_YES;
    AUTO(outcome) outcome = outcome_new();
    GString *report = problem->checkers->len > 0 ? testcase->answer : NULL;
    const enum check_result passed =
        interactor_hear_reference(testcase, START_PLAIN, &outcome, report, gatherer->error);
    gatherer->was_refused = passed == CHECK_NO;
    return passed;
}

enum check_result gatherer_ask_oracle(struct gatherer *gatherer, const struct family *family)
{
    struct testcase *testcase = &gatherer->testcase;
    if (testcase->problem->interactor)
        return ask_reference(gatherer);
    if (!testcase->answer_is_oracles)
        testcase->has_answer = false;
    const enum reply reply = family ? oracle_ask(testcase, family, INFINITY, gatherer->error)
                                    : oracle_insist(testcase, gatherer->error);
    bool has_changed;
    if (reply == REPLY_ERROR || !oracle_confirm(testcase, &has_changed, gatherer->error) ||
        vouch_for_answer(testcase, NULL, NULL, gatherer->error) == TRUST_DISPUTED)
        return CHECK_ERROR;
    gatherer->was_refused = reply == REPLY_REFUSAL;
    return testcase->has_answer ? CHECK_YES : CHECK_NO;
}

bool gatherer_needs_timing(const struct gatherer *gatherer, size_t solution)
{
    const struct result *result = &gatherer->suite->solutions.results[solution];
    if (gatherer->is_out_of_resources[solution])
        return false;
    return !result_failed(result) || is_out_of_resources(result->outcome.verdict);
}

/* The search may have missed a wrong answer that a candidate shows. That is then shrunk like any other. */
static bool time_solution(struct gatherer *gatherer, struct candidate *candidate, size_t index)
{
    struct suite *suite = gatherer->suite;
    struct result *result = &suite->solutions.results[index];
    struct verdict_cell *cell = &candidate->cells[index];
    if (!verdict_cell_run(cell, result->solution, &gatherer->testcase, gatherer->error))
        return false;
    gatherer->is_out_of_resources[index] = is_out_of_resources(cell->verdict);
    if (!verdict_cell_failed(cell) || is_out_of_resources(cell->verdict) || result_failed(result))
        return true;
    AUTO(outcome) outcome = outcome_new();
    if (!stress_once(result, &gatherer->testcase, candidate_name(candidate), START_PLAIN, &outcome,
                     gatherer->error))
        return false;
    stress_conclude(result, suite->plan.seed, &suite->options);
    return true;
}

/* Whether the search left some solution that still passes unchecked on the largest input of this family. */
static bool needs_answer(struct gatherer *gatherer, const struct family *family)
{
    const struct suite *suite = gatherer->suite;
    const struct problem *problem = suite->plan.problem;
    if (!oracle_can_answer(&gatherer->testcase, family, INFINITY))
        return false;
    for (size_t i = 0; i < suite->solutions.count; i++) {
        const struct skipped_cases *skipped = &suite->solutions.results[i].skipped;
        const bool is_unchecked =
            (skipped->left_out | skipped->unchecked) & problem_family_bit(problem, family);
        if (is_unchecked && !result_failed(&suite->solutions.results[i]))
            return true;
    }
    return false;
}

static bool survey_candidate(struct gatherer *gatherer, struct candidate *candidate)
{
    const struct family *family = candidate->request.family;
    notice(NOTICE_PROGRESS, "trying %s", candidate_name(candidate));
    const enum check_result made = candidate_make(gatherer, candidate);
    candidate->size = made == CHECK_YES ? testcase_size(&gatherer->testcase) : -1;
    if (made != CHECK_YES || !candidate->is_timed)
        return made != CHECK_ERROR;

    if (family && needs_answer(gatherer, family) && gatherer_ask_oracle(gatherer, family) == CHECK_ERROR)
        return false;
    for (size_t i = 0; i < gatherer->suite->solutions.count; i++)
        if (gatherer_needs_timing(gatherer, i) && !time_solution(gatherer, candidate, i))
            return false;
    return true;
}

static void list_candidates(struct gatherer *gatherer)
{
    const struct plan *plan = &gatherer->suite->plan;
    for (size_t i = 0; i < plan->family_count; i++) {
        const struct candidate least = candidate_generated(plan, i, plan->sizes.low);
        if (!plan->families[i].is_hack)
            g_array_append_val(gatherer->candidates, least);
    }
    for (size_t i = 0; i < plan->family_count; i++) {
        struct candidate largest = candidate_generated(plan, i, plan->sizes.high);
        largest.is_timed = true;
        g_array_append_val(gatherer->candidates, largest);
    }
    for (size_t i = 0; i < test_files_count(&plan->problem->samples); i++) {
        const struct candidate stored = {.file = test_files_at(&plan->problem->samples, i), .is_timed = true};
        g_array_append_val(gatherer->candidates, stored);
    }
}

bool survey_run(struct gatherer *gatherer)
{
    list_candidates(gatherer);
    for (size_t i = 0; i < gatherer->candidates->len; i++)
        if (interrupted() || !survey_candidate(gatherer, candidate_at(gatherer, i)))
            return false;
    return true;
}
