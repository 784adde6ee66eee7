#include "harness/problem/protocol.h"

static enum check_result ask_validator(struct program *validator, enum start start, struct testcase *testcase,
                                       struct error *error)
{
    struct outcome outcome = outcome_new();
    enum check_result checked = CHECK_YES;
    if (!program_run(validator, start, (struct job){.input = testcase_text(testcase)}, &outcome, error)) {
        checked = CHECK_ERROR;
    } else if (outcome.verdict == VERDICT_RE) {
        error_set(error, "the validator rejects it");
        problem_quote_errors(&outcome, error);
        checked = CHECK_NO;
    } else if (outcome.verdict != VERDICT_AC) {
        checked = problem_program_failed("validator", validator, &outcome, error);
    }
    outcome_free(&outcome);
    return checked;
}

enum check_result protocol_validate(struct testcase *testcase, enum start start, struct error *error)
{
    const GPtrArray *validators = testcase->problem->validators;
    enum check_result checked = CHECK_YES;
    for (size_t i = 0; i < validators->len && checked == CHECK_YES; i++)
        checked = ask_validator(g_ptr_array_index(validators, i), start, testcase, error);
    return checked;
}

/* testlib's conventions: `checker INPUT OUTPUT ANSWER`; exit 0 accepts, and 1, 2, 4 and 8 reject. */
static enum check_result ask_checker(struct program *checker, enum start start, struct testcase *testcase,
                                     const GString *output, struct outcome *said, struct error *error)
{
    const struct job_file files[] = {
        {"input", testcase_text(testcase)}, {"output", output}, {"answer", testcase->answer}};
    if (!program_run(checker, start, (struct job){.files = files, .file_count = COUNT(files)}, said, error))
        return CHECK_ERROR;
    if (said->verdict == VERDICT_AC)
        return CHECK_YES;
    const int code = said->verdict == VERDICT_RE ? said->exit_code : -1;
    return code == 1 || code == 2 || code == 4 || code == 8
               ? CHECK_NO
               : problem_program_failed("checker", checker, said, error);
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

static bool run_checker(struct program *checker, enum start start, struct testcase *testcase,
                        struct outcome *outcome, struct error *error)
{
    struct outcome said = outcome_new();
    enum check_result checked = ask_checker(checker, start, testcase, outcome->output, &said, error);
    if (checked == CHECK_NO) {
        int length;
        const char *line = last_line(said.errors->len ? said.errors : said.output, &length);
        outcome_rule(outcome, VERDICT_WA, "the checker rejects it%s%.*s", length ? ": " : "", length, line);
        /* A checker that is simply broken also exits with 1. It must not convict anyone. */
        checked = ask_checker(checker, start, testcase, testcase->answer, &said, error);
    }
    if (checked == CHECK_NO) {
        error_set(error, "the checker %s rejects the oracle's own answer", checker->name);
        problem_quote_errors(&said, error);
    }
    outcome_free(&said);
    return checked == CHECK_YES;
}

bool protocol_check_output(struct testcase *testcase, enum start start, struct outcome *outcome,
                           struct error *error)
{
    const GPtrArray *checkers = testcase->problem->checkers;
    if (checkers->len == 0)
        comparison_judge(&testcase->problem->comparison, outcome->output, testcase->answer, outcome);
    for (size_t i = 0; i < checkers->len && outcome->verdict == VERDICT_AC; i++)
        if (!run_checker(g_ptr_array_index(checkers, i), start, testcase, outcome, error))
            return false;
    return true;
}
