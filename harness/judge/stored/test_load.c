#include "harness/judge/stored/test_load.h"

#include "harness/base/assets.h"
#include "harness/base/decode.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/inputs/format/read.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/problem/protocol.h"
#include "harness/judge/stored/companion.h"

enum { PRINTING_SECONDS = 60 };

static bool run_printer(const struct problem *problem, const char *path, GString *text, struct error *error)
{
    struct program *program = problem_open_program(problem, "generator", path, PRINTING_SECONDS, error);
    if (!program)
        return false;
    struct outcome outcome = outcome_new();
    bool ok = program_run(program, START_PLAIN, (struct job){0}, &outcome, error);
    if (ok && outcome.verdict != VERDICT_AC) {
        problem_program_failed("generator", program, &outcome, error);
        ok = false;
    }
    text_copy(text, outcome.output);
    outcome_free(&outcome);
    problem_close_program(program);
    return ok;
}

static bool read_file(enum test_kind kind, const char *path, GString *text, struct error *error)
{
    if (kind != TEST_EMBEDDED)
        return file_read(path, MAX_INPUT_BYTES, text, error);
    g_string_truncate(text, 0);
    asset_append(path, text);
    return true;
}

/* A package's tests are used byte for byte, as a judge would use them. */
static bool is_verbatim(const struct test_file *file)
{
    return file->group && file->group->is_verbatim;
}

/* A judge does not decode a package's tests, so they are refused where it would misread them. */
static bool decode_test(const struct test_file *file, const char *path, const struct problem *problem,
                        GString *text, struct error *error)
{
    if (file->kind == TEST_EMBEDDED)
        return true;
    if (is_verbatim(file) && decode_has_mark(text))
        return fail(
            error,
            "%s begins with a byte-order mark, which a judge takes for data; save it as UTF-8 with none",
            path);
    return decode_text(text, file_label(path), problem->options->encoding, error);
}

static bool read_input(const struct test_file *file, const struct problem *problem, GString *text,
                       struct error *error)
{
    if (file->kind == TEST_EMPTY)
        return true;
    if (file->kind == TEST_PROGRAM)
        return run_printer(problem, file->path, text, error);
    if (file->kind == TEST_CPH)
        return companion_read_test(file->path, "input", text, error);
    return read_file(file->kind, file->path, text, error) &&
           decode_test(file, file->path, problem, text, error);
}

/* With no format, spacing may be data. It is tidied only if the validator objects to it. */
static void tidy_if_rejected(struct testcase *testcase)
{
    struct error ignored;
    if (judge_validate(testcase, &ignored) != CHECK_NO)
        return;
    decode_spacing(testcase->text);
    decode_trim(testcase->text);
    testcase_changed(testcase, FORM_TEXT);
}

static bool load_answer(const struct test_file *file, struct testcase *testcase, struct error *error)
{
    g_autoptr(GString) saved = g_string_new("");
    if (file->kind == TEST_CPH ? !companion_read_test(file->path, "output", saved, error)
                               : !read_file(file->kind, file->answer_path, saved, error))
        return false;
    text_copy(testcase->answer, saved);
    if (!decode_test(file, file->answer_path, testcase->problem, testcase->answer, error))
        return false;
    if (!is_verbatim(file))
        comparison_tidy(protocol_comparison(testcase), testcase->answer);
    testcase->answer_was_tidied = !g_string_equal(testcase->answer, saved);
    testcase->has_answer = true;
    return true;
}

enum check_result test_file_load(const struct test_file *file, struct testcase *testcase, struct error *error)
{
    const struct problem *problem = testcase->problem;
    g_autoptr(GString) text = g_string_new("");
    if (!read_input(file, problem, text, error))
        return CHECK_ERROR;
    if (problem->format)
        decode_spacing(text);
    else if (!is_verbatim(file))
        decode_lines(text);
    if (!testcase_parse(testcase, file_label(file->path), text, error))
        return CHECK_NO;
    if (!problem->format && !is_verbatim(file))
        tidy_if_rejected(testcase);
    testcase->group = file->group;
    if (file->answer_path && !load_answer(file, testcase, error))
        return CHECK_ERROR;
    return CHECK_YES;
}

enum check_result test_file_load_own(const struct test_file *file, struct testcase *testcase,
                                     struct error *error)
{
    testcase->forms = 0;
    const enum check_result loaded = test_file_load(file, testcase, error);
    if (loaded == CHECK_NO && file->is_secret) {
        notice(NOTICE_WARNING, "the package's secret tests that do not fit the format are passed over; "
                               "gauntlet validate says which they are");
        return CHECK_NO;
    }
    if (loaded != CHECK_YES)
        return CHECK_ERROR;
    const enum check_result valid = judge_validate(testcase, error);
    if (valid == CHECK_NO)
        error_prefix(error, "%s: ", file->path);
    return valid == CHECK_YES ? CHECK_YES : CHECK_ERROR;
}

enum check_result test_file_load_input(const char *path, struct testcase *testcase, struct error *error)
{
    g_autofree char *copy = g_strdup(path);
    return test_file_load(&(struct test_file){.path = copy}, testcase, error);
}

enum check_result test_file_load_strictly(const struct test_file *file, struct testcase *testcase,
                                          struct error *error)
{
    const struct format *format = testcase->problem->format;
    const char *label = file_label(file->path);
    g_autoptr(GString) text = g_string_new("");
    if (!file_read(file->path, MAX_INPUT_BYTES, text, error))
        return CHECK_ERROR;
    if (!testcase_parse(testcase, label, text, error))
        return CHECK_NO;
    if (format && !format_check_canonical(format, label, text, &testcase->values, error))
        return CHECK_NO;
    testcase->group = file->group;
    return CHECK_YES;
}

enum check_result test_validate(const char *path, struct testcase *testcase, struct error *error)
{
    const enum check_result checked = judge_validate(testcase, error);
    if (checked == CHECK_NO)
        error_prefix(error, "%s is not an input that a judge would send: ", file_label(path));
    return checked;
}

bool test_files_walk(const struct test_files *files, const struct problem *problem, test_visitor *visit,
                     void *data)
{
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    for (size_t i = 0; i < test_files_count(files) && !interrupted(); i++)
        if (!visit(data, test_files_at(files, i), &testcase))
            return interrupted();
    return true;
}
