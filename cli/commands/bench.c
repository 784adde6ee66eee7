#include "build.h"
#include "cli/bench_options.h"
#include "cli/findings.h"
#include "cli/plan_options.h"
#include "cli/warnings.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/search/stress/evidence.h"
#include "reports/console.h"
#include "reports/findings.h"
#include "reports/report.h"
#include "reports/summary.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/utsname.h>
#include <unistd.h>

static json_t *describe_context(uint64_t seed)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    g_autofree char *cpu = system_cpu_model();
    struct utsname system = {0};
    uname(&system);
    g_autofree char *kernel = g_strdup_printf("%s %s %s", system.sysname, system.release, system.machine);
    json_t *context = json_object();
    json_put_string(context, "date", date);
    json_put_string(context, "cpu", cpu);
    json_put_count(context, "num_cpus", system_core_count());
    json_put_string(context, "system", kernel);
    json_put_string(context, "compiler", BUILD_COMPILER);
    json_put_string(context, "flags", BUILD_FLAGS);
    json_put_string(context, "version", BUILD_VERSION);
    json_put_seed(context, seed);
    return context;
}

static void describe_toolchain(json_t *context, const struct solution *solution)
{
    g_autofree char *command = solution_describe_toolchain(solution);
    if (!command)
        return;
    json_t *row = json_add_row(context, "toolchains");
    json_put_string(row, "solution", solution_name(solution));
    json_put_string(row, "command", command);
}

/* Opens the variant again, as the program `gauntlet solve`, which reads text as any other does. */
static bool reopen_as_program(struct solution *solution, struct error *error)
{
    g_autofree char *self = system_own_path();
    if (!self)
        return fail(error, "cannot find this program's own file; was it replaced during the run?");
    const struct problem *problem = solution->problem;
    g_autofree char *name = g_strdup(solution_name(solution));
    g_autofree char *variant = g_strdup(solution->variant->library ? solution->variant->library : name);
    solution_close(solution);
    if (!solution_open_program(solution, problem, name, self, problem->options, error))
        return false;
    if (g_path_is_absolute(variant))
        program_allow_reading(solution->program, variant);
    /* It is confined from outside, as any program is. */
    const char *const arguments[] = {"solve", "--no-confine", "--variant", variant, problem->name};
    for (size_t i = 0; i < COUNT(arguments); i++)
        program_add_argument(solution->program, arguments[i]);
    return true;
}

/* A call is never set against a process: beside a program, variants are processes too. */
static bool choose_mode(const struct solution_set *solutions, struct bench_plan *plan, struct error *error)
{
    for (size_t i = 0; i < solutions->count; i++)
        if (solutions->solutions[i].program && !solutions->solutions[i].compile_errors)
            plan->as_processes = true;
    for (size_t i = 0; i < solutions->count && plan->as_processes; i++) {
        struct solution *solution = &solutions->solutions[i];
        if (solution->variant && !solution->compile_errors && !reopen_as_program(solution, error))
            return false;
    }
    return true;
}

static void report_verdicts(struct invocation *invocation, const struct solution_set *solutions)
{
    for (size_t i = 0; i < solutions->count; i++) {
        struct result *result = &solutions->results[i];
        evidence_weigh(result, NULL);
        if (result_failed(result) || result_is_undecided(result))
            report_result(invocation, result, NULL, "failed");
        else
            findings_encode(result, NULL, json_add_row(invocation->json, "checked"));
    }
}

static bool bench_problem(struct invocation *invocation, const struct problem_set *problems,
                          struct problem *problem, GPtrArray *timings)
{
    struct error *error = &invocation->harness_error.error;
    struct bench_plan plan = {0};
    struct solution_set solutions = {0};
    bool ok = bench_options_plan(&invocation->options, problems, problem, &plan, error);
    if (ok)
        ok = solution_set_open(&solutions, problem, problems->operands, problems->operand_count,
                               invocation->skips, error);
    for (size_t i = 0; i < solutions.count && ok; i++)
        describe_toolchain(json_object_get(invocation->json, "context"), &solutions.solutions[i]);
    if (ok)
        ok = choose_mode(&solutions, &plan, error);
    if (ok && !problem_has_oracle(problem) && !problem->interactor && plan.given->len == 0)
        notice(NOTICE_NOTE, "there is no oracle, so no answer is checked%s",
               solutions.count > 1 && problem->checkers->len == 0
                   ? ", but the outputs are compared with each other"
                   : "");
    if (ok && plan.given->len == 0) /* given inputs may have answers, which come first */
        ok = solution_set_choose_rival(&solutions, problem, error);
    if (ok)
        ok = bench(&plan, solutions.results, solutions.count, timings, &invocation->harness_error);
    if (ok)
        report_verdicts(invocation, &solutions);
    solution_set_free(&solutions);
    g_clear_pointer(&plan.given, g_ptr_array_unref);
    return ok;
}

/* The tables are printed first, so that a full disk cannot lose them. */
static bool show_and_store(struct invocation *invocation, const GPtrArray *timings)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (interrupted())
        json_put_bool(invocation->json, "interrupted", true);
    report_skips(invocation);
    results_file_encode(timings, invocation->json);
    AUTO(results_file) file = {0};
    if (!results_file_decode(&file, invocation->json, error))
        return false;
    if (!options->json)
        summary_print(&file);

    g_autofree char *folder = report_new_folder(options_out(options), "bench", error);
    if (!folder)
        return false;
    g_autofree char *saved = g_build_filename(folder, "results.json", NULL);
    json_put_string(invocation->json, "saved", saved);
    warnings_encode(invocation->json);
    if (!report_write(&file, folder, error))
        return false;
    if (!options->json)
        console_line("Seed %" PRIu64 ". The report is %s/index.html, with the plots and data beside it.",
                     options->seed, folder);
    return true;
}

/* Better to learn of it now than after the timing. */
static bool check_out(const char *out, struct error *error)
{
    if (!folder_make(out, error))
        return false;
    if (access(out, W_OK | X_OK) != 0)
        return fail(error, "cannot write in %s: %s", out, strerror(errno));
    return true;
}

static bool bench_problems(struct invocation *invocation, const struct problem_set *problems)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (!check_out(options_out(options), error))
        return false;
    g_autoptr(GPtrArray) timings = timings_new();
    for (size_t i = 0; i < problems->count && !interrupted(); i++) {
        struct problem *problem = &problems->items[i];
        if (plan_options_leaves_out(options, problems, problem))
            continue;
        if (!bench_problem(invocation, problems, problem, timings))
            return false;
    }
    if (timings->len == 0 && !invocation->has_finding)
        return fail(error, "nothing could be timed");
    return show_and_store(invocation, timings);
}

bool command_bench(struct invocation *invocation)
{
    json_object_set_new(invocation->json, "context", describe_context(plan_options_seed(invocation)));
    json_list(invocation->json, "checked");
    json_list(invocation->json, "failed");
    json_list(invocation->json, "skipped");
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, &invocation->options, PROBLEM_OR_ALL, ROLE_ALL,
                          &invocation->harness_error.error))
        return false;
    return bench_problems(invocation, &problems);
}
