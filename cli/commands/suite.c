#include "cli/plan_options.h"
#include "harness/base/interrupt.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/write_package.h"
#include "harness/search/suite/write.h"
#include "reports/console.h"
#include "reports/verdicts.h"

#include <inttypes.h>

enum { USUAL_SECONDS = 10, USUAL_MAX_TESTS = 40 };

struct suite_command {
    struct invocation *invocation;
    struct error *error;
    struct problem *problem;
    const char *out;
    struct output output;
    struct build_options build; /* for the solutions of a package that is being written */
    struct suite suite;
};

static void suite_command_free(struct suite_command *command)
{
    output_free(&command->output);
    suite_free(&command->suite);
    words_free(command->build.toolchains);
}

static bool build(struct suite_command *command, const struct problem_set *problems)
{
    const struct options *options = &command->invocation->options;
    struct suite *suite = &command->suite;
    if (!plan_options_start(options, problems, command->problem, &suite->plan, command->error))
        return false;
    suite->plan.cases = options->cases;
    suite->plan.seconds = options->seconds > 0 || options->cases > 0 ? options->seconds : USUAL_SECONDS;
    suite->options = plan_options_for_stress(options);
    suite->options.out = NULL;
    suite->options.skips_sanitizers = true;
    suite->searches_twice = !options->cases && options->seconds == 0;
    suite->max_tests = options->max_tests > 0 ? options->max_tests : USUAL_MAX_TESTS;
    return suite_build(suite);
}

/* The last plot goes even if there is no new one, as its table is out of date. */
static bool write_plot(struct suite_command *command, const char *subfolder)
{
    static const char *const files[] = {"kills.gp", "kills.dat", "kills.svg", "kills.png"};
    struct output *output = &command->output;
    g_autofree char *folder = output_path(output, subfolder);
    g_autoptr(GPtrArray) names = words_new();
    bool is_free = true;
    for (size_t i = 0; i < COUNT(files); i++) {
        g_ptr_array_add(names, g_build_filename(subfolder, files[i], NULL));
        is_free &= output_release(output, words_at(names, i));
    }
    if (command->suite.table.columns->len == 0)
        return true;
    if (!is_free) {
        notice(NOTICE_WARNING, "no plot is drawn: %s has a kills.* that suite did not write", folder);
        return true;
    }
    json_put_string(command->invocation->json, "plot_folder", folder);
    bool ok = folder_make(folder, command->error) &&
              verdicts_plot(&command->suite.table, command->problem->title, folder, command->error);
    for (size_t i = 0; ok && i < names->len; i++)
        ok = output_adopt(output, words_at(names, i), command->error);
    return ok;
}

static bool write_files(struct suite_command *command, GPtrArray *left_to_write)
{
    struct suite *suite = &command->suite;
    struct output *output = &command->output;
    if (!output_open(output, command->out, command->error))
        return false;
    if (command->invocation->options.kattis)
        return suite_write_package(suite, output, left_to_write, command->error) &&
               write_plot(command, "plots");
    return suite_write_tests(suite, output, command->error) && write_plot(command, "");
}

static void report_tests(const struct suite_command *command)
{
    g_autoptr(GPtrArray) notes = words_new();
    for (size_t i = 0; i < command->suite.tests->len; i++) {
        struct suite_test *test = suite_test_at(&command->suite, i);
        const int64_t size = testcase_size(&test->testcase);
        const char *unit = command->problem->inputs->size_is_bytes ? " bytes" : "";
        g_ptr_array_add(notes, g_strdup_printf("size %" PRId64 "%s; %s", size, unit, test->note));
        json_t *row = json_add_row(command->invocation->json, "tests");
        json_put_string(row, "file", test->path);
        json_put_count(row, "size", (uint64_t)size);
        json_put_string(row, "purpose", test->note);
        json_t *kills = json_list(row, "kills");
        for (size_t j = 0; j < command->suite.table.columns->len; j++)
            if (verdict_cell_failed(&test->cells[j]))
                json_append_string(kills, verdict_table_column(&command->suite.table, j)->name);
    }
    if (!command->invocation->options.json)
        verdicts_print(&command->suite.table, notes);
}

/* Says what became of a solution, and sets `*is_finding` if that is not as it should be. */
static char *describe_fate(const struct suite_command *command, size_t index, bool *is_finding)
{
    const struct verdict_table *table = &command->suite.table;
    const struct verdict_column *column = verdict_table_column(table, index);
    const size_t killer = verdict_column_first_failure(column);
    *is_finding = true;
    if (!column->is_compiled)
        return g_strdup("does not compile, so it was not tried");
    if (killer == table->tests->len && solution_set_is_labelled_wrong(&command->suite.solutions, index))
        return g_strdup("survives, though it is labelled as wrong");
    if (killer < table->tests->len && column->filed && filed_solution_is_right(column->filed))
        return g_strdup_printf("killed by %s, though it is labelled as right",
                               words_at(table->tests, killer));
    *is_finding = false;
    if (killer == table->tests->len)
        return g_strdup("survives");
    return g_strdup_printf("killed by %s", words_at(table->tests, killer));
}

