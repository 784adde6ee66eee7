#include "harness/search/suite/write.h"

#include "harness/base/file.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/write_package.h"
#include "harness/judge/problem/interactor.h"

#include <inttypes.h>

/* One folder of tests, and the highest number that a name in it begins with. */
struct shelf {
    const char *name;
    char *path;
    GPtrArray *files;
    uint64_t highest;
};

static void shelf_free(struct shelf *shelf)
{
    g_free(shelf->path);
    words_free(shelf->files);
}

static bool shelf_open(struct shelf *shelf, const struct output *output, const char *name,
                       struct error *error)
{
    enum { LONGEST_NUMBER = 9 };
    *shelf = (struct shelf){.name = name, .path = output_path(output, name), .files = words_new()};
    if (path_exists(shelf->path) && !folder_list(shelf->path, shelf->files, error))
        return false;
    for (size_t i = 0; i < shelf->files->len; i++) {
        const char *file = words_at(shelf->files, i);
        if (strspn(file, "0123456789") <= LONGEST_NUMBER && g_ascii_isdigit(*file))
            shelf->highest = MAX(shelf->highest, g_ascii_strtoull(file, NULL, 10));
    }
    return true;
}

static bool holds(const char *path, const GString *content)
{
    g_autoptr(GString) found = g_string_new("");
    struct error ignored;
    return file_read(path, content->len + 1, found, &ignored) && g_string_equal(found, content);
}

/* The name, less its extension, under which the folder has this input already; or else the next number. */
static char *choose_stem(struct shelf *shelf, const GString *input, int digits)
{
    for (size_t i = 0; i < shelf->files->len; i++) {
        g_autofree char *path = g_build_filename(shelf->path, words_at(shelf->files, i), NULL);
        if (g_str_has_suffix(path, ".in") && holds(path, input))
            return path_stem(path);
    }
    return g_strdup_printf("%0*" PRIu64, digits, ++shelf->highest);
}

/* Returns the file's name. */
static char *plan_file(struct output *output, const char *stem, const char *extension, const GString *text)
{
    char *name = g_strconcat(stem, extension, NULL);
    g_autoptr(GBytes) content = g_bytes_new_static(text->str, text->len);
    output_plan(output, name, content, 0666, CLASH_STOPS);
    return name;
}

static void plan_test(struct output *output, struct suite_test *test, struct shelf *shelf, int digits)
{
    const GString *input = testcase_text(&test->testcase);
    g_autofree char *short_stem = choose_stem(shelf, input, digits);
    g_autofree char *stem = g_build_filename(shelf->name, short_stem, NULL);
    g_free(plan_file(output, stem, ".ans", test->testcase.answer));
    g_autofree char *name = plan_file(output, stem, ".in", input);
    test->path = output_path(output, name);
}

/* A judge sorts names as text, so the numbers are padded. The two folders may be the same. */
static bool plan_tests(struct suite *suite, struct output *output, const char *sample_folder,
                       const char *secret_folder, struct error *error)
{
    int digits = 2;
    for (size_t room = 100; room <= suite->max_tests; room *= 10)
        digits++;
    AUTO(shelf) samples = {0};
    AUTO(shelf) secrets = {0};
    if (!shelf_open(&samples, output, sample_folder, error) ||
        !shelf_open(&secrets, output, secret_folder, error))
        return false;
    const bool are_apart = !g_str_equal(sample_folder, secret_folder);
    for (size_t i = 0; i < suite->tests->len; i++) {
        struct suite_test *test = suite_test_at(suite, i);
        plan_test(output, test, are_apart && test->purpose == PURPOSE_SAMPLE ? &samples : &secrets, digits);
    }
    return true;
}

/* The table names each test by its path beneath `root`. */
static bool write_planned(struct suite *suite, struct output *output, const char *root, struct error *error)
{
    g_autofree char *prefix = g_build_filename(output->folder, root, NULL);
    for (size_t i = 0; i < suite->tests->len; i++) {
        const char *path = suite_test_at(suite, i)->path;
        suite->table.tests->pdata[i] =
            g_strdup(g_str_has_prefix(path, prefix) ? path + strlen(prefix) : path);
    }
    return output_write(output, error);
}

bool suite_write_tests(struct suite *suite, struct output *output, struct error *error)
{
    return plan_tests(suite, output, "", "", error) && write_planned(suite, output, "/", error);
}

