#include "harness/judge/oracle/oracle.h"

#include "harness/programs/compile/source.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { REFUSAL_EXIT_CODE = 43, TINY_SIZE = 6, TINY_BYTES = 30 };
static const double least_wait_seconds = 0.5;

/* How runtimes say that a stack, an array or an integer was too small, or that a guard on the size held. */
#define OUT_OF_ROOM                                                                                          \
    "RecursionError|StackOverflow|Maximum call stack|IndexError|OutOf(Bounds|Range)|out of (bounds|range)|"  \
    "[Oo]verflow|RangeError|ArithmeticException|divide by zero|[Aa]ssertion|Exceeds the limit"

int64_t oracle_max_size(const struct problem *problem)
{
    const int64_t given = problem->files->oracle_max_size;
    const int64_t learnt = problem->record->oracle.max_size;
    return MIN(given > 0 ? given : INT64_MAX, learnt > 0 ? learnt : INT64_MAX);
}

static struct extent measure(struct testcase *testcase)
{
    return extent_of(testcase_text(testcase), testcase_size(testcase));
}

bool oracle_can_answer(struct testcase *testcase, const struct family *family, double seconds)
{
    const struct problem *problem = testcase->problem;
    if (!problem->oracle)
        return problem_has_oracle(problem);
    if (testcase_size(testcase) > oracle_max_size(problem))
        return false;
    const struct extent extent = measure(testcase);
    return reach_allows(&problem->record->oracle.reach, &extent, family,
                        MIN(seconds, problem->oracle->limits.seconds));
}

family_set oracle_families_given_up(const struct problem *problem)
{
    const struct reach *reach = &problem->record->oracle.reach;
    family_set given_up = 0;
    for (const struct slow_input *slow = reach->slow; slow < reach->slow + MOST_SLOW_INPUTS; slow++)
        for (size_t i = 0; i < problem->families.count; i++)
            if (slow->family == &problem->families.items[i] && !slow->was_answered &&
                slow->extent.along[AXIS_SIZE] <= (double)problem->sizes.low)
                given_up |= problem_family_bit(problem, slow->family);
    return given_up;
}

bool oracle_input_is_tiny(struct testcase *testcase)
{
    const int64_t tiny = testcase->problem->inputs->size_is_bytes ? TINY_BYTES : TINY_SIZE;
    return testcase_size(testcase) <= tiny && !source_matches(testcase_text(testcase)->str, "\\d\\d");
}

void oracle_note_end(struct testcase *testcase, const char *cause)
{
    struct oracle_record *record = &testcase->problem->record->oracle;
    testcase->has_answer = false;
    if (*record->end_cause && record->end_size <= testcase_size(testcase))
        return;
    record->end_size = testcase_size(testcase);
    g_strlcpy(record->end_cause, cause, sizeof record->end_cause);
}

void oracle_stop_below(struct testcase *testcase)
{
    struct oracle_record *record = &testcase->problem->record->oracle;
    if (record->max_size == 0 || testcase_size(testcase) <= record->max_size)
        record->max_size = testcase_size(testcase) - 1;
}

static enum reply ask_builtin(struct testcase *testcase)
{
    testcase->typed_answer = testcase->problem->builtin->oracle(testcase_typed(testcase));
    g_string_truncate(testcase->answer, 0);
    text_add_integer(testcase->answer, testcase->typed_answer);
    g_string_append_c(testcase->answer, '\n');
    testcase->has_typed_answer = true;
    testcase->has_answer = true;
    return REPLY_ANSWER;
}

static bool is_out_of_resources(const struct outcome *outcome)
{
    return outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE;
}

/* A crash is believed only from a plain start. */
static bool run(struct testcase *testcase, enum start start, double seconds, struct outcome *outcome,
                struct error *error)
{
    struct program *oracle = testcase->problem->oracle;
    struct job job = {.input = testcase_text(testcase), .limits = oracle->limits};
    job.limits.seconds = MIN(seconds, job.limits.seconds);
    if (!program_run(oracle, start, job, outcome, error))
        return false;
    testcase->answer_is_warm = start == START_WARM && oracle->can_start_warm;
    const bool has_crashed = outcome->verdict == VERDICT_RE && outcome->exit_code != REFUSAL_EXIT_CODE;
    if (!has_crashed || !testcase->answer_is_warm)
        return true;
    if (!run(testcase, START_PLAIN, seconds, outcome, error))
        return false;
    oracle->can_start_warm = outcome->verdict == VERDICT_RE;
    return true;
}

static void take_answer(struct testcase *testcase, const struct family *family, const struct outcome *outcome)
{
    const struct problem *problem = testcase->problem;
    struct oracle_record *record = &problem->record->oracle;
    text_copy(testcase->answer, outcome->output);
    testcase->has_answer = true;
    testcase->answer_is_oracles = true;
    testcase->answer_was_tidied = false;

    record->answers++;
    record->blank_answers += text_is_blank(outcome->output);
    digits_note(&record->digits, &problem->comparison, outcome->output);
    const struct extent extent = measure(testcase);
    reach_record_answer(&record->reach, &extent, family, outcome->cpu_seconds);
}

static bool is_past_range(struct testcase *testcase, const struct outcome *outcome)
{
    if (is_out_of_resources(outcome) || problem_has_rival(testcase->problem))
        return true;
    const bool is_out_of_room = outcome->verdict == VERDICT_OLE || outcome->signal_number != 0 ||
                                source_matches(outcome->errors->str, OUT_OF_ROOM);
    return is_out_of_room && !oracle_input_is_tiny(testcase);
}