static void report_solution(const struct suite_command *command, size_t index)
{
    struct invocation *invocation = command->invocation;
    const struct verdict_column *column = verdict_table_column(&command->suite.table, index);
    bool is_finding;
    g_autofree char *fate = describe_fate(command, index, &is_finding);
    invocation->has_finding |= is_finding;
    json_t *row = json_add_row(invocation->json, "results");
    json_put_string(row, "problem", command->problem->name);
    json_put_string(row, "solution", column->name);
    json_put_string(row, "verdict", verdict_code(verdict_column_verdict(column)));
    json_put_bool(row, "labelled_wrong", solution_set_is_labelled_wrong(&command->suite.solutions, index));
    json_t *killers = json_list(row, "killed_by");
    for (size_t test = 0; test < command->suite.tests->len; test++)
        if (verdict_cell_failed(verdict_column_cell(column, test)))
            json_append_string(killers, suite_test_at(&command->suite, test)->path);
    if (column->is_compiled && json_array_size(killers) == 0)
        json_append_string(json_list(invocation->json, "survivors"), column->name);
    if (!invocation->options.json)
        verdicts_print_solution(&command->suite.table, index, !is_finding, fate);
}

static void report_list(const struct suite_command *command, const char *key, const char *heading,
                        const GPtrArray *lines)
{
    json_t *list = json_list(command->invocation->json, key);
    const bool prints = !command->invocation->options.json;
    if (prints && lines->len > 0)
        console_line("%s:", heading);
    for (size_t i = 0; i < lines->len; i++) {
        json_append_string(list, words_at(lines, i));
        if (prints)
            console_line("  %s", words_at(lines, i));
    }
}

static void report_bounds(const struct suite_command *command)
{
    const bool prints = !command->invocation->options.json;
    if (!command->suite.bounds) {
        if (prints)
            console_line(
                "With no format and no testlib validator, it is not known which bounds the tests reach.");
        return;
    }
    g_autoptr(GPtrArray) missing = words_new();
    bounds_list_missing(command->suite.bounds, missing);
    report_list(command, "unreached_bounds", "No test reaches these bounds", missing);
    if (prints && missing->len == 0)
        console_line("Every bound of a number or a length is reached.");
}

static void report(const struct suite_command *command, const GPtrArray *left_to_write)
{
    json_t *json = command->invocation->json;
    json_put_string(json, "problem", command->problem->name);
    json_list(json, "results");
    json_list(json, "survivors");
    report_tests(command);
    for (size_t i = 0; i < command->suite.table.columns->len; i++)
        report_solution(command, i);
    if (!command->invocation->options.json && command->suite.table.columns->len > 0)
        console_newline();
    report_bounds(command);
    report_list(command, "left_to_write", "Left to write", left_to_write);
    if (command->invocation->options.json)
        return;
    console_line("%u test%s in %s", command->suite.tests->len,
                 command->suite.tests->len == 1 ? " is" : "s are", command->out);
    const char *plot_folder = json_get_string(json, "plot_folder", NULL);
    g_autofree char *plot = plot_folder ? g_build_filename(plot_folder, "kills.svg", NULL) : NULL;
    if (plot && path_exists(plot))
        console_line("Plot: %s", plot);
}

static void note_doubts(const struct suite_command *command)
{
    struct invocation *invocation = command->invocation;
    const char *missing_validator = command->problem->files->missing_validator;
    if (missing_validator) {
        invocation->has_doubt = true;
        error_set(command->error, "the tests may not be valid, as %s", missing_validator);
    } else if (invocation->skips->len > 0 && command->suite.solutions.filed) {
        const struct skip *skip = &g_array_index(invocation->skips, struct skip, 0);
        invocation->has_doubt = true;
        error_set(command->error, "no test was tried on %s: %s", skip->solution, skip->reason);
    }
}

bool command_suite(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (!options->out || *options->out == '\0')
        return fail(error, "say where the tests go, with --out DIR");
    const uint64_t seed = plan_options_seed(invocation);
    json_list(invocation->json, "skipped");
    AUTO(problem_set) problems = {0};
    const unsigned roles = ROLE_ALL | ROLE_ORACLE;
    if (!problem_set_open(&problems, options, PROBLEM_REQUIRED, roles, error))
        return false;
    struct problem *problem = problems.items;
    if (problem->families.count == 0 && test_files_count(&problem->samples) == 0)
        return fail(error, "there are no inputs to choose from: give --format, --generator or --validator");

    AUTO(suite_command)
    command = {.invocation = invocation,
               .error = error,
               .problem = problem,
               .out = options->out,
               .suite.harness_error = &invocation->harness_error};
    if (options->kattis)
        package_judge_as_kattis(problem, options->judge != NULL, &command.build);
    if (!suite_open_solutions(&command.suite, problem, problems.operands, problems.operand_count,
                              invocation->skips))
        return false;
    if (!options->json)
        console_line("%s, seed %" PRIu64, problem->title, seed);
    if (!build(&command, &problems) || interrupted())
        return interrupted();
    g_autoptr(GPtrArray) left_to_write = words_new();
    if (!write_files(&command, left_to_write))
        return false;
    report(&command, left_to_write);
    note_doubts(&command);
    return true;
}
