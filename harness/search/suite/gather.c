/* Collects the inputs that may become tests. The steps, in order:
 *   1. take the samples;
 *   2. make sure that the oracle can answer the largest size, or at least half of that;
 *   3. search for an input that kills each solution, and shrink it;
 *   4. survey the stored tests, and each family at its least and largest size, for the extremes of size, of
 *      time and of the format's bounds. */
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/problem/problem_files.h"
#include "harness/search/stress/evidence.h"
#include "harness/search/suite/survey.h"

#include <inttypes.h>

/* Times are noisy, and the same seed must give the same tests. So an input counts as slow only if it takes
 * long enough to measure, and much longer than the largest test; of inputs about as slow, the first is taken.
 */
static const double measurable_seconds = 0.05;
static const double much_slower = 2;
static const double about_as_slow = 1.5;

static bool has_test(const struct suite *suite, struct testcase *testcase)
{
    for (size_t i = 0; i < suite->tests->len; i++)
        if (g_string_equal(testcase_text(&suite_test_at(suite, i)->testcase), testcase_text(testcase)))
            return true;
    return false;
}

/* Makes a test of the input at hand. NO, after a warning, means that the oracle cannot answer it. */
static enum check_result add_test(struct gatherer *gatherer, const struct family *family,
                                  enum test_purpose purpose, const char *note)
{
    if (has_test(gatherer->suite, &gatherer->testcase))
        return CHECK_YES;
    const enum check_result answered = gatherer_ask_oracle(gatherer, family);
    if (answered == CHECK_NO)
        notice(NOTICE_WARNING, "a test is left out (%s): %s", note, gatherer->error->message);
    if (answered != CHECK_YES)
        return answered;

    struct suite_test *test = g_new0(struct suite_test, 1);
    testcase_init(&test->testcase, gatherer->testcase.problem);
    testcase_copy(&test->testcase, &gatherer->testcase);
    test->purpose = purpose;
    test->note = g_strdup(note);
    g_ptr_array_add(gatherer->suite->tests, test);
    bounds_add(gatherer->suite->bounds, &test->testcase);
    return CHECK_YES;
}

static enum check_result add_candidate(struct gatherer *gatherer, const struct candidate *candidate,
                                       enum test_purpose purpose, const char *reason)
{
    const enum check_result made = candidate_make(gatherer, candidate);
    if (made != CHECK_YES)
        return made;
    g_autofree char *note = g_strdup_printf("%s: %s", reason, candidate_name(candidate));
    return add_test(gatherer, candidate->request.family, purpose, note);
}

static bool is_sample(const struct test_file *file)
{
    return !file->is_secret && !file->is_extra && file->kind != TEST_PROGRAM;
}

static bool add_samples(struct gatherer *gatherer)
{
    const struct test_files *stored = &gatherer->suite->plan.problem->samples;
    for (size_t i = 0; i < test_files_count(stored); i++) {
        const struct candidate sample = {.file = test_files_at(stored, i)};
        if (is_sample(sample.file) &&
            add_candidate(gatherer, &sample, PURPOSE_SAMPLE, "sample") == CHECK_ERROR)
            return false;
    }
    return true;
}

/* NO means that the oracle cannot answer the broadest family at this size. */
static enum check_result try_size(struct gatherer *gatherer, int64_t size)
{
    const struct plan *plan = &gatherer->suite->plan;
    const struct candidate candidate = candidate_generated(plan, plan_leading_family(plan), size);
    const enum check_result made = candidate_make(gatherer, &candidate);
    if (made != CHECK_YES)
        return made == CHECK_NO ? CHECK_YES : CHECK_ERROR;
    const enum check_result answered = gatherer_ask_oracle(gatherer, candidate.request.family);
    return gatherer->was_refused ? CHECK_YES : answered;
}

/* An input with no answer cannot be a test, and a set with no large test lets slow solutions through. To say
 * how far the oracle gets costs one more time-out. */
static bool check_oracles_range(struct gatherer *gatherer)
{
    struct plan *plan = &gatherer->suite->plan;
    enum check_result answered = plan->family_count > 0 ? try_size(gatherer, plan->sizes.high) : CHECK_YES;
    if (answered != CHECK_NO)
        return answered == CHECK_YES;
    g_autofree char *cause = g_strdup(gatherer->error->message);
    int64_t reached = plan->sizes.low;
    for (int64_t next = MAX(2 * reached, 1); next < plan->sizes.high; next *= 2) {
        answered = try_size(gatherer, next);
        if (answered != CHECK_YES)
            break;
        reached = next;
    }
    if (answered == CHECK_ERROR)
        return false;
    if (reached > 0 && reached >= plan->sizes.high / 2) {
        notice(NOTICE_WARNING, "the suite ends at size %" PRId64 " of %" PRId64 ": %s", reached,
               plan->sizes.high, cause);
        plan->sizes.high = plan->cap = reached;
        return true;
    }
    gatherer->testcase.forms = 0; /* no one input is to blame */
    return fail(gatherer->error,
                "no test of the largest size, %" PRId64
                ", can be made: %s; name a faster --oracle, raise --oracle-time-limit, or settle for "
                "--max-size %" PRId64,
                plan->sizes.high, cause, MAX(reached, 1));
}

