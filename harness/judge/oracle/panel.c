#include "harness/judge/oracle/panel.h"

#include "harness/base/file.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/stored/test_load.h"

static bool is_copy_of(const struct program *program, const char *path)
{
    g_autoptr(GString) one = g_string_new(NULL);
    g_autoptr(GString) other = g_string_new(NULL);
    struct error ignored;
    return program && (g_str_equal(program->name, path) ||
                       (file_read(program->name, MAX_SOURCE_BYTES, one, &ignored) &&
                        file_read(path, MAX_SOURCE_BYTES, other, &ignored) && g_string_equal(one, other)));
}

bool panel_includes(const struct problem *problem, const struct program *program)
{
    for (size_t i = 0; i < problem->other_oracles->len; i++)
        if (is_copy_of(program, words_at(problem->other_oracles, i)))
            return true;
    return false;
}

/* NULL if there is none. */
static struct program *leading_submission(const struct problem *problem)
{
    if (problem->files->oracle_kind != ORACLE_SUBMISSION)
        return NULL;
    return problem->interactor ? problem->reference : problem->oracle;
}

bool panel_or_oracle_is(const struct problem *problem, const struct program *program)
{
    const struct program *leader = leading_submission(problem);
    return (leader && is_copy_of(program, leader->name)) || panel_includes(problem, program);
}

static double members_seconds(const struct problem *problem)
{
    static const double patience = 2, least_seconds = 3;
    return MAX(patience * problem->budget.limits.seconds, least_seconds);
}

/* NULL if it cannot be built here. */
static struct program *member_at(const struct problem *problem, size_t index)
{
    GPtrArray *programs = problem->witnesses->other_oracles;
    while (programs->len <= index) {
        const char *path = words_at(problem->other_oracles, programs->len);
        struct error ignored;
        g_ptr_array_add(programs,
                        problem_open_program(problem, "oracle", path, members_seconds(problem), &ignored));
    }
    return g_ptr_array_index(programs, index);
}

/* A checker fails if an output is better than the answer, so that too is a WA here. */
static void run_member(struct program *member, struct testcase *testcase, enum start start,
                       struct outcome *outcome)
{
    struct limits limits = member->limits;
    limits.seconds = members_seconds(testcase->problem);
    struct error ignored;
    if (!judge_run(testcase, member, start, limits, outcome, &ignored))
        outcome->verdict = VERDICT_WA;
    if (start == START_WARM && outcome->verdict != VERDICT_AC && outcome->verdict != VERDICT_TLE)
        run_member(member, testcase, START_PLAIN, outcome);
}

/* One that was written for another version of its language may crash on anything. */
static bool gets_through_a_sample(struct program *member, const struct problem *problem)
{
    AUTO(testcase) sample = {0};
    AUTO(outcome) outcome = outcome_new();
    testcase_init(&sample, problem);
    struct error ignored;
    if (test_files_count(&problem->samples) == 0 ||
        test_file_load(test_files_at(&problem->samples, 0), &sample, &ignored) != CHECK_YES)
        return false;
    run_member(member, &sample, START_WARM, &outcome);
    return outcome.verdict == VERDICT_AC;
}

static void hear(struct panel *panel, struct program *member, struct testcase *testcase)
{
    AUTO(outcome) outcome = outcome_new();
    run_member(member, testcase, START_WARM, &outcome);
    if (outcome.verdict == VERDICT_AC || outcome.verdict == VERDICT_WA) {
        panel->finished++;
        panel->slowest_seconds = MAX(panel->slowest_seconds, outcome.cpu_seconds);
    } else {
        panel->failed++;
    }
    if (outcome.verdict == VERDICT_WA && !panel->dissenter)
        panel->dissenter = member->name;
    if (outcome.verdict == VERDICT_RE && gets_through_a_sample(member, testcase->problem))
        panel->crasher = member->name;
}

struct panel panel_hear(struct testcase *testcase, const struct program *accused, bool with_oracle)
{
    const struct problem *problem = testcase->problem;
    struct panel panel = {0};
    for (size_t i = with_oracle ? 0 : 1; i <= problem->other_oracles->len; i++) {
        struct program *member = i == 0 ? leading_submission(problem) : member_at(problem, i - 1);
        if (member && !is_copy_of(accused, member->name))
            hear(&panel, member, testcase);
    }
    return panel;
}
