/*             testlib                          Kattis
 * validator   < INPUT                          ARGUMENTS < INPUT
 *             0 accepts, any other rejects     42 accepts, any other rejects
 * checker     INPUT OUTPUT ANSWER              INPUT ANSWER FEEDBACK_FOLDER/ ARGUMENTS < OUTPUT
 *             0 accepts; 1, 2, 4, 8 reject     42 accepts, 43 rejects
 *
 * A testlib checker may also give points, which it writes at the start of standard error. Any other exit code
 * of a checker is a failure of its own. */
#include "harness/judge/problem/protocol.h"

#include "harness/base/path.h"
#include "harness/judge/problem/problem_files.h"
#include "harness/programs/compile/source.h"
#include <math.h>

enum { TESTLIB_POINTS = 7 };

const struct test_group *protocol_group(const struct testcase *testcase)
{
    return testcase->group ? testcase->group : testcase->problem->files->usual_group;
}

const struct comparison *protocol_comparison(const struct testcase *testcase)
{
    return testcase->group ? &testcase->group->comparison : &testcase->problem->comparison;
}

static bool ended_by_itself(const struct outcome *outcome)
{
    return outcome->verdict == VERDICT_AC || outcome->verdict == VERDICT_RE;
}

/* A package may name a validator with or without its extension. */
static void give_validator_arguments(struct program *validator, const char *path,
                                     const struct test_group *group)
{
    g_autofree char *stem = path_stem(path);
    const char *const names[] = {path_name(path), stem, EVERY_VALIDATOR};
    g_autoptr(GPtrArray) none = words_new();
    const GPtrArray *arguments = NULL;
    for (size_t i = 0; i < COUNT(names) && !arguments; i++)
        arguments = g_hash_table_lookup(group->validator_arguments, names[i]);
    program_set_arguments(validator, arguments ? arguments : none);
}

static enum check_result ask_validator(size_t index, enum start start, struct testcase *testcase,
                                       struct patience *patience, struct error *error)
{
    const struct problem_files *files = testcase->problem->files;
    struct program *validator = g_ptr_array_index(testcase->problem->validators, index);
    const bool is_kattis = files->validator_convention == CONVENTION_KATTIS;
    if (is_kattis)
        give_validator_arguments(validator, words_at(files->validators, index), protocol_group(testcase));
    AUTO(outcome) said = outcome_new();
    struct job job = {.input = testcase_text(testcase), .limits = validator->limits};
    if (patience)
        job.limits.seconds = MIN(job.limits.seconds, patience->seconds);
    if (!program_run(validator, start, job, &said, error))
        return CHECK_ERROR;
    if (!ended_by_itself(&said)) {
        problem_program_failed("validator", validator, &said, error);
        if (patience)
            patience->has_run_out = true;
        return patience ? CHECK_NO : CHECK_ERROR;
    }
    const bool is_ctd = g_str_has_suffix(words_at(files->validators, index), ".ctd");
    if (said.exit_code == (is_kattis || is_ctd ? KATTIS_ACCEPTS : 0))
        return CHECK_YES;

    if (is_kattis)
        error_set(error, "the validator %s rejects it (exit code %d, and not %d)",
                  path_name(words_at(files->validators, index)), said.exit_code, KATTIS_ACCEPTS);
    else
        error_set(error, "the validator rejects it");
    problem_quote_errors(&said, error);
    return CHECK_NO;
}

enum check_result protocol_validate(struct testcase *testcase, enum start start, struct patience *patience,
                                    struct error *error)
{
    enum check_result checked = CHECK_YES;
    for (size_t i = 0; i < testcase->problem->validators->len && checked == CHECK_YES; i++)
        checked = ask_validator(i, start, testcase, patience, error);
    return checked;
}

/* One question to one checker. */
struct check {
    struct program *checker;
    enum start start;
    struct testcase *testcase;
    const GString *output, *answer;
};

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

/* A copy with no white space at the end of any line, nor at its own end. */
static GString *trimmed(const GString *text)
{
    GString *copy = g_string_sized_new(text->len);
    for (size_t at = 0; at < text->len; at++) {
        const char c = text->str[at];
        while (c == '\n' && copy->len > 0 && is_blank(copy->str[copy->len - 1]))
            g_string_truncate(copy, copy->len - 1);
        g_string_append_c(copy, c);
    }
    while (copy->len > 0 && g_ascii_isspace(copy->str[copy->len - 1]))
        g_string_truncate(copy, copy->len - 1);
    return copy;
}

enum check_result protocol_read_exit_code(enum convention convention, struct outcome *said)
{
    const bool is_kattis = convention == CONVENTION_KATTIS;
    const int code = ended_by_itself(said) ? said->exit_code : -1;
    if (code == (is_kattis ? KATTIS_ACCEPTS : 0))
        return CHECK_YES;
    if (is_kattis ? code == KATTIS_REJECTS : code == 1 || code == 2 || code == 4 || code == 8)
        return CHECK_NO;
    if (is_kattis && code >= 0)
        outcome_set(said, VERDICT_RE, "exit code %d, but %d accepts and %d rejects", code, KATTIS_ACCEPTS,
                    KATTIS_REJECTS);
    return CHECK_ERROR;
}