static void add_solutions(const struct suite *suite, GArray *submissions)
{
    for (size_t i = 0; i < suite->table.columns->len; i++) {
        const struct verdict_column *column = verdict_table_column(&suite->table, i);
        const struct submission submission = {.path = column->filed ? column->filed->path : column->name,
                                              .verdict = verdict_column_verdict(column),
                                              .slowest_seconds = verdict_column_slowest(column)};
        if (suite->solutions.solutions[i].variant || !language_of_program(submission.path))
            notice(NOTICE_WARNING, "%s is not filed: it is not the source of a program", column->name);
        else if (submission.verdict == VERDICT_CE)
            notice(NOTICE_WARNING, "%s is not filed: it does not compile", column->name);
        else if (submission.verdict == VERDICT_AC && solution_set_is_labelled_wrong(&suite->solutions, i))
            notice(NOTICE_WARNING, "%s is not filed: it is labelled as wrong, but no test kills it",
                   column->name);
        else
            g_array_append_val(submissions, submission);
    }
}

static bool is_same_file(const char *a, const char *b)
{
    g_autofree char *first = realpath(a, NULL);
    g_autofree char *second = realpath(b, NULL);
    return first && g_strcmp0(first, second) == 0;
}

/* The oracle is filed too, by how it fares within the limits of a solution. */
static bool add_oracle(const struct suite *suite, GArray *submissions, struct error *error)
{
    const struct problem *problem = suite->plan.problem;
    const struct program *program = problem->interactor ? problem->reference : problem->oracle;
    if (!program || !language_of_program(program->name))
        return true;
    struct submission oracle = {.path = words_at(problem->files->oracles, 0), .verdict = VERDICT_AC};
    for (size_t i = 0; i < submissions->len; i++)
        if (is_same_file(g_array_index(submissions, struct submission, i).path, oracle.path))
            return true;
    struct solution solution = {0};
    bool ok = solution_open_program(&solution, problem, oracle.path, program->name, problem->options, error);
    for (size_t i = 0; ok && i < suite->tests->len && oracle.verdict == VERDICT_AC; i++) {
        struct verdict_cell cell = {0};
        ok = verdict_cell_run(&cell, &solution, &suite_test_at(suite, i)->testcase, error);
        oracle.verdict = cell.verdict;
        oracle.slowest_seconds = MAX(oracle.slowest_seconds, cell.seconds);
    }
    solution_close(&solution);
    if (oracle.verdict != VERDICT_CE)
        g_array_append_val(submissions, oracle);
    return ok;
}

/* A statement shows a sample of an interactive problem as a conversation. One that is there already stays. */
static bool plan_conversation(struct suite_test *test, struct output *output, struct error *error)
{
    g_autofree char *stem = path_stem(test->path);
    g_autofree char *name = g_strdup_printf("data/sample/%s.interaction", stem);
    AUTO(outcome) outcome = outcome_new();
    if (interactor_hear_reference(&test->testcase, START_PLAIN, &outcome, NULL, error) != CHECK_YES)
        return false;
    g_autoptr(GBytes) content = g_bytes_new(outcome.output->str, outcome.output->len);
    output_plan(output, name, content, 0666, CLASH_KEEPS);
    return true;
}

static bool plan_conversations(const struct suite *suite, struct output *output, GPtrArray *left_to_write,
                               struct error *error)
{
    const struct problem *problem = suite->plan.problem;
    if (problem->interactor && !problem->reference)
        words_add(left_to_write, "a conversation for each sample, in data/sample/NAME.interaction");
    for (size_t i = 0; i < suite->tests->len && problem->reference; i++)
        if (suite_test_at(suite, i)->purpose == PURPOSE_SAMPLE &&
            !plan_conversation(suite_test_at(suite, i), output, error))
            return false;
    return true;
}

bool suite_write_package(struct suite *suite, struct output *output, GPtrArray *left_to_write,
                         struct error *error)
{
    g_autoptr(GArray) submissions = g_array_new(FALSE, FALSE, sizeof(struct submission));
    add_solutions(suite, submissions);
    if (!add_oracle(suite, submissions, error) ||
        !plan_tests(suite, output, "data/sample", "data/secret", error) ||
        !plan_conversations(suite, output, left_to_write, error))
        return false;
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    for (size_t i = 0; i < suite->tests->len; i++)
        g_ptr_array_add(tests, &suite_test_at(suite, i)->testcase);
    struct package_writer writer = {
        .problem = suite->plan.problem, .output = output, .left_to_write = left_to_write, .error = error};
    if (!package_plan(&writer, tests, submissions) || !write_planned(suite, output, "data/", error))
        return false;
    g_autofree char *samples = output_path(output, "data/sample"); /* even if there are none */
    return folder_make(samples, error);
}
