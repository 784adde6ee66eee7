#include "harness/search/stress/test_run.h"

#include "harness/base/clock.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/kattis.h"
#include "harness/judge/kattis/kattis_check.h"
#include "harness/judge/kattis/time_limit.h"
#include "harness/judge/layouts/open.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/stored/failures.h"
#include "harness/judge/stored/test_folder.h"
#include "harness/judge/stored/test_load.h"
#include "harness/programs/compile/suspicions.h"
#include "harness/search/stress/stress.h"

/* Solutions that are open together. Their columns are the table's last. */
struct test_batch {
    struct test_run *run;
    const struct solution_set *solutions;
    size_t first_column;
    size_t loaded_count;
};

void test_run_free(struct test_run *run)
{
    test_files_free(&run->tests);
    verdict_table_free(&run->table);
    words_free(run->doubts);
}

static bool add_named_tests(struct test_run *run, const GPtrArray *paths)
{
    for (size_t i = 0; i < paths->len; i++) {
        const size_t before = test_files_count(&run->tests);
        if (!test_files_collect(&run->tests, words_at(paths, i), true, run->error))
            return false;
        if (test_files_count(&run->tests) == before)
            return fail(run->error, "%s holds no tests, such as NAME.in", words_at(paths, i));
    }
    for (size_t i = 0; i < test_files_count(&run->tests); i++) {
        struct test_file *test = test_files_at(&run->tests, i);
        test->group = problem_group_of(run->problem, test->path);
        if (test->group && test->answer_path) { /* in a package, NAME.out is no answer */
            g_free(test->answer_path);
            test->answer_path = path_with_extension(test->path, ".ans");
        }
    }
    return true;
}

static bool add_own_tests(struct test_run *run, const char *out)
{
    const struct problem *problem = run->problem;
    if (!test_gaps_refuse(problem->files->gaps, run->error))
        return false;
    test_files_add_all(&run->tests, &problem->samples);
    AUTO(test_files) failures = {0};
    if (!problem->oracle && problem->files->oracles->len > 0)
        failures_collect(problem, out, &failures);
    if (test_files_count(&failures) > 0 &&
        !problem_open_guessed_oracle(run->problem, run->oracle_seconds, run->error))
        return false;
    failures_collect(problem, out, &run->tests);
    run->saved_failures = test_files_count(&run->tests) - test_files_count(&problem->samples);
    if (test_files_count(&run->tests) == 0)
        return fail(run->error, "there are no samples and no saved failures; name files or folders");
    return true;
}

/* Gaps among them are doubts, unless no test is left. */
static bool add_packages_tests(struct test_run *run)
{
    const struct problem_files *files = run->problem->files;
    test_files_add_all(&run->tests, &run->problem->samples);
    if (test_files_count(&run->tests) > 0)
        return true;
    return test_gaps_refuse(files->gaps, run->error) &&
           fail(run->error, "%s has no test in data/sample or data/secret", files->folder);
}

static void start_table(struct test_run *run)
{
    run->table = verdict_table_new();
    for (size_t i = 0; i < test_files_count(&run->tests); i++) {
        const char *path = test_files_at(&run->tests, i)->path;
        g_autofree char *name = package_test_name(run->problem->files, path);
        words_add(run->table.tests, name ? name : file_label(path));
    }
}

/* The problem may have changed since a failure was saved. NO means that it is to be passed over. */
static enum check_result load_saved_failure(const struct test_file *file, struct testcase *testcase,
                                            struct error *error)
{
    enum check_result checked = test_file_load(file, testcase, error);
    if (checked == CHECK_YES)
        checked = judge_validate(testcase, error);
    if (checked == CHECK_NO)
        notice(NOTICE_WARNING, "passing over the earlier failure %s, which is not valid now: %s", file->path,
               error->message);
    return checked;
}