/* The first of the least or the largest size, or NULL if none is left. */
static struct candidate *find_extreme(const struct gatherer *gatherer, enum test_purpose purpose)
{
    struct candidate *best = NULL;
    for (size_t i = 0; i < gatherer->candidates->len; i++) {
        struct candidate *candidate = candidate_at(gatherer, i);
        if (candidate->size < 0 || (purpose == PURPOSE_LARGEST && !candidate->is_timed))
            continue;
        if (!best || (purpose == PURPOSE_LEAST ? candidate->size < best->size : candidate->size > best->size))
            best = candidate;
    }
    return best;
}

/* Leaves in `*found` the one that became a test, or NULL. */
static bool add_extreme(struct gatherer *gatherer, enum test_purpose purpose, const struct candidate **found)
{
    enum { TRIES = 4 };
    *found = NULL;
    for (int i = 0; i < TRIES && !*found; i++) {
        struct candidate *candidate = find_extreme(gatherer, purpose);
        if (!candidate)
            break;
        const char *reason = purpose == PURPOSE_LEAST ? "least size" : "largest size";
        const enum check_result added = add_candidate(gatherer, candidate, purpose, reason);
        if (added == CHECK_ERROR)
            return false;
        if (added == CHECK_YES)
            *found = candidate;
        else
            candidate->size = -1;
    }
    return true;
}

static const struct candidate *find_exhausting(const struct gatherer *gatherer, size_t solution)
{
    for (size_t i = 0; i < gatherer->candidates->len; i++)
        if (is_out_of_resources(candidate_at(gatherer, i)->cells[solution].verdict))
            return candidate_at(gatherer, i);
    return NULL;
}

/* The least input that is too slow is only just too slow, and would pass on a faster judge. So a time-out,
 * like a full memory, is shown with an input of the largest size where there is one. */
static bool add_killers(struct gatherer *gatherer, size_t solution)
{
    struct result *result = &gatherer->suite->solutions.results[solution];
    g_autofree char *note = g_strdup_printf("kills %s", path_name(solution_name(result->solution)));
    const struct candidate *exhausting = find_exhausting(gatherer, solution);
    const enum check_result added =
        exhausting ? add_candidate(gatherer, exhausting, PURPOSE_KILL, note) : CHECK_NO;
    if (added == CHECK_ERROR)
        return false;
    if (!result->has_input || (added == CHECK_YES && is_out_of_resources(result->outcome.verdict)))
        return true;
    testcase_copy(&gatherer->testcase, &result->testcase);
    return add_test(gatherer, result->family, PURPOSE_KILL, note) != CHECK_ERROR;
}

/* Measures once more, and keeps the lesser time: noise only ever adds. */
static bool measure_again(struct gatherer *gatherer, struct candidate *candidate, size_t solution)
{
    struct verdict_cell again;
    if (candidate_make(gatherer, candidate) != CHECK_YES ||
        !verdict_cell_run(&again, &gatherer->suite->solutions.solutions[solution], &gatherer->testcase,
                          gatherer->error))
        return false;
    candidate->cells[solution].seconds = MIN(candidate->cells[solution].seconds, again.seconds);
    return true;
}

static bool add_slowest(struct gatherer *gatherer, size_t solution, const struct candidate *largest)
{
    if (!gatherer_needs_timing(gatherer, solution))
        return true;
    const double threshold =
        MAX(measurable_seconds, largest ? much_slower * largest->cells[solution].seconds : 0);
    double slowest = 0;
    for (size_t i = 0; i < gatherer->candidates->len; i++) {
        struct candidate *candidate = candidate_at(gatherer, i);
        if (candidate->cells[solution].seconds >= threshold && !measure_again(gatherer, candidate, solution))
            return false;
        slowest = MAX(slowest, candidate->cells[solution].seconds);
    }
    if (slowest < threshold)
        return true;
    size_t first = 0;
    while (candidate_at(gatherer, first)->cells[solution].seconds < slowest / about_as_slow)
        first++;
    const char *name = path_name(solution_name(gatherer->suite->solutions.results[solution].solution));
    g_autofree char *reason = g_strdup_printf("slowest for %s", name);
    return add_candidate(gatherer, candidate_at(gatherer, first), PURPOSE_SLOW, reason) != CHECK_ERROR;
}