static enum reply explain_failure(struct testcase *testcase, const struct family *family,
                                  const struct outcome *outcome, double wait, struct error *error)
{
    const struct problem *problem = testcase->problem;
    struct oracle_record *record = &problem->record->oracle;
    if (outcome->exit_code == REFUSAL_EXIT_CODE && !problem_has_rival(problem)) {
        error_set(error, "the oracle %s says that the input breaks a promise (exit code %d)",
                  problem->oracle->name, REFUSAL_EXIT_CODE);
        problem_quote_errors(outcome, error);
        return REPLY_REFUSAL;
    }

    /* A validator can allow more than the statement does, and an accepted program need not cope with that. */
    const bool may_be_invalid = family && family->may_be_loose && !is_out_of_resources(outcome);
    const bool is_accepted = problem->files->oracle_kind != ORACLE_BRUTE_FORCE && !problem_has_rival(problem);
    if (!is_past_range(testcase, outcome) || (may_be_invalid && is_accepted)) {
        problem_program_failed("oracle", problem->oracle, outcome, error);
        record->crashes += may_be_invalid;
        return may_be_invalid ? REPLY_REFUSAL : REPLY_ERROR;
    }

    g_autofree char *cause =
        g_strdup_printf(is_out_of_resources(outcome) ? "%s" : "failed (%s)", outcome->message);
    error_set(error, "the oracle %s could not answer: it %s", problem->oracle->name, cause);
    oracle_note_end(testcase, cause);
    const struct extent extent = measure(testcase);
    const bool was_cut_short = outcome->verdict == VERDICT_TLE && wait < problem->oracle->limits.seconds;
    reach_record_giving_up(&record->reach, &extent, family, was_cut_short ? 1.5 * wait : INFINITY);
    return REPLY_NONE;
}

static enum reply ask(struct testcase *testcase, const struct family *family, enum start start,
                      double seconds, struct error *error)
{
    const struct problem *problem = testcase->problem;
    if (!problem->oracle) {
        error_set(error, "there is no oracle to ask");
        return REPLY_NONE;
    }
    if (testcase_size(testcase) > oracle_max_size(problem)) {
        error_set(error, "the oracle %s answers only up to size %" PRId64, problem->oracle->name,
                  oracle_max_size(problem));
        return REPLY_NONE;
    }
    AUTO(outcome) outcome = outcome_new();
    if (!run(testcase, start, seconds, &outcome, error))
        return REPLY_ERROR;
    if (outcome.verdict != VERDICT_AC)
        return explain_failure(testcase, family, &outcome, seconds, error);
    take_answer(testcase, family, &outcome);
    return REPLY_ANSWER;
}

enum reply oracle_insist(struct testcase *testcase, struct error *error)
{
    if (testcase->has_answer)
        return REPLY_ANSWER;
    return testcase->problem->builtin ? ask_builtin(testcase)
                                      : ask(testcase, NULL, START_WARM, INFINITY, error);
}

enum reply oracle_ask(struct testcase *testcase, const struct family *family, double seconds,
                      struct error *error)
{
    const struct problem *problem = testcase->problem;
    if (testcase->has_answer || !problem->oracle || testcase_size(testcase) > oracle_max_size(problem))
        return oracle_insist(testcase, error);
    if (!oracle_can_answer(testcase, family, seconds)) {
        error_set(error, "the oracle %s could not answer: that size is past its range",
                  problem->oracle->name);
        return REPLY_NONE;
    }
    const double start_up = problem->record->oracle.reach.start_up_seconds;
    const double wait = start_up > 0 ? oracle_patience * (start_up + seconds) : INFINITY;
    return ask(testcase, family, START_WARM, fmax(wait, least_wait_seconds), error);
}

bool oracle_confirm(struct testcase *testcase, bool *has_changed, struct error *error)
{
    *has_changed = false;
    if (!testcase->has_answer || !testcase->answer_is_oracles || !testcase->answer_is_warm)
        return true;
    g_autoptr(GString) warm = g_string_new(NULL);
    text_copy(warm, testcase->answer);
    testcase->has_answer = false;
    const enum reply reply = ask(testcase, NULL, START_PLAIN, INFINITY, error);
    *has_changed = !testcase->has_answer || !g_string_equal(warm, testcase->answer);
    if (reply == REPLY_ANSWER && *has_changed)
        testcase->problem->oracle->can_start_warm = false;
    return reply != REPLY_ERROR;
}

bool oracle_refuses(struct testcase *testcase)
{
    const struct program *oracle = testcase->problem->oracle;
    if (!oracle || testcase->has_answer || problem_has_rival(testcase->problem))
        return false;
    if (oracle->build.source && !strstr(oracle->build.source->str, "43"))
        return false; /* it would only cost a time-out */
    AUTO(outcome) outcome = outcome_new();
    struct error ignored;
    return run(testcase, START_PLAIN, INFINITY, &outcome, &ignored) && outcome.exit_code == REFUSAL_EXIT_CODE;
}

bool oracle_use_rival(struct problem *problem, const struct program *solution,
                      const struct build_options *options, struct error *error)
{
    problem->oracle = g_new0(struct program, 1);
    problem->files->oracle_kind = ORACLE_RIVAL;
    return program_open(problem->oracle, solution->name, options, solution->budget, error);
}
