#include "harness/judge/solution/solution_sanitized.h"

#include "harness/judge/problem/judge.h"

struct sanitized_state {
    GPtrArray *excused; /* lines */
    char *sought;       /* a line, or NULL */
};

bool sanitized_is_possible(const struct solution *solution)
{
    const struct program *program = solution->program;
    return program && program->language && program->language->sanitize && !program->is_sanitized;
}

static bool counts(const struct sanitized_state *state, const struct objection *objection)
{
    if (state->sought)
        return g_str_equal(objection->line, state->sought);
    return objection->is_crash || !words_contain(state->excused, objection->line);
}

/* One with no cause means that there is none. */
struct objection sanitized_objection(const struct solution *sanitized, const struct outcome *outcome)
{
    g_autoptr(GArray) objections = objections_find(sanitized->program->build.path, outcome->errors->str);
    for (size_t i = 0; i < objections->len; i++)
        if (counts(sanitized->sanitized_state, objection_at(objections, i)))
            return *objection_at(objections, i);
    return (struct objection){0};
}

static bool judge_sanitized(struct solution *solution, struct testcase *testcase, enum start start,
                            double patience, struct outcome *outcome, struct error *error)
{
    (void)patience;
    if (!judge_run(testcase, solution->program, start, solution->limits, outcome, error))
        return false;
    const struct objection objection = sanitized_objection(solution, outcome);
    if (*objection.cause)
        objection_blame(&objection, outcome);
    else if (outcome->verdict != VERDICT_WA)
        outcome->verdict = VERDICT_AC;
    return true;
}

static void stop_sanitized(struct solution *solution)
{
    program_stop_servers(solution->program);
}

static void close_sanitized(struct solution *solution)
{
    problem_close_program(solution->program);
    words_free(solution->sanitized_state->excused);
    g_free(solution->sanitized_state->sought);
    g_free(solution->sanitized_state);
}

/* It is never timed, so nobody asks for its toolchain. */
static const struct solution_kind sanitized_kind = {
    .judge = judge_sanitized, .stop_servers = stop_sanitized, .close = close_sanitized};

bool sanitized_open(struct solution *sanitized, const struct solution *solution, struct error *error)
{
    *sanitized = (struct solution){.problem = solution->problem, .name = g_strdup(solution->name)};
    sanitized->program = problem_open_sanitized(solution->program, solution->options, error);
    if (!sanitized->program)
        return false;
    sanitized->kind = &sanitized_kind;
    sanitized->limits = sanitized->program->limits;
    sanitized->sanitized_state = g_new0(struct sanitized_state, 1);
    sanitized->sanitized_state->excused = words_new();
    return true;
}

bool sanitized_objects_to(struct solution *sanitized, struct testcase *testcase, const char *line)
{
    AUTO(outcome) outcome = outcome_new();
    struct error ignored;
    program_go_past_objections(sanitized->program);
    judge_run(testcase, sanitized->program, START_WARM, sanitized->limits, &outcome, &ignored);
    g_autoptr(GArray) objections = objections_find(sanitized->program->build.path, outcome.errors->str);
    for (size_t i = 0; i < objections->len; i++)
        if (g_str_equal(objection_at(objections, i)->line, line))
            return true;
    return false;
}

void sanitized_excuse(struct solution *sanitized, const char *line)
{
    words_add(sanitized->sanitized_state->excused, line);
    program_go_past_objections(sanitized->program);
}

void sanitized_seek(struct solution *sanitized, const char *line)
{
    g_free(sanitized->sanitized_state->sought);
    sanitized->sanitized_state->sought = g_strdup(line);
}
