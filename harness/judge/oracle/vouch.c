#include "harness/judge/oracle/vouch.h"

#include "harness/base/file.h"
#include "harness/judge/oracle/sudden.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/problem/protocol.h"
#include "harness/judge/stored/test_load.h"
#include "harness/programs/run/objections.h"

#include <math.h>

#define TOO_FEW_DIGITS                                                                                       \
    "the oracle %s prints too few digits for the tolerance; make it print more, as with %%.12f"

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

static bool have_same_content(const char *one, const char *other)
{
    g_autoptr(GString) a = g_string_new(NULL);
    g_autoptr(GString) b = g_string_new(NULL);
    struct error ignored;
    return g_str_equal(one, other) ||
           (file_read(one, MAX_SOURCE_BYTES, a, &ignored) &&
            file_read(other, MAX_SOURCE_BYTES, b, &ignored) && g_string_equal(a, b));
}

enum trust vouch_for_time_limit(const struct problem *problem, const struct program *accused,
                                struct error *why)
{
    if (!problem->files->seconds_were_derived || !accused || !problem->oracle)
        return TRUST_BELIEVED;
    bool is_accepted = problem->files->oracle_kind == ORACLE_SUBMISSION &&
                       have_same_content(problem->oracle->name, accused->name);
    for (size_t i = 0; i < problem->other_oracles->len; i++)
        is_accepted = is_accepted || have_same_content(words_at(problem->other_oracles, i), accused->name);
    if (!is_accepted)
        return TRUST_BELIEVED;
    error_set(
        why,
        "%s is accepted, but slower here than the time limit that the stored tests gave; give --time-limit",
        accused->name);
    return TRUST_DISPUTED;
}

/* NULL if it cannot be built here. */
static struct program *other_oracle(const struct problem *problem, size_t index)
{
    GPtrArray *programs = problem->witnesses->other_oracles;
    while (programs->len <= index) {
        const char *path = words_at(problem->other_oracles, programs->len);
        struct error ignored;
        g_ptr_array_add(programs, problem_open_program(problem, "oracle", path,
                                                       problem->oracle->limits.seconds, &ignored));
    }
    return g_ptr_array_index(programs, index);
}

static bool gets_through(struct program *accepted, struct testcase *testcase)
{
    static const double patience = 2, least_seconds = 3;
    struct job job = {.input = testcase_text(testcase), .limits = accepted->limits};
    job.limits.seconds = MAX(patience * testcase->problem->budget.limits.seconds, least_seconds);
    AUTO(outcome) run = outcome_new();
    struct error ignored;
    return program_run(accepted, START_WARM, job, &run, &ignored) && run.verdict == VERDICT_AC;
}

enum trust vouch_for_input(struct testcase *testcase, const struct program *accused, struct error *why)
{
    const struct problem *problem = testcase->problem;
    if (testcase->has_answer || problem->format || !problem->oracle || !accused ||
        problem->files->oracle_kind != ORACLE_SUBMISSION)
        return TRUST_BELIEVED;
    enum trust trust = TRUST_BELIEVED;
    for (size_t i = 0; i <= problem->other_oracles->len; i++) {
        struct program *accepted = i == 0 ? problem->oracle : other_oracle(problem, i - 1);
        if (!accepted || have_same_content(accepted->name, accused->name))
            continue;
        if (gets_through(accepted, testcase))
            return TRUST_BELIEVED;
        trust = TRUST_DISPUTED;
    }
    error_set(why, "it fails, but so does every accepted submission; the input may break a promise that no "
                   "validator checks");
    return trust;
}

/* YES if the answer accepts the program's output, and NO if not. One that fails has no say: that is an ERROR.
 */
static enum check_result agrees(struct program *other, struct testcase *testcase, enum start start)
{
    AUTO(outcome) run = outcome_new();
    struct error ignored;
    if (!other ||
        !program_run(other, start, (struct job){.input = testcase_text(testcase)}, &run, &ignored) ||
        run.verdict != VERDICT_AC)
        return CHECK_ERROR;
    /* A checker fails if the output is better than the answer. */
    if (judge_output_from(testcase, start, &run, &ignored) && run.verdict == VERDICT_AC)
        return CHECK_YES;
    return start == START_WARM ? agrees(other, testcase, START_PLAIN) : CHECK_NO;
}

enum opinion { OPINION_NONE, OPINION_SECONDED, OPINION_DIVIDED };

/* The accused may be accepted itself. Then it takes a third program to say which of the two is wrong. */
static enum opinion hear_others(struct testcase *testcase, const struct program *accused, struct error *why)
{
    const struct problem *problem = testcase->problem;
    const char *dissenter = NULL;
    bool accused_is_accepted = false;
    bool is_seconded = false;
    for (size_t i = 0; i < problem->other_oracles->len && !dissenter; i++) {
        const char *path = words_at(problem->other_oracles, i);
        if (accused && have_same_content(path, accused->name)) {
            accused_is_accepted = true;
            continue;
        }
        const enum check_result agreed = agrees(other_oracle(problem, i), testcase, START_WARM);
        is_seconded |= agreed == CHECK_YES;
        dissenter = agreed == CHECK_NO ? path : NULL;
    }
    if (!dissenter && accused_is_accepted && !is_seconded)
        dissenter = accused->name;
    if (!dissenter)
        return is_seconded ? OPINION_SECONDED : OPINION_NONE;
    error_set(why, "%s and %s are both held to be right, but they disagree", problem->oracle->name,
              dissenter);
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