static enum check_result read_checkers_code(const struct check *check, enum convention convention,
                                            struct outcome *said, struct error *error)
{
    const enum check_result result = protocol_read_exit_code(convention, said);
    return result == CHECK_ERROR ? problem_program_failed("checker", check->checker, said, error) : result;
}

/* quitp() exits with 7, but _pc(N) with N: only the words tell it from any other verdict. */
bool protocol_read_points(const struct outcome *said, double *points)
{
    const char *words = said->errors->str;
    if (!ended_by_itself(said) || said->exit_code < 0 ||
        !(strstr(words, "points") || strstr(words, "partial")))
        return false;
    const char *pattern = said->exit_code == TESTLIB_POINTS
                              ? "^(?:points |partially correct \\()([-+.\\deE]+)"
                              : "^partially correct \\((\\d+)\\)";
    g_autoptr(GPtrArray) found = source_find_all(words, pattern);
    if (found->len > 0)
        *points = g_ascii_strtod(words_at(found, 0), NULL);
    return found->len > 0;
}

static enum check_result ask_testlib_checker(const struct check *check, struct judgement *judgement,
                                             struct error *error)
{
    struct outcome *said = &judgement->said;
    const GString *output = check->output;
    const GString *answer = check->answer;
    g_autoptr(GString) trimmed_output = NULL;
    g_autoptr(GString) trimmed_answer = NULL;
    if (check->testcase->problem->files->trims_for_checker) {
        trimmed_output = trimmed(output);
        trimmed_answer = trimmed(answer);
        output = trimmed_output;
        answer = trimmed_answer;
    }
    const struct job_file files[] = {
        {.name = "input", .content = testcase_text(check->testcase)},
        {.name = "output", .content = output},
        {.name = "answer", .content = answer},
    };
    g_autoptr(GPtrArray) arguments = words_new();
    words_split(arguments, "input output answer");
    program_set_arguments(check->checker, arguments);
    const struct job job = {.files = files, .file_count = COUNT(files)};
    if (!program_run(check->checker, check->start, job, said, error))
        return CHECK_ERROR;

    if (protocol_read_points(said, &judgement->points))
        return CHECK_YES;
    return read_checkers_code(check, CONVENTION_TESTLIB, said, error);
}

/* The folder that it runs in is also the one for its feedback. */
static enum check_result ask_kattis_checker(const struct check *check, struct outcome *said,
                                            struct error *error)
{
    const struct job_file files[] = {
        {.name = "input", .content = testcase_text(check->testcase)},
        {.name = "answer", .content = check->answer},
    };
    g_autoptr(GPtrArray) arguments = words_new();
    words_split(arguments, "input answer ./");
    words_add_all(arguments, protocol_group(check->testcase)->checker_arguments);
    program_set_arguments(check->checker, arguments);
    const struct job job = {.input = check->output, .files = files, .file_count = COUNT(files)};
    if (!program_run(check->checker, check->start, job, said, error))
        return CHECK_ERROR;
    g_autoptr(GString) message = g_string_new("");
    if (program_read_file(check->checker, "judgemessage.txt", message) && message->len > 0)
        text_copy(said->errors, message);
    return read_checkers_code(check, CONVENTION_KATTIS, said, error);
}

struct judgement protocol_check(struct testcase *testcase, enum start start, const GString *output,
                                const GString *answer, struct error *error)
{
    const GPtrArray *checkers = testcase->problem->checkers;
    const bool is_kattis = testcase->problem->files->checker_convention == CONVENTION_KATTIS;
    struct check check = {.start = start, .testcase = testcase, .output = output, .answer = answer};
    struct judgement judgement = {.result = CHECK_YES, .points = INFINITY, .said = outcome_new()};
    for (size_t i = 0; i < checkers->len && judgement.result == CHECK_YES; i++) {
        judgement.checker = check.checker = g_ptr_array_index(checkers, i);
        judgement.result = is_kattis ? ask_kattis_checker(&check, &judgement.said, error)
                                     : ask_testlib_checker(&check, &judgement, error);
    }
    return judgement;
}

bool protocol_has_thrown(const struct outcome *said)
{
    return source_matches(
        said->errors->str,
        "^Traceback \\(most|^Exception in thread|^Unhandled Exception|^panic: |^ +at .*:\\d");
}

void protocol_reject(struct outcome *outcome, const char *cause, const struct outcome *said)
{
    g_autofree char *words =
        g_strchomp(g_strdup(said->errors->len > 0 ? said->errors->str : said->output->str));
    const char *newline = strrchr(words, '\n');
    const char *line = newline ? newline + 1 : words;
    outcome_set(outcome, VERDICT_WA, "%s%s%s", cause, *line ? ": " : "", line);
}
