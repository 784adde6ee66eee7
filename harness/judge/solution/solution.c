/* What all solutions share, and the kind that is a program. */
#include "harness/judge/solution/solution.h"

#include "harness/base/decode.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/problem/problem_files.h"

char *solution_describe_toolchain(const struct solution *solution)
{
    return solution->kind->describe_toolchain(solution);
}

void solution_stop_servers(struct solution *solution)
{
    solution->kind->stop_servers(solution);
}

void solution_close(struct solution *solution)
{
    if (solution->kind)
        solution->kind->close(solution);
    words_free(solution->options.toolchains);
    g_free(solution->name);
    *solution = (struct solution){0};
}

static bool judge_program(struct solution *solution, struct testcase *testcase, enum start start,
                          double patience, struct outcome *outcome, struct error *error)
{
    struct limits limits = solution->limits;
    limits.seconds *= patience;
    if (!judge_run(testcase, solution->program, start, limits, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC && !testcase_is_checked(testcase) && text_is_blank(outcome->output) &&
        vouch_expects_output(solution->problem))
        outcome_set(outcome, VERDICT_WA,
                    "the output is empty, but every answer that the oracle gave had something");
    return true;
}

static char *describe_program(const struct solution *solution)
{
    const struct program *program = solution->program;
    return program->language ? toolchain_describe(&program->build.toolchain, program->is_sanitized) : NULL;
}

static void stop_program(struct solution *solution)
{
    program_stop_servers(solution->program);
}

static void close_program(struct solution *solution)
{
    problem_close_program(solution->program);
}

static const struct solution_kind program_kind = {
    .judge = judge_program,
    .describe_toolchain = describe_program,
    .stop_servers = stop_program,
    .close = close_program,
};

/* A folder of sources, or an executable, has none. */
static void note_constants(const struct problem *problem, const struct program *program, const char *path)
{
    g_autoptr(GString) source = g_string_new(NULL);
    struct error ignored;
    if (program->language && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        decode_file(path, MAX_SOURCE_BYTES, decode_lines, source, &ignored))
        constants_scan(problem->constants, source->str);
}

bool solution_open_program(struct solution *solution, const struct problem *problem, const char *name,
                           const char *path, const struct build_options *options, struct error *error)
{
    struct program *program = g_new0(struct program, 1);
    *solution = (struct solution){.kind = &program_kind,
                                  .problem = problem,
                                  .name = g_strdup(name),
                                  .program = program,
                                  .options = *options};
    if (options->toolchains)
        g_ptr_array_ref(options->toolchains);
    if (!program_open(program, path, options, problem->budget, error) ||
        !problem_files_equip(problem->files, program, error))
        return false;
    solution->limits = program->limits;
    note_constants(problem, program, path);
    if (problem->oracle)
        note_constants(problem, problem->oracle, problem->oracle->name);
    if (!program_compiled(program))
        solution->compile_errors = program->build.complaints;
    return true;
}
