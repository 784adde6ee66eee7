#include "harness/judge/oracle/vouch.h"

#include "harness/judge/oracle/panel.h"
#include "harness/judge/oracle/sudden.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/problem/protocol.h"
#include "harness/judge/stored/test_load.h"
#include "harness/programs/run/objections.h"

#include <math.h>

#define TOO_FEW_DIGITS                                                                                       \
    "the oracle %s prints too few digits for the tolerance; make it print more, as with %%.12f"
#define BROKEN_PROMISE "the input may break a promise that no validator checks"

enum { SURVEY_DRAWS = 60, SURVEY_SIZES = 10, MANY_ANSWERS = 20 };
static const double survey_seconds = 0.1; /* for one answer */

/* Asks about some small inputs, once, so that the record says what the oracle's answers are like. */
static const struct oracle_record *survey(const struct problem *problem)
{
    struct oracle_record *record = &problem->record->oracle;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    struct error ignored;
    for (uint64_t i = 0; i < SURVEY_DRAWS && problem->families.count > 0 && !record->was_surveyed; i++) {
        const struct request request = {
            .family = &problem->families.items[i % problem->families.count],
            .seed = rng_stream(0, i).state,
            .size =
                range_clamp(problem->sizes, (wide_int)problem->sizes.low + i * SURVEY_SIZES / SURVEY_DRAWS)};
        if (!request.family->is_hack && judge_generate(&request, &testcase, NULL, &ignored) == CHECK_YES)
            oracle_ask(&testcase, request.family, survey_seconds, &ignored);
    }
    record->was_surveyed = true;
    return record;
}

static bool has_true_oracle(const struct problem *problem)
{
    return problem->oracle && !problem_has_rival(problem);
}

bool vouch_expects_output(const struct problem *problem)
{
    const struct oracle_record *record = &problem->record->oracle;
    if (!has_true_oracle(problem) || record->blank_answers > 0)
        return false;
    return survey(problem)->answers >= MANY_ANSWERS && record->blank_answers == 0;
}

static bool is_all_blank(const struct oracle_record *record)
{
    return record->answers > 0 && record->blank_answers == record->answers;
}

static bool check_that_it_prints(const struct problem *problem, struct error *error)
{
    if (is_all_blank(&problem->record->oracle) && is_all_blank(survey(problem)))
        return fail(error, "the oracle %s printed nothing on every input; is its main function ever called?",
                    problem->oracle->name);
    return true;
}

bool vouch_check_record(const struct problem *problem, struct error *error)
{
    if (!has_true_oracle(problem))
        return true;
    const bool is_coarse = problem->checkers->len == 0 && digits_are_too_few(&problem->record->oracle.digits);
    if (is_coarse && digits_are_too_few(&survey(problem)->digits))
        return fail(error, TOO_FEW_DIGITS, problem->oracle->name);
    return check_that_it_prints(problem, error);
}

/* A package's validator may allow more than its statement does. */
static bool may_be_invalid(const struct testcase *testcase)
{
    const struct problem *problem = testcase->problem;
    const bool is_stored = testcase->has_answer && !testcase->answer_is_oracles;
    return !is_stored && !problem->format && problem->files->oracle_kind == ORACLE_SUBMISSION;
}

static bool has_crash_to_doubt(const struct testcase *testcase, const struct panel *panel, struct error *why)
{
    if (!panel->crasher || !may_be_invalid(testcase))
        return false;
    error_set(why, "it fails, but the accepted %s crashes too; " BROKEN_PROMISE, panel->crasher);
    return true;
}

enum trust vouch_for_input(struct testcase *testcase, const struct program *accused, double *time_limit,
                           struct error *why)
{
    const struct problem_files *files = testcase->problem->files;
    const bool is_derived = time_limit && files->seconds_were_derived;
    if (is_derived && panel_or_oracle_is(testcase->problem, accused)) {
        error_set(why,
                  "%s is accepted, but slower here than the time limit that the stored tests gave; give "
                  "--time-limit",
                  accused->name);
        return TRUST_DISPUTED;
    }
    const bool may_rise = is_derived && !testcase->group; /* the package's own tests have had their say */
    if (!accused || (!may_rise && !may_be_invalid(testcase)))
        return TRUST_BELIEVED;
    const struct panel panel = panel_hear(testcase, accused, true);
    if (has_crash_to_doubt(testcase, &panel, why))
        return TRUST_DISPUTED;
    if (panel.failed > 0 && panel.finished == 0 && !testcase->has_answer && may_be_invalid(testcase)) {
        error_set(why, "it fails, but so does every accepted submission; " BROKEN_PROMISE);
        return TRUST_DISPUTED;
    }
    if (may_rise)
        *time_limit = MAX(*time_limit, files->time_multiplier * panel.slowest_seconds);
    return TRUST_BELIEVED;
}

enum opinion { OPINION_NONE, OPINION_SECONDED, OPINION_DIVIDED };

