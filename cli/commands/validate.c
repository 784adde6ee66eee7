#include "cli/subjects.h"
#include "harness/format/read.h"
#include "harness/problem/judge.h"
#include "harness/problem/stored.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "reports/console.h"

static enum ruling load_strictly(const char *path, struct testcase *testcase, struct error *error)
{
    const struct format *format = testcase->problem->format;
    const char *label = file_label(path);
    struct text text = {0};
    enum ruling ruling = RULING_ERROR;
    if (file_read(path, MAX_INPUT_BYTES, &text, error))
        ruling = testcase_parse(testcase, label, &text, error) &&
                         (!format || format_check_canonical(format, label, &text, &testcase->values, error))
                     ? RULING_YES
                     : RULING_NO;
    text_free(&text);
    return ruling;
}

static enum ruling check(char *path, bool is_strict, struct testcase *testcase, struct error *error)
{
    enum ruling ruling = is_strict ? load_strictly(path, testcase, error)
                                   : stored_load(&(struct stored){.path = path}, testcase, error);
    if (ruling == RULING_YES && (ruling = judge_validate(testcase, error)) == RULING_NO)
        error_prefix(error, "%s:1: ", file_label(path));
    return ruling;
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

static bool validate(struct invocation *invocation, const struct subjects *subjects)
{
    struct error *error = &invocation->breakdown.error;
    const struct problem *problem = subjects->items;
    if (!problem->format && !problem->validator)
        return fail(error, "%s has no format and no validator to validate with", problem->name);
    struct stored_list files = {0};
    bool ok = subjects->operand_count > 0 || stored_collect(&files, "-", false, error);
    for (size_t i = 0; i < subjects->operand_count && ok; i++)
        ok = stored_collect(&files, subjects->operands[i], true, error);
    ok = ok && (files.count > 0 || fail(error, "%s holds no NAME.in", subjects->operands[0]));
    struct testcase testcase;
    testcase_init(&testcase, problem);
    for (size_t i = 0; i < files.count && ok && !interrupted(); i++) {
        const enum ruling ruling = check(files.items[i].path, invocation->options.strict, &testcase, error);
        ok = ruling != RULING_ERROR;
        if (ok)
            report(invocation, files.items[i].path, ruling == RULING_NO ? error->message : NULL);
    }
    testcase_free(&testcase);
    stored_free(&files);
    return ok;
}

bool command_validate(struct invocation *invocation)
{
    struct subjects subjects = {0};
    const bool ok = subjects_open(&subjects, &invocation->options, PROBLEM_REQUIRED, ROLE_VALIDATOR,
                                  &invocation->breakdown.error) &&
                    validate(invocation, &subjects);
    subjects_free(&subjects);
    return ok;
}
