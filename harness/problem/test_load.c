#include "harness/problem/test_load.h"

#include "harness/problem/judge.h"
#include "harness/support/assets.h"
#include "harness/support/decode.h"
#include "harness/support/file.h"
#include "harness/support/hash.h"
#include "harness/support/path.h"

#include <inttypes.h>

enum { DEEPEST = 8, PRINTING_SECONDS = 60 };

/* Where ".in" stands in "1.in" or "1.in.txt", or NULL. */
static const char *input_mark(const char *path)
{
    const size_t length = strlen(path);
    return g_str_has_suffix(path, ".in")       ? path + length - 3
           : g_str_has_suffix(path, ".in.txt") ? path + length - 7
                                               : NULL;
}

static char *find_answer(const char *path)
{
    static const char *const marks[] = {".out", ".ans"};
    const char *mark = input_mark(path);
    for (size_t i = 0; mark && i < COUNT(marks); i++) {
        char *answer = g_strdup_printf("%.*s%s%s", (int)(mark - path), path, marks[i], mark + 3);
        if (path_exists(answer))
            return answer;
        free(answer);
    }
    return NULL;
}

static bool is_input(const char *name)
{
    const bool is_named_test =
        g_str_has_prefix(name, "testcase") && !strstr(name, ".out") && !strstr(name, ".ans");
    return name[0] != '.' && (input_mark(name) || is_named_test);
}

static bool collect_folder(struct test_files *list, const char *folder, int depth, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    bool ok = folder_list(folder, names, error);
    for (size_t i = 0; i < names->len && ok; i++) {
        char *path = g_build_filename(folder, words_at(names, i), NULL);
        if (path_is_folder(path))
            ok = depth == 0 || words_at(names, i)[0] == '.' || collect_folder(list, path, depth - 1, error);
        else if (is_input(words_at(names, i)))
            ok = test_files_collect(list, path, false, error);
        free(path);
    }
    return ok;
}

bool test_files_collect(struct test_files *list, const char *path, bool deep, struct error *error)
{
    if (path_is_folder(path))
        return collect_folder(list, path, deep ? DEEPEST : 0, error);
    LIST_PUSH(list, (struct test_file){g_strdup(path), find_answer(path), TEST_FILE});
    return true;
}

void test_files_collect_failures(struct test_files *list, const struct problem *problem, const char *out)
{
    char *folder = g_build_filename(out, problem->key, NULL);
    const size_t first = list->count;
    struct error ignored;
    collect_folder(list, folder, 0, &ignored);
    for (size_t i = first; i < list->count; i++) {
        free(list->items[i].answer_path);
        list->items[i].answer_path = NULL;
    }
    free(folder);
}

static bool run_printer(const struct problem *problem, const char *path, GString *text, struct error *error)
{
    struct program *program = problem_open_program(problem, "generator", path, PRINTING_SECONDS, error);
    if (!program)
        return false;
    struct outcome outcome = outcome_new();
    bool ok = program_run(program, START_PLAIN, (struct job){0}, &outcome, error);
    if (ok && outcome.verdict != VERDICT_AC) {
        ok = fail(error, "the generator %s failed (%s)", path, outcome.message);
        problem_quote_errors(&outcome, error);
    }
    text_copy(text, outcome.output);
    outcome_free(&outcome);
    problem_close_program(program);
    return ok;
}

static bool fetch(const struct test_file *stored, const char *path, GString *text, struct error *error)
{
    g_string_truncate(text, 0);
    if (stored->kind == TEST_EMBEDDED)
        asset_append(path, text);
    return stored->kind == TEST_EMBEDDED || stored->kind == TEST_EMPTY ||
           file_read(path, MAX_INPUT_BYTES, text, error);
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

enum check_result test_file_load(const struct test_file *stored, struct testcase *testcase,
                                 struct error *error)
{
    const struct problem *problem = testcase->problem;
    g_autoptr(GString) text = g_string_new(NULL);
    enum check_result checked = CHECK_ERROR;
    if (stored->kind == TEST_PROGRAM ? run_printer(problem, stored->path, text, error)
                                     : fetch(stored, stored->path, text, error)) {
        (problem->format ? decode_spacing : decode_lines)(text);
        checked = testcase_parse(testcase, file_label(stored->path), text, error) ? CHECK_YES : CHECK_NO;
    }
    if (checked == CHECK_YES && !problem->format)
        tidy_if_rejected(testcase);
    if (checked != CHECK_YES || !stored->answer_path)
        return checked;
    testcase->has_answer = fetch(stored, stored->answer_path, testcase->answer, error);
    decode_spacing(testcase->answer);
    return testcase->has_answer ? CHECK_YES : CHECK_ERROR;
}

/* The answer goes first: an input with no answer beside it would look like a finished pair. */
static bool save_pair(const char *stem, const GString *input, const GString *answer, bool *is_ours,
                      struct error *error)
{
    char *input_path = g_strdup_printf("%s.in", stem);
    char *answer_path = g_strdup_printf("%s.out", stem);
    *is_ours = true;
    const bool ok = (!path_exists(input_path) || file_write_new(input_path, input, is_ours, error)) &&
                    (!*is_ours || !answer || file_write_new(answer_path, answer, is_ours, error)) &&
                    (!*is_ours || file_write_new(input_path, input, is_ours, error));
    free(input_path);
    free(answer_path);
    return ok;
}

char *test_file_save(const char *folder, const GString *input, const GString *answer, struct error *error)
{
    uint64_t hash = hash_bytes(0, input->str, input->len);
    for (bool ok = folder_make(folder, error); ok; hash = hash_bytes(hash, "", 0)) {
        char *stem = g_strdup_printf("%s/%08" PRIx64, folder, hash >> 32);
        bool is_ours;
        ok = save_pair(stem, input, answer, &is_ours, error);
        char *path = ok && is_ours ? g_strdup_printf("%s.in", stem) : NULL;
        free(stem);
        if (path)
            return path;
    }
    return NULL;
}