/* The accused may be accepted itself. Then it takes a third program to say which of the two is wrong. */
static enum opinion hear_others(struct testcase *testcase, const struct program *accused, struct error *why)
{
    const struct problem *problem = testcase->problem;
    struct panel panel = panel_hear(testcase, accused, false);
    if (has_crash_to_doubt(testcase, &panel, why))
        return OPINION_DIVIDED;
    if (panel.finished == 0 && panel_includes(problem, accused))
        panel.dissenter = accused->name;
    if (!panel.dissenter)
        return panel.finished > 0 ? OPINION_SECONDED : OPINION_NONE;
    error_set(why, "%s and %s are both held to be right, but they disagree", problem->oracle->name,
              panel.dissenter);
    return OPINION_DIVIDED;
}

static bool may_be_rounding(struct testcase *testcase, const GString *output, struct error *why)
{
    const struct problem *problem = testcase->problem;
    if (!output || problem->checkers->len > 0 ||
        !digits_explain(protocol_comparison(testcase), output, testcase->answer))
        return false;
    error_set(why, TOO_FEW_DIGITS, problem->oracle->name);
    return true;
}

static bool needs_vouching(const struct testcase *testcase)
{
    return testcase->has_answer && testcase->answer_is_oracles && has_true_oracle(testcase->problem);
}

bool vouch_is_disputed(struct testcase *testcase, const struct program *accused, const GString *output,
                       struct error *why)
{
    return needs_vouching(testcase) &&
           (may_be_rounding(testcase, output, why) || hear_others(testcase, accused, why) == OPINION_DIVIDED);
}

static GArray *run_sanitized(struct program *sanitized, struct testcase *testcase)
{
    AUTO(outcome) run = outcome_new();
    struct error ignored;
    program_run(sanitized, START_WARM, (struct job){.input = testcase_text(testcase)}, &run, &ignored);
    return objections_find(sanitized->build.path, run.errors->str);
}

static bool note_harmless_lines(void *data, const struct test_file *file, struct testcase *sample)
{
    struct witnesses *witnesses = data;
    struct error ignored;
    if (!file->answer_path || file->is_secret || test_file_load(file, sample, &ignored) != CHECK_YES)
        return true;
    g_autoptr(GArray) objections = run_sanitized(witnesses->sanitized_oracle, sample);
    for (size_t i = 0; i < objections->len; i++)
        words_add(witnesses->harmless_lines, objection_at(objections, i)->line);
    return true;
}

/* The oracle gets the samples right, so a line that objects on those does no harm. */
static void build_sanitized_oracle(const struct problem *problem)
{
    struct witnesses *witnesses = problem->witnesses;
    const struct language *language = problem->oracle->language;
    struct error ignored;
    witnesses->harmless_lines = words_new();
    if (language && language->sanitize)
        witnesses->sanitized_oracle = problem_open_sanitized(problem->oracle, *problem->options, &ignored);
    if (!witnesses->sanitized_oracle)
        return;
    program_go_past_objections(witnesses->sanitized_oracle);
    test_files_walk(&problem->samples, problem, note_harmless_lines, witnesses);
}

/* What the oracle's sanitized build objects to, or NULL. The caller frees it. */
static char *find_objection(struct testcase *testcase)
{
    const struct witnesses *witnesses = testcase->problem->witnesses;
    if (!witnesses->harmless_lines)
        build_sanitized_oracle(testcase->problem);
    if (!witnesses->sanitized_oracle)
        return NULL;
    g_autoptr(GArray) objections = run_sanitized(witnesses->sanitized_oracle, testcase);
    for (size_t i = 0; i < objections->len; i++) {
        const struct objection *objection = objection_at(objections, i);
        if (!words_contain(witnesses->harmless_lines, objection->line))
            return g_strdup_printf("fails under the sanitizers (%s, at %s)", objection->cause,
                                   objection->line);
    }
    return NULL;
}

enum trust vouch_for_answer(struct testcase *testcase, const struct program *accused, const GString *output,
                            struct error *why)
{
    const struct problem *problem = testcase->problem;
    if (!needs_vouching(testcase))
        return TRUST_BELIEVED;
    if (!check_that_it_prints(problem, why) || may_be_rounding(testcase, output, why))
        return TRUST_DISPUTED;
    const enum opinion opinion = hear_others(testcase, accused, why);
    const bool is_accepted = problem->files->oracle_kind != ORACLE_BRUTE_FORCE;
    if (opinion == OPINION_SECONDED || (opinion == OPINION_NONE && is_accepted && !accused))
        return TRUST_BELIEVED; /* a judge's word is enough until somebody contradicts it */

    /* An accepted program has no range. Nor does one end before a tiny input: there the oracle has a bug. */
    const bool may_be_past_range = !is_accepted && !oracle_input_is_tiny(testcase);
    if (opinion == OPINION_DIVIDED && !may_be_past_range)
        return TRUST_DISPUTED;
    g_autofree char *cause = find_objection(testcase);
    if (!cause && may_be_past_range)
        cause = sudden_speed(testcase);
    if (!cause)
        return opinion == OPINION_DIVIDED ? TRUST_DISPUTED : TRUST_BELIEVED;
    error_set(why, "the oracle %s cannot be believed: it %s", problem->oracle->name, cause);
    if (!may_be_past_range)
        return TRUST_DISPUTED;
    oracle_note_end(testcase, cause);

    /* If small inputs end its range too, it is the values that it cannot bear, and other large inputs may do.
     */
    if (problem->record->oracle.end_size > SURVEY_SIZES)
        oracle_stop_below(testcase);
    return TRUST_PAST_RANGE;
}