/* The least inputs come first among the candidates, so they reach all that they can. */
static bool add_those_that_reach_bounds(struct gatherer *gatherer)
{
    for (size_t i = 0; i < gatherer->candidates->len && gatherer->suite->bounds; i++) {
        const struct candidate *candidate = candidate_at(gatherer, i);
        if (candidate->size < 0)
            continue;
        if (candidate_make(gatherer, candidate) != CHECK_YES)
            return false;
        if (bounds_would_grow(gatherer->suite->bounds, &gatherer->testcase) &&
            add_candidate(gatherer, candidate, PURPOSE_BOUND, "reaches a bound") == CHECK_ERROR)
            return false;
    }
    return true;
}

static bool add_what_the_survey_found(struct gatherer *gatherer)
{
    const struct candidate *least, *largest;
    if (!add_extreme(gatherer, PURPOSE_LEAST, &least) || !add_extreme(gatherer, PURPOSE_LARGEST, &largest))
        return false;
    for (size_t i = 0; i < gatherer->suite->solutions.count; i++)
        if (!add_slowest(gatherer, i, largest))
            return false;
    if (!add_those_that_reach_bounds(gatherer))
        return false;
    /* These come last. One may be dropped again, and so nothing else may count on it. */
    for (size_t i = 0; i < gatherer->suite->solutions.count; i++)
        if (!add_killers(gatherer, i))
            return false;
    return true;
}

static bool search_for_killers(struct suite *suite)
{
    if (suite->solutions.count == 0)
        return true;
    if (!stress(&suite->plan, &suite->options, suite->solutions.results, suite->solutions.count,
                suite->harness_error))
        return false;
    struct plan again = suite->plan;
    again.seed++;
    struct stress_options options = suite->options;
    options.skips_stored = true;
    for (size_t i = 0; i < suite->solutions.count && !interrupted(); i++) {
        const bool is_wanted = suite->searches_twice &&
                               solution_set_is_labelled_wrong(&suite->solutions, i) &&
                               !result_failed(&suite->solutions.results[i]);
        if (is_wanted && !stress(&again, &options, &suite->solutions.results[i], 1, suite->harness_error))
            return false;
    }
    return true;
}

/* Tests that rest on a doubt would wrong somebody. */
static bool check_evidence(const struct suite *suite)
{
    struct harness_error *harness_error = suite->harness_error;
    for (size_t i = 0; i < suite->solutions.count; i++) {
        const struct result *result = &suite->solutions.results[i];
        if (!result_is_undecided(result))
            continue;
        harness_error->has_input = result->doubt.input != NULL;
        if (harness_error->has_input)
            text_copy(harness_error->input, result->doubt.input);
        return fail(&harness_error->error, "no verdict for %s: %s", solution_name(result->solution),
                    result->doubt.message);
    }
    return evidence_check_problem(suite->plan.problem, &harness_error->error);
}

static bool check_largest_test(const struct suite *suite)
{
    const struct plan *plan = &suite->plan;
    int64_t largest = 0;
    for (size_t i = 0; i < suite->tests->len; i++)
        largest = MAX(largest, testcase_size(&suite_test_at(suite, i)->testcase));
    const int64_t wanted = MIN(plan->sizes.high, plan->problem->sizes.high);
    if (plan->family_count == 0 || plan->problem->inputs->size_is_bytes || largest >= wanted / 2)
        return true;
    return fail(&suite->harness_error->error,
                "the largest valid input that was made has size %" PRId64 ", of %" PRId64
                "; add a generator for large ones, or settle for --max-size %" PRId64,
                largest, wanted, MAX(largest, 1));
}

static bool gather(struct gatherer *gatherer)
{
    struct suite *suite = gatherer->suite;
    if (!add_samples(gatherer) || !check_oracles_range(gatherer))
        return harness_error_blame_input(suite->harness_error, &gatherer->testcase);
    if (!search_for_killers(suite))
        return false;
    if (!survey_run(gatherer) || !add_what_the_survey_found(gatherer))
        return harness_error_blame_input(suite->harness_error, &gatherer->testcase);
    return check_evidence(suite) && check_largest_test(suite);
}

bool suite_gather(struct suite *suite)
{
    g_assert(suite->solutions.count <= MAX_SOLUTIONS);
    g_autoptr(GArray) candidates = g_array_new(FALSE, TRUE, sizeof(struct candidate));

    struct gatherer gatherer = {
        .suite = suite, .error = &suite->harness_error->error, .candidates = candidates};
    testcase_init(&gatherer.testcase, suite->plan.problem);
    const bool ok = gather(&gatherer);
    testcase_free(&gatherer.testcase);
    return ok;
}
