#include "harness/problem/judge.h"

#include "harness/problem/tokens.h"
#include "harness/support/decode.h"
#include "harness/support/notice.h"

#include <inttypes.h>
#include <stdio.h>

enum { DRAWS = 50 };

static enum check_result broke_down(const char *role, const struct program *program,
                                    const struct outcome *outcome, struct error *error)
{
    error_set(error, "the %s %s failed (%s)", role, program->name, outcome->message);
    problem_quote_errors(outcome, error);
    return CHECK_ERROR;
}

static enum check_result ask_validator(struct program *validator, struct testcase *testcase,
                                       struct error *error)
{
    struct outcome outcome = outcome_new();
    enum check_result checked = CHECK_YES;
    if (!program_run(validator, START_WARM, (struct job){.input = testcase_text(testcase)}, &outcome,
                     error)) {
        checked = CHECK_ERROR;
    } else if (outcome.verdict == VERDICT_RE) {
        error_set(error, "the validator rejects it");
        problem_quote_errors(&outcome, error);
        checked = CHECK_NO;
    } else if (outcome.verdict != VERDICT_AC) {
        checked = broke_down("validator", validator, &outcome, error);
    }
    outcome_free(&outcome);
    return checked;
}

enum check_result judge_validate(struct testcase *testcase, struct error *error)
{
    const struct problem *problem = testcase->problem;
    const char *broken =
        problem->input_type ? problem->input_type->broken_guarantee(testcase_typed(testcase)) : NULL;
    if (broken) {
        error_set(error, "%s", broken);
        return CHECK_NO;
    }
    return problem->validator ? ask_validator(problem->validator, testcase, error) : CHECK_YES;
}

/* The seed is cut to 31 bits, which any generator can parse. */
static bool run_generator(const struct request *request, struct outcome *outcome, struct error *error)
{
    char seed[16];
    snprintf(seed, sizeof seed, "%" PRIu64, request->seed >> 33);
    struct program *generator = request->family->program;
    if (!program_run(generator, START_WARM, (struct job){.argument = seed, .size = request->size}, outcome,
                     error))
        return false;
    if (outcome->verdict == VERDICT_AC)
        return true;
    broke_down("generator", generator, outcome, error);
    error_append(error, "\nIt was given the seed %s, and GAUNTLET_SIZE=%" PRId64 ".", seed, request->size);
    return false;
}

static enum check_result generate_by_program(const struct request *request, struct testcase *testcase,
                                             struct error *error)
{
    struct outcome outcome = outcome_new();
    enum check_result checked = CHECK_ERROR;
    testcase->forms = 0;
    if (run_generator(request, &outcome, error)) {
        decode_lines(outcome.output);
        checked = testcase_parse(testcase, "output", outcome.output, error) ? judge_validate(testcase, error)
                                                                            : CHECK_NO;
    }
    if (checked == CHECK_NO)
        error_prefix(error, "the generator %s printed an invalid input: ", request->family->program->name);
    outcome_free(&outcome);
    return checked == CHECK_YES ? CHECK_YES : CHECK_ERROR;
}

enum check_result judge_generate(const struct request *request, struct testcase *testcase, uint64_t *refusals,
                                 struct error *error)
{
    const struct family *family = request->family;
    if (family->fill) {
        struct rng rng = {request->seed};
        if (family->sweep && request->turn)
            family->sweep(testcase->typed, (int)request->size, &rng, request->turn);
        else
            family->fill(testcase->typed, (int)request->size, &rng);
        testcase_changed(testcase, FORM_TYPED);
        return CHECK_YES;
    }
    if (family->program)
        return generate_by_program(request, testcase, error);

    struct request draw = *request;
    for (size_t spent = 0, i = 0; i < DRAWS && spent < MEBIBYTE; i++, spent += testcase->values.count) {
        testcase->forms = 0;
        if (!family->draw(testcase->problem->format, &draw, &testcase->values, error))
            return CHECK_ERROR;
        testcase_changed(testcase, FORM_VALUES);
        const enum check_result checked = judge_validate(testcase, error);
        if (checked != CHECK_NO)
            return checked;
        if (refusals)
            ++*refusals;
        draw.seed = rng_stream(request->seed, i).state;
    }
    return CHECK_NO;
}

