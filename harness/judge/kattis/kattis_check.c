#include "harness/judge/kattis/kattis_check.h"

#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/stored/test_load.h"

void package_check_doubt(struct package_check *check, const char *path, const char *what, const char *detail)
{
    g_ptr_array_add(check->doubts,
                    g_strdup_printf("%s %s%.*s", file_label(path), what, (int)strcspn(detail, "\n"), detail));
}

static bool try_valid_input(void *data, const struct test_file *test, struct testcase *testcase)
{
    struct package_check *check = data;
    if (test_file_load(test, testcase, check->error) != CHECK_YES)
        return false;
    const enum check_result valid = judge_validate(testcase, check->error);
    if (valid == CHECK_NO)
        package_check_doubt(check, test->path, "is not valid: ", check->error->message);
    return valid != CHECK_ERROR;
}

bool package_check_tests(struct package_check *check, const struct test_files *tests)
{
    return test_files_walk(tests, check->problem, try_valid_input, check);
}

static bool try_invalid_input(void *data, const struct test_file *test, struct testcase *testcase)
{
    struct package_check *check = data;
    enum check_result valid = test_file_load_strictly(test, testcase, check->error);
    if (valid == CHECK_YES)
        valid = judge_validate(testcase, check->error);
    if (valid == CHECK_YES)
        package_check_doubt(check, test->path, "should be refused, but every input validator accepts it", "");
    return valid != CHECK_ERROR;
}

/* One with no answer is among the package's flaws already. An interactor takes no output from a file. */
static bool try_output(struct package_check *check, const struct test_file *test, struct testcase *testcase,
                       bool is_right)
{
    if (!test->answer_path || check->problem->interactor)
        return true;
    struct error *error = check->error;
    g_autofree char *path = path_with_extension(test->path, ".out");
    AUTO(outcome) outcome = outcome_new();
    if (!file_read(path, MAX_OUTPUT_BYTES, outcome.output, error)) {
        words_add(check->doubts, error->message);
        return true;
    }
    if (test_file_load(test, testcase, error) != CHECK_YES || !judge_output(testcase, &outcome, error))
        return false;
    if (is_right && outcome.verdict != VERDICT_AC)
        package_check_doubt(check, path, "should be accepted, but is not: ", outcome.message);
    if (!is_right && outcome.verdict == VERDICT_AC)
        package_check_doubt(check, path, "should be rejected, but is accepted", "");
    return true;
}

static bool try_wrong_output(void *check, const struct test_file *test, struct testcase *testcase)
{
    return try_output(check, test, testcase, false);
}

static bool try_right_output(void *check, const struct test_file *test, struct testcase *testcase)
{
    return try_output(check, test, testcase, true);
}

static bool try_outputs(struct package_check *check, const struct test_files *tests, test_visitor *visit)
{
    return package_check_tests(check, tests) && test_files_walk(tests, check->problem, visit, check);
}

bool package_check_validators(struct package_check *check)
{
    const struct problem_files *files = check->problem->files;
    if (!files->missing_validator &&
        !test_files_walk(&files->invalid_inputs, check->problem, try_invalid_input, check))
        return false;
    return try_outputs(check, &files->invalid_outputs, try_wrong_output) &&
           try_outputs(check, &files->valid_outputs, try_right_output);
}

void package_check_description(struct package_check *check)
{
    const struct problem_files *files = check->problem->files;
    words_add_all(check->doubts, files->gaps);
    words_add_all(check->doubts, files->flaws);
    if (files->missing_validator)
        package_check_doubt(check, "the tests", "may not be valid: ", files->missing_validator);
}