/* Loads a test, with its answer if that can be had. NO means that it is to be passed over. */
static enum check_result load_test(const struct test_batch *batch, size_t test, struct testcase *testcase)
{
    const struct test_run *run = batch->run;
    const struct test_file *file = test_files_at(&run->tests, test);
    const bool was_validated = batch->solutions->filed != NULL; /* by the check of the package */
    if (test + run->saved_failures >= test_files_count(&run->tests)) {
        const enum check_result loaded = load_saved_failure(file, testcase, run->error);
        if (loaded != CHECK_YES)
            return loaded;
    } else if (test_file_load(file, testcase, run->error) != CHECK_YES ||
               (!was_validated && test_validate(file->path, testcase, run->error) != CHECK_YES)) {
        return CHECK_ERROR;
    }
    if (judge_answer(testcase, run->error) != CHECK_ERROR)
        return CHECK_YES;
    error_prefix(run->error, "%s: ", file_label(file->path));
    return CHECK_ERROR;
}

static bool run_once(const struct test_batch *batch, size_t solution, size_t test, struct testcase *testcase)
{
    const struct test_run *run = batch->run;
    const struct verdict_column *column = verdict_table_column(&run->table, batch->first_column + solution);
    if (verdict_table_is_settled(&run->table, column))
        return true;
    if (run->shows_progress)
        notice(NOTICE_PROGRESS, "%s: %s", words_at(run->table.tests, test), column->name);
    const char *path = file_label(test_files_at(&run->tests, test)->path);
    struct result *result = &batch->solutions->results[solution];
    AUTO(outcome) outcome = outcome_new();
    if (!stress_once(result, testcase, path, START_PLAIN, &outcome, run->error))
        return false;
    stress_doubt_if_unchecked(result, testcase, path);

    struct verdict_cell *cell = verdict_column_cell(column, test);
    *cell = verdict_cell_of(&outcome);
    if (cell->verdict == VERDICT_AC && (!testcase_is_checked(testcase) || *outcome.message))
        cell->verdict = VERDICT_OK;
    if (run->after_test)
        run->after_test(run->listener, path, cell, testcase, &outcome);
    return true;
}

static bool run_test(void *data, const struct test_file *file, struct testcase *testcase)
{
    struct test_batch *batch = data;
    const size_t test = (size_t)(file - batch->run->tests.items);
    const enum check_result loaded = load_test(batch, test, testcase);
    if (loaded != CHECK_YES)
        return loaded == CHECK_NO;
    batch->loaded_count++;
    for (size_t i = 0; i < batch->solutions->count; i++)
        if (!run_once(batch, i, test, testcase))
            return false;
    return true;
}

static bool run_batch(struct test_run *run, const struct solution_set *solutions)
{
    struct test_batch batch = {.run = run, .solutions = solutions, .first_column = run->table.columns->len};
    for (size_t i = 0; i < solutions->count; i++)
        verdict_table_add_column(&run->table, solution_set_name(solutions, i),
                                 solutions->filed ? solution_set_filing(solutions, i) : NULL,
                                 !solutions->solutions[i].compile_errors);
    const double start = clock_now();
    const bool ok = test_files_walk(&run->tests, run->problem, run_test, &batch);
    notice_clear_progress();
    if (!ok)
        return false;
    if (batch.loaded_count == 0 && !interrupted())
        return fail(run->error, "no test is left to run; name files or folders");

    for (size_t i = 0; i < solutions->count; i++) {
        struct result *result = &solutions->results[i];
        result->seconds = clock_now() - start;
        if (result->has_input)
            result_advise(result);
        run->after_solution(run->listener, result, verdict_table_column(&run->table, batch.first_column + i));
    }
    return true;
}

static bool open_oracle_if_needed(const struct test_run *run)
{
    for (size_t i = 0; i < test_files_count(&run->tests); i++)
        if (!test_files_at(&run->tests, i)->answer_path)
            return problem_open_guessed_oracle(run->problem, run->oracle_seconds, run->error);
    return true;
}

