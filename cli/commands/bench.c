#include "build.h"
#include "cli/plan_options.h"
#include "cli/solution_set.h"
#include "harness/support/interrupt.h"
#include "harness/support/path.h"
#include "reports/console.h"
#include "reports/digest.h"
#include "reports/findings.h"
#include "reports/publish.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

static json_t *describe_context(uint64_t seed)
{
    json_t *context = json_object();
    char date[32];
    struct tm now;
    struct utsname system = {0};
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));
    uname(&system);
    char *cpu = cpu_model();
    char *kernel = g_strdup_printf("%s %s %s", system.sysname, system.release, system.machine);
    json_put_string(context, "date", date);
    json_put_string(context, "cpu", cpu);
    json_put_count(context, "num_cpus", cpu_count());
    json_put_string(context, "system", kernel);
    json_put_string(context, "compiler", BUILD_COMPILER);
    json_put_string(context, "flags", BUILD_FLAGS);
    json_put_string(context, "version", BUILD_VERSION);
    json_put_seed(context, seed);
    free(kernel);
    free(cpu);
    return context;
}

static void describe_toolchain(json_t *context, const struct program *program)
{
    if (!program || !program->language)
        return;
    char *command = toolchain_describe(&program->build.toolchain, program->is_sanitized);
    json_t *row = json_add_row(context, "toolchains");
    json_put_string(row, "solution", program->name);
    json_put_string(row, "command", command);
    free(command);
}

static bool choose_inputs(const struct options *options, const struct problem_set *problems,
                          struct bench_plan *plan, struct error *error)
{
    const struct problem *problem = plan->plan.problem;
    if (problem->families.count == 0)
        return fail(error, "there are no inputs to time: give --format or --generator");
    for (size_t i = 0; i < options->families->len; i++) {
        const char *name = words_at(options->families, i);
        const struct family *family = problem_find_family(problem, name, error);
        struct error ignored;
        bool is_known = false;
        for (size_t j = 0; j < problems->count; j++)
            is_known |= problem_find_family(&problems->items[j], name, &ignored) != NULL;
        if (!is_known)
            return false;
        if (family)
            plan->families[plan->family_count++] = family;
    }
    for (size_t i = 0; i < options->size_count; i++) {
        int64_t size = options->sizes[i];
        if (!plan_options_fit_size(problems, problem, &size, error))
            return false;
        if (plan->size_count == 0 || plan->sizes[plan->size_count - 1] < size)
            plan->sizes[plan->size_count++] = size;
    }
    /* A solution that is timed only on small inputs is not blamed for being too slow on large ones. */
    if (plan->size_count > 0)
        plan->plan.sizes.high = plan->plan.cap = MAX(plan->sizes[plan->size_count - 1], plan->plan.sizes.low);
    return true;
}

/* A call is never set against a process: beside a program, a variant runs as `gauntlet solve`. */
static bool choose_mode(const struct solution_set *solutions, struct bench_plan *plan, struct error *error)
{
    for (size_t i = 0; i < solutions->count; i++)
        plan->as_processes |= !solutions->solutions[i].variant;
    for (size_t i = 0; i < solutions->count && plan->as_processes; i++) {
        const struct variant *variant = solutions->solutions[i].variant;
        if (!variant)
            continue;
        char *self = realpath("/proc/self/exe", NULL);
        if (!self)
            return fail(error, "cannot find this program's own file: %s", strerror(errno));
        struct solution *solution = &solutions->solutions[i];
        const struct problem *problem = solution->problem;
        solution_close(solution);
        const bool ok =
            solution_open_program(solution, problem, variant->name, self, problem->options, error);
        free(self);
        if (!ok)
            return false;
        g_autofree char *arguments =
            g_strdup_printf("solve --variant %s %s", variant->name, variant->problem);
        program_add_arguments(solution->program, arguments);
    }
    return true;
}

static bool bench_problem(struct invocation *invocation, const struct problem_set *problems,
                          const struct problem *problem, struct timings *timings)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    struct bench_plan plan = {.options = plan_options_for_stress(options),
                              .seconds = options->seconds / (double)problems->count};
    struct solution_set solutions = {0};
    const bool ok =
        plan_options_start(options, problems, problem, &plan.plan, error) &&
        choose_inputs(options, problems, &plan, error) &&
        solution_set_open(&solutions, invocation, problem, problems->operands, problems->operand_count) &&
        choose_mode(&solutions, &plan, error) &&
        bench(&plan, solutions.results, solutions.count, timings, &invocation->harness_error);
    for (size_t i = 0; i < solutions.count && ok; i++) {
        describe_toolchain(json_object_get(invocation->json, "context"), solutions.solutions[i].program);
        if (result_failed(&solutions.results[i]))
            solution_set_report(invocation, &solutions.results[i], NULL, "failed");
        else
            findings_encode(&solutions.results[i], NULL, json_add_row(invocation->json, "checked"));
    }
    solution_set_close(&solutions);
    return ok;
}

/* The table comes first, so that a full disk cannot lose it. */
static bool show_and_store(struct invocation *invocation, const struct timings *timings)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    struct record record = {0};
    if (interrupted())
        json_put_bool(invocation->json, "interrupted", true);
    record_encode(timings, invocation->json);
    bool ok = record_decode(&record, invocation->json, error);
    if (ok && !options->json)
        digest_print(&record);
    char *folder = ok ? publish_new_folder(options_out(options), "bench", error) : NULL;
    if (folder) {
        char *saved = g_build_filename(folder, "results.json", NULL);
        json_put_string(invocation->json, "saved", saved);
        free(saved);
    }
    ok = folder && publish(&record, folder, error);
    if (ok && !options->json)
        console_line("Seed %" PRIu64 ". The report is %s/index.html, with the plots and data beside it.",
                     options->seed, folder);
    free(folder);
    record_free(&record);
    return ok;
}

/* Better to learn of it now than after the timing. */
static bool check_out(const char *out, struct error *error)
{
    return folder_make(out, error) &&
           (access(out, W_OK | X_OK) == 0 || fail(error, "cannot write in %s: %s", out, strerror(errno)));
}

bool command_bench(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    json_object_set_new(invocation->json, "context", describe_context(plan_options_seed(invocation)));
    json_list(invocation->json, "checked");
    json_list(invocation->json, "failed");
    json_list(invocation->json, "skipped");
    struct problem_set problems = {0};
    struct timings timings = {0};
    bool ok = problem_set_open(&problems, options, PROBLEM_OR_ALL, ROLE_ALL, error) &&
              check_out(options_out(options), error);
    for (size_t i = 0; i < problems.count && ok && !interrupted(); i++)
        ok = plan_options_leaves_out(options, &problems, &problems.items[i]) ||
             bench_problem(invocation, &problems, &problems.items[i], &timings);
    ok = ok && (timings.count > 0 || invocation->has_finding || fail(error, "nothing could be timed")) &&
         show_and_store(invocation, &timings);
    timings_free(&timings);
    problem_set_free(&problems);
    return ok;
}
