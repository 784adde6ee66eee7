#include "cli/findings.h"
#include "cli/problem_set.h"
#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/judge/layouts/workspace.h"
#include "harness/search/stress/evidence.h"
#include "harness/search/stress/test_run.h"
#include "reports/console.h"
#include "reports/findings.h"
#include "reports/units.h"
#include "reports/verdicts.h"

/* Of later failures, only the cause is given. */
enum { TESTS_IN_FULL = 8 };

struct tester {
    struct invocation *invocation;
    struct test_run run;
    GPtrArray *remarks; /* for each solution in the table, how it first failed */
    size_t tests_shown;
};

static void tester_free(struct tester *tester)
{
    test_run_free(&tester->run);
    words_free(tester->remarks);
}

/* Whether an operand is a variant or a program, and not a test or a folder of them. */
static bool operand_is_solution(const struct problem *problem, const char *operand)
{
    struct error ignored;
    if (!path_exists(operand) && problem_find_variant(problem, operand, &ignored))
        return true;
    if (!path_exists(operand) && strchr(operand, '@'))
        return true; /* SOURCE@COMMAND */
    if (path_is_folder(operand) && problem_files_find_solution(problem->files, operand))
        return true;
    return workspace_is_solution(operand);
}

static void sort_operands(const struct problem_set *problems, GPtrArray *solutions, GPtrArray *test_paths)
{
    const struct problem *problem = problems->items;
    for (size_t i = 0; i < problems->operand_count; i++) {
        const char *operand = problems->operands[i];
        const bool must_be_solution = i == 0 && !(problem->files->is_package && path_is_folder(operand));
        if (must_be_solution || operand_is_solution(problem, operand))
            words_add(solutions, operand);
        else
            words_add(test_paths, operand);
    }
}

static void print_run(void *listener, const char *path, const struct verdict_cell *cell,
                      struct testcase *testcase, const struct outcome *outcome)
{
    struct tester *tester = listener;
    console_write(verdict_cell_failed(cell) ? STYLE_BAD : STYLE_GOOD, "%-3s", verdict_code(cell->verdict));
    console_line(" %5.0f ms %9s  %s", cell->seconds * 1e3, figure_memory(cell->peak_bytes).text,
                 g_str_has_prefix(path, "./") ? path + strlen("./") : path);
    if (cell->verdict != VERDICT_AC)
        findings_print_test(testcase, outcome, ++tester->tests_shown > TESTS_IN_FULL);
    tester->invocation->tests_were_shown = true;
    console_flush();
}

static void encode_runs(const struct test_files *tests, const struct verdict_column *column, json_t *json)
{
    for (size_t test = 0; test < test_files_count(tests); test++) {
        const struct verdict_cell *cell = verdict_column_cell(column, test);
        if (!cell->was_run)
            continue;
        json_t *row = json_add_row(json, "tests");
        json_put_string(row, "file", file_label(test_files_at(tests, test)->path));
        json_put_string(row, "verdict", verdict_code(cell->verdict));
        json_put_real(row, "seconds", cell->seconds);
        json_put_count(row, "peak_memory", cell->peak_bytes);
    }
    json_put_count(json, "cases", json_array_size(json_list(json, "tests")));
}

static void report_alone(void *listener, struct result *result, const struct verdict_column *column)
{
    const struct tester *tester = listener;
    json_t *row = report_result(tester->invocation, result, NULL, "results");
    if (row)
        encode_runs(&tester->run.tests, column, row);
    console_flush();
}

static char *describe_failure(const struct verdict_table *table, const struct verdict_column *column,
                              const struct result *result)
{
    const size_t failure = verdict_column_first_failure(column);
    if (!column->is_compiled) {
        const char *complaints = result->outcome.errors->str;
        const char *first_error = strstr(complaints, "error");
        const char *shown = first_error ? first_error : complaints;
        return g_strndup(shown, strcspn(shown, "\n"));
    }
    if (result_is_undecided(result))
        return g_strdup_printf("no verdict: %.*s", (int)strcspn(result->doubt.message, "\n"),
                               result->doubt.message);
    if (result->rival)
        return g_strdup_printf("on %s: it differs from %s, and either may be wrong", result->origin,
                               result->rival);
    if (failure == table->tests->len)
        return g_strdup_printf("%.0f ms at most", verdict_column_slowest(column) * 1e3);
    return g_strdup_printf("on %s: %s", words_at(table->tests, failure), result->outcome.message);
}

