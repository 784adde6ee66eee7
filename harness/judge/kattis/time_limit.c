#include "harness/judge/kattis/time_limit.h"

#include "harness/base/file.h"
#include "harness/base/hash.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/kattis.h"
#include "harness/judge/kattis/staging.h"
#include "harness/judge/problem/interactor.h"
#include "harness/programs/compile/cache.h"

#include <inttypes.h>
#include <math.h>
#include <sys/stat.h>

bool time_limit_is_unknown(const struct problem *problem)
{
    const struct problem_files *files = problem->files;
    return files->is_package && files->seconds == 0 && !problem->budget.time_is_given;
}

static uint64_t hash_file_state(uint64_t hash, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    const int64_t state[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    return hash_bytes(hash_string(hash, path_name(path)), state, sizeof state);
}

/* Names the file that remembers the slowest run. The name changes with all that the run depends on.
 * NULL if there is no cache. */
static char *memo_path(const struct problem *problem)
{
    const struct problem_files *files = problem->files;
    struct error ignored;
    g_autofree char *cache = cache_folder(&ignored);
    if (!cache)
        return NULL;
    uint64_t hash = hash_string(hash_string(0, g_get_host_name()), files->origin);
    for (size_t i = 0; i < test_files_count(&files->tests); i++)
        hash = hash_file_state(hash, test_files_at(&files->tests, i)->path);
    for (size_t i = 0; i < files->solutions->len; i++) {
        const struct filed_solution *solution = g_ptr_array_index(files->solutions, i);
        hash = hash_file_state(hash, solution->path);
    }
    g_autofree char *rules = g_build_filename(files->folder, "submissions", "submissions.yaml", NULL);
    hash = hash_file_state(hash, rules);
    for (size_t i = 0; i < problem->options->toolchains->len; i++)
        hash = hash_string(hash, words_at(problem->options->toolchains, i));
    hash = hash_bytes(hash, &problem->options->sanitize, sizeof problem->options->sanitize);
    return g_strdup_printf("%s/slowest-%016" PRIx64, cache, hash);
}

static void set_limit(struct problem *problem, double slowest_seconds)
{
    struct problem_files *files = problem->files;
    const double step = files->time_resolution > 0 ? files->time_resolution : 1;
    files->seconds = step * MAX(1, ceil(slowest_seconds * files->time_multiplier / step));
    files->seconds_were_derived = true;
    problem->budget.limits.seconds = files->seconds;
    notice(NOTICE_NOTE, "the time limit is %g s: the slowest run that must pass took %.2f s, times %g",
           files->seconds, slowest_seconds, files->time_multiplier);
}

/* If it cannot be remembered, it is only measured again. */
static void remember_limit(struct problem *problem, double slowest_seconds)
{
    set_limit(problem, slowest_seconds);
    g_autofree char *path = memo_path(problem);
    g_autoptr(GString) memo = g_string_new("");
    g_string_printf(memo, "%.4f\n", slowest_seconds);
    struct error ignored;
    if (path)
        file_write(path, memo, 0666, &ignored);
}

/* The tests on which the solution must not time out. They are borrowed. */
static GPtrArray *tests_to_time(const struct problem_files *files, const struct filed_solution *solution)
{
    GPtrArray *tests = g_ptr_array_new();
    for (size_t i = 0; i < test_files_count(&files->tests); i++) {
        struct test_file *test = test_files_at(&files->tests, i);
        g_autofree char *name = package_test_name(files, test->path);
        if (filed_solution_bounds_time(solution, name))
            g_ptr_array_add(tests, test);
    }
    return tests;
}

/* The problem cannot parse an input yet, so the files are taken as they are. */
static bool run_test(const struct problem *problem, struct program *program, const struct test_file *test,
                     struct outcome *outcome, struct error *error)
{
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    testcase_changed(&testcase, FORM_TEXT);
    if (!file_read(test->path, MAX_INPUT_BYTES, testcase.text, error))
        return false;
    if (!problem->interactor)
        return program_run(program, START_PLAIN, (struct job){.input = testcase.text}, outcome, error);
    testcase.group = test->group;
    testcase.has_answer = test->answer_path != NULL;
    if (testcase.has_answer && !file_read(test->answer_path, MAX_INPUT_BYTES, testcase.answer, error))
        return false;
    return interactor_run(&testcase, program, START_PLAIN, program->limits, outcome, NULL, error);
}

/* Raises `*slowest` to the time of each run that ends in time. */
static bool time_program(const struct problem *problem, struct program *program, const GPtrArray *tests,
                         double *slowest, struct error *error)
{
    AUTO(outcome) outcome = outcome_new();
    for (size_t i = 0; i < tests->len; i++) {
        if (!run_test(problem, program, g_ptr_array_index(tests, i), &outcome, error))
            return false;
        if (outcome.verdict == VERDICT_TLE)
            break;
        *slowest = MAX(*slowest, outcome.cpu_seconds);
    }
    return true;
}

/* One that cannot run here has no say. */
static bool time_solution(const struct problem *problem, const struct filed_solution *solution,
                          double *slowest, struct error *error)
{
    g_autoptr(GPtrArray) tests = tests_to_time(problem->files, solution);
    if (tests->len == 0)
        return true;
    notice(NOTICE_PROGRESS, "finding the time limit: timing %s", solution->name);
    struct error ignored;
    g_autofree char *path = staging_prepare_solution(problem->files, solution->path, &ignored);
    struct program *program =
        path ? problem_open_program(problem, "submission", path, TIMING_SECONDS, &ignored) : NULL;
    const bool ok = !program || time_program(problem, program, tests, slowest, error);
    if (program)
        problem_close_program(program);
    notice_clear_progress();
    return ok;
}

bool time_limit_derive(struct problem *problem, double slowest_seconds, struct error *error)
{
    for (size_t i = 0; i < problem->files->solutions->len; i++) {
        const struct filed_solution *solution = g_ptr_array_index(problem->files->solutions, i);
        if (!filed_solution_bounds_time(solution, NULL) &&
            !time_solution(problem, solution, &slowest_seconds, error))
            return false;
    }
    remember_limit(problem, slowest_seconds);
    return true;
}

bool time_limit_find(struct problem *problem, struct error *error)
{
    g_autofree char *path = memo_path(problem);
    g_autofree char *memo = NULL;
    if (path && g_file_get_contents(path, &memo, NULL, NULL) && g_ascii_isdigit(*memo)) {
        set_limit(problem, g_ascii_strtod(memo, NULL));
        return true;
    }
    /* With no tests it is the least, and then rises for each input, as vouch.h says. */
    double slowest =
        test_files_count(&problem->files->tests) == 0 && (problem->oracle || problem->reference) ? 0 : -1;
    for (size_t i = 0; i < problem->files->solutions->len; i++) {
        const struct filed_solution *solution = g_ptr_array_index(problem->files->solutions, i);
        if (!time_solution(problem, solution, &slowest, error))
            return false;
    }
    if (slowest < 0)
        return fail(error,
                    "%s states no time limit, and no accepted submission could be timed; give --time-limit",
                    problem->files->folder);
    remember_limit(problem, slowest);
    return true;
}