static enum check_result ask_oracle(struct program *oracle, struct testcase *testcase, struct error *error)
{
    struct outcome outcome = outcome_new();
    const struct job job = {.input = testcase_text(testcase)};
    bool ran = program_run(oracle, START_WARM, job, &outcome, error);
    if (ran && outcome.verdict == VERDICT_RE) /* make sure that the warm start is not to blame */
        ran = program_run(oracle, START_PLAIN, job, &outcome, error);
    enum check_result checked = CHECK_ERROR;
    if (ran && outcome.verdict == VERDICT_AC) {
        text_copy(testcase->answer, outcome.output);
        checked = CHECK_YES;
    } else if (ran && (outcome.verdict == VERDICT_TLE || outcome.verdict == VERDICT_MLE)) {
        error_set(error, "the oracle %s could not answer: it %s", oracle->name, outcome.message);
        checked = CHECK_NO;
    } else if (ran) {
        broke_down("oracle", oracle, &outcome, error);
    }
    outcome_free(&outcome);
    return checked;
}

enum check_result judge_answer(struct testcase *testcase, struct error *error)
{
    const struct problem *problem = testcase->problem;
    if (testcase->has_answer)
        return CHECK_YES;
    if (problem->solve) {
        g_string_truncate(testcase->answer, 0);
        text_add_integer(testcase->answer, problem->solve(testcase_typed(testcase)));
        g_string_append_c(testcase->answer, '\n');
    }
    const enum check_result checked =
        problem->solve ? CHECK_YES : ask_oracle(problem->oracle, testcase, error);
    testcase->has_answer = checked == CHECK_YES;
    return checked;
}

/* testlib's conventions: `checker INPUT OUTPUT ANSWER`; exit 0 accepts, and 1, 2, 4 and 8 reject. */
static enum check_result ask_checker(struct testcase *testcase, const GString *output, struct outcome *said,
                                     struct error *error)
{
    struct program *checker = testcase->problem->checker;
    const struct job_file files[] = {
        {"input", testcase_text(testcase)}, {"output", output}, {"answer", testcase->answer}};
    if (!program_run(checker, START_WARM, (struct job){.files = files, .file_count = COUNT(files)}, said,
                     error))
        return CHECK_ERROR;
    if (said->verdict == VERDICT_AC)
        return CHECK_YES;
    const int code = said->verdict == VERDICT_RE ? said->exit_code : -1;
    return code == 1 || code == 2 || code == 4 || code == 8 ? CHECK_NO
                                                            : broke_down("checker", checker, said, error);
}

static const char *last_line(const GString *text, int *length)
{
    const char *start = text->str;
    const char *end = start + text->len;
    while (end > start && end[-1] == '\n')
        end--;
    const char *newline = memrchr(start, '\n', (size_t)(end - start));
    start = newline ? newline + 1 : start;
    *length = (int)(end - start);
    return start;
}

static bool run_checker(struct testcase *testcase, struct outcome *outcome, struct error *error)
{
    struct outcome said = outcome_new();
    enum check_result checked = ask_checker(testcase, outcome->output, &said, error);
    if (checked == CHECK_NO) {
        int length;
        const char *line = last_line(said.errors->len ? said.errors : said.output, &length);
        outcome_rule(outcome, VERDICT_WA, "the checker rejects it%s%.*s", length ? ": " : "", length, line);
        /* A checker that is simply broken also exits with 1. It must not convict anyone. */
        checked = ask_checker(testcase, testcase->answer, &said, error);
    }
    if (checked == CHECK_NO) {
        error_set(error, "the checker %s rejects the oracle's own answer", testcase->problem->checker->name);
        problem_quote_errors(&said, error);
    }
    outcome_free(&said);
    return checked == CHECK_YES;
}

bool judge_output(struct testcase *testcase, struct outcome *outcome, struct error *error)
{
    if (outcome->verdict != VERDICT_AC || !testcase->has_answer)
        return true;
    if (testcase->problem->checker)
        return run_checker(testcase, outcome, error);
    tokens_compare(testcase->answer, testcase->problem->tolerance, outcome);
    return true;
}

static bool ignores_seed(const struct problem *problem, const struct family *family)
{
    struct outcome first = outcome_new();
    struct outcome later = outcome_new();
    struct error ignored;
    struct request request = {.family = family, .size = range_clamp(problem->sizes, 10)};
    bool same = run_generator(&request, &first, &ignored);
    for (uint64_t i = 1; i < 8 && same; i++) {
        request.seed = rng_stream(0, i).state;
        same = run_generator(&request, &later, &ignored) && g_string_equal(first.output, later.output);
    }
    outcome_free(&first);
    outcome_free(&later);
    return same;
}

void judge_generators(const struct problem *problem)
{
    for (size_t i = 0; i < problem->families.count; i++) {
        const struct family *family = &problem->families.items[i];
        if (family->program && ignores_seed(problem, family))
            notice(
                NOTICE_WARNING,
                "the generator %s seems to ignore its seed, which is its first argument: it printed the same "
                "input for 8 seeds",
                family->program->name);
    }
}