static void report_for_table(void *listener, struct result *result, const struct verdict_column *column)
{
    const struct tester *tester = listener;
    struct invocation *invocation = tester->invocation;
    evidence_weigh(result, NULL);
    if (!column->filed || !result_failed(result))
        report_exit_code(invocation, result);
    g_ptr_array_add(tester->remarks, describe_failure(&tester->run.table, column, result));
    json_t *row = json_add_row(invocation->json, "results");
    findings_encode(result, &(struct finding_commands){0}, row);
    encode_runs(&tester->run.tests, column, row);
    if (!column->filed)
        return;
    g_autofree char *difference = verdict_table_check_filing(&tester->run.table, column);
    json_put_string(row, "solution", column->filed->path);
    json_put_string(row, "filed_under", column->filed->label);
    json_put_bool(row, "as_filed", !difference);
    json_put_string(row, "difference", difference);
    invocation->has_finding |= difference != NULL;
}

static void print_table(const struct tester *tester)
{
    const struct verdict_table *table = &tester->run.table;
    verdicts_print(table, NULL);
    size_t filed = 0;
    size_t as_filed = 0;
    for (size_t i = 0; i < table->columns->len; i++) {
        const struct verdict_column *column = verdict_table_column(table, i);
        const char *remark = words_at(tester->remarks, i);
        if (!column->filed) {
            const enum verdict verdict = verdict_column_verdict(column);
            verdicts_print_solution(table, i, verdict == VERDICT_AC || verdict == VERDICT_OK, remark);
            continue;
        }
        g_autofree char *difference = verdict_table_check_filing(table, column);
        g_autofree char *complaint =
            difference ? g_strdup_printf("NOT AS FILED: %s (%s)", difference, remark) : NULL;
        verdicts_print_solution(table, i, !difference, complaint ? complaint : remark);
        filed++;
        as_filed += difference ? 0 : 1;
    }
    if (filed > 0)
        console_line("%zu of %zu submissions get the verdict that they are filed under.", as_filed, filed);
}

static bool check_package(struct invocation *invocation, struct test_run *run, const GPtrArray *test_paths)
{
    const bool ok = test_run_package(run, test_paths);
    if (run->time_limit > 0)
        json_put_real(invocation->json, "time_limit", run->time_limit);
    if (!ok || run->doubts->len == 0)
        return ok;
    for (size_t i = 0; i < run->doubts->len; i++)
        json_append_string(json_list(invocation->json, "doubts"), words_at(run->doubts, i));
    g_autofree char *list = words_join(run->doubts, "\n  ");
    error_set(run->error, "%s is broken, or cannot be checked in full here:\n  %s",
              run->problem->files->folder, list);
    invocation->has_doubt = true;
    invocation->has_finding &= !run->has_invalid_test;
    return true;
}

bool command_test(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    AUTO(problem_set) problems = {0};
    const unsigned roles = ROLE_ORACLE_IF_ANY | ROLE_VALIDATOR | ROLE_CHECKER;
    if (!problem_set_open(&problems, options, PROBLEM_REQUIRED, roles, error))
        return false;
    g_autoptr(GPtrArray) solutions = words_new();
    g_autoptr(GPtrArray) test_paths = words_new();
    sort_operands(&problems, solutions, test_paths);
    if (solutions->len == 0 && !problems.items->files->is_package)
        return fail(error, "name the solution to test, after the problem");

    /* For one solution, each test is shown as it ends. */
    const bool shows_table = solutions->len != 1;
    AUTO(tester) tester = {.invocation = invocation, .remarks = words_new()};
    tester.run = (struct test_run){.problem = problems.items,
                                   .skips = invocation->skips,
                                   .error = error,
                                   .shows_progress = shows_table,
                                   .oracle_seconds = options->oracle_time_limit,
                                   .expects_edits = !shows_table && options_expect_edits(options),
                                   .after_test = shows_table || options->json ? NULL : print_run,
                                   .after_solution = shows_table ? report_for_table : report_alone,
                                   .listener = &tester};
    const bool ok = solutions->len > 0
                        ? test_run_named(&tester.run, solutions, test_paths, options_out(options))
                        : check_package(invocation, &tester.run, test_paths);
    if (ok && shows_table && !options->json)
        print_table(&tester);
    return ok;
}
