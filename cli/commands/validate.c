#include "cli/problem_set.h"
#include "harness/format/read.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "reports/console.h"

static enum check_result load_strictly(const char *path, struct testcase *testcase, struct error *error)
{
    const struct format *format = testcase->problem->format;
    const char *label = file_label(path);
    g_autoptr(GString) text = g_string_new(NULL);
    enum check_result checked = CHECK_ERROR;
    if (file_read(path, MAX_INPUT_BYTES, text, error))
        checked = testcase_parse(testcase, label, text, error) &&
                          (!format || format_check_canonical(format, label, text, &testcase->values, error))
                      ? CHECK_YES
                      : CHECK_NO;
    return checked;
}

static enum check_result check(char *path, bool is_strict, struct testcase *testcase, struct error *error)
{
    enum check_result checked = is_strict
                                    ? load_strictly(path, testcase, error)
                                    : test_file_load(&(struct test_file){.path = path}, testcase, error);
    if (checked == CHECK_YES && (checked = judge_validate(testcase, error)) == CHECK_NO)
        error_prefix(error, "%s:1: ", file_label(path));
    return checked;
}

static void report(struct invocation *invocation, const char *path, const char *complaint)
{
    json_t *row = json_add_row(invocation->json, "results");
    json_put_string(row, "file", file_label(path));
    json_put_bool(row, "valid", !complaint);
    json_put_string(row, "message", complaint);
    invocation->has_finding |= complaint != NULL;
    if (complaint)
        console_error(complaint, NULL);
    else if (!invocation->options.json)
        console_line("%s: valid", file_label(path));
}

static bool validate(struct invocation *invocation, const struct problem_set *problems)
{
    struct error *error = &invocation->harness_error.error;
    const struct problem *problem = problems->items;
    if (!problem->format && problem->validators->len == 0)
        return fail(error, "%s has no format and no validator to validate with", problem->name);
    struct test_files files = {0};
    bool ok = problems->operand_count > 0 || test_files_collect(&files, "-", false, error);
    for (size_t i = 0; i < problems->operand_count && ok; i++)
        ok = test_files_collect(&files, problems->operands[i], true, error);
    ok = ok && (files.count > 0 || fail(error, "%s holds no NAME.in", problems->operands[0]));
    struct testcase testcase;
    testcase_init(&testcase, problem);
    for (size_t i = 0; i < files.count && ok && !interrupted(); i++) {
        const enum check_result checked =
            check(files.items[i].path, invocation->options.strict, &testcase, error);
        ok = checked != CHECK_ERROR;
        if (ok)
            report(invocation, files.items[i].path, checked == CHECK_NO ? error->message : NULL);
    }
    testcase_free(&testcase);
    test_files_free(&files);
    return ok;
}

bool command_validate(struct invocation *invocation)
{
    struct problem_set problems = {0};
    const bool ok = problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED, ROLE_VALIDATOR,
                                     &invocation->harness_error.error) &&
                    validate(invocation, &problems);
    problem_set_free(&problems);
    return ok;
}