static bool run_named(struct test_run *run, const struct solution_set *solutions)
{
    for (size_t i = 0; i < solutions->count; i++)
        if (solutions->solutions[i].program)
            suspicions_raise(&solutions->solutions[i].program->build);
    if (!solution_set_choose_rival(solutions, run->problem, run->error) || !run_batch(run, solutions))
        return false;
    const struct solution *first = solutions->solutions;
    if (run->expects_edits && first->program)
        build_prepare_for_edits(&first->program->build, &first->options);
    return true;
}

bool test_run_named(struct test_run *run, const GPtrArray *names, const GPtrArray *paths, const char *out)
{
    const bool has_tests = paths->len > 0 ? add_named_tests(run, paths) : add_own_tests(run, out);
    if (!has_tests || !open_oracle_if_needed(run))
        return false;
    start_table(run);
    if (time_limit_is_unknown(run->problem) && !time_limit_find(run->problem, run->error))
        return false;
    AUTO(solution_set) solutions = {0};
    if (!solution_set_open(&solutions, run->problem, (char **)names->pdata, names->len, run->skips,
                           run->error))
        return false;
    return run_named(run, &solutions);
}

/* Runs the submissions that set the time limit, or all the others. */
static bool run_filed(struct test_run *run, bool those_that_set_the_limit)
{
    const GPtrArray *all = run->problem->files->solutions;
    size_t next = 0;
    while (next < all->len && !interrupted()) {
        g_autoptr(GPtrArray) filed = g_ptr_array_new();
        for (; next < all->len && filed->len < MAX_SOLUTIONS; next++) {
            struct filed_solution *solution = g_ptr_array_index(all, next);
            if (filed_solution_bounds_time(solution, NULL) == those_that_set_the_limit)
                g_ptr_array_add(filed, solution);
        }
        AUTO(solution_set) solutions = {0};
        if (!solution_set_open_filed(&solutions, run->problem, filed, run->skips, run->error))
            return false;
        if (solutions.count > 0 && !run_batch(run, &solutions))
            return false;
    }
    return true;
}

static bool run_submissions(struct test_run *run)
{
    struct problem *problem = run->problem;
    const struct limits usual_limits = problem->budget.limits;
    const bool needs_limit = time_limit_is_unknown(problem);
    if (needs_limit)
        problem->budget.limits.seconds = TIMING_SECONDS;
    if (!run_filed(run, true))
        return false;
    problem->budget.limits = usual_limits;

    double slowest = 0;
    for (size_t i = 0; i < run->table.columns->len; i++)
        slowest = MAX(slowest, verdict_column_slowest(verdict_table_column(&run->table, i)));
    if (needs_limit && !interrupted() && !time_limit_derive(problem, slowest, run->error))
        return interrupted();
    run->time_limit = problem->budget.limits.seconds;
    if (!run_filed(run, false))
        return false;
    if (run->table.columns->len == 0 && !interrupted())
        return fail(run->error, "%s has no submission that can run here; name a solution",
                    problem->files->folder);
    return true;
}

bool test_run_package(struct test_run *run, const GPtrArray *paths)
{
    const bool has_tests = paths->len > 0 ? add_named_tests(run, paths) : add_packages_tests(run);
    if (!has_tests)
        return false;
    start_table(run);
    run->doubts = words_new();
    struct package_check check = {.problem = run->problem, .doubts = run->doubts, .error = run->error};
    if (!package_check_tests(&check, &run->tests))
        return false;
    run->has_invalid_test = run->doubts->len > 0;
    if (!package_check_validators(&check) || !run_submissions(run))
        return false;
    package_check_description(&check);
    for (size_t i = 0; i < run->skips->len; i++) {
        const struct skip *skip = &g_array_index(run->skips, struct skip, i);
        package_check_doubt(&check, skip->solution, "was not run: ", skip->reason);
    }
    return true;
}
