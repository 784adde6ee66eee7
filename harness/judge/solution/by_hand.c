#include "harness/judge/solution/by_hand.h"

#include "harness/base/decode.h"
#include "harness/base/file.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/problem/judge.h"

#include <unistd.h>

/* Many templates read input.txt unless ONLINE_JUDGE is defined. */
static void allow_local_files(struct hand_run *run, const char *source, struct streams *streams)
{
    if (streams->input_file || streams->output_file)
        return;
    streams->input_file = run->input_file = source_redirected_file(source, "stdin");
    streams->output_file = run->output_file = source_redirected_file(source, "stdout");
    streams->files_are_optional = true;
}

static bool read_input(struct hand_run *run, const char *path, const char *encoding, struct error *error)
{
    if (g_str_equal(path, "-") && isatty(STDIN_FILENO))
        notice(NOTICE_NOTE, "type the input, and end it with Ctrl-D");
    run->input = g_string_new(NULL);
    if (!file_read(path, MAX_INPUT_BYTES, run->input, error) ||
        !decode_text(run->input, file_label(path), encoding, error))
        return false;
    decode_lines(run->input);
    return true;
}

bool hand_run_prepare(struct hand_run *run, struct problem *problem, struct error *error)
{
    struct streams *streams = &problem->budget.streams;
    g_autoptr(GString) source = g_string_new(NULL);
    struct error ignored; /* it may be a folder */
    decode_file(run->source, MAX_SOURCE_BYTES, decode_unicode, source, &ignored);
    if (problem->options->is_local)
        allow_local_files(run, source->str, streams);
    streams->shares_output = run->is_shown;

    const bool is_typed = !run->path && isatty(STDIN_FILENO) && !problem->interactor;
    if (is_typed && streams->input_file && path_exists(streams->input_file))
        return read_input(run, streams->input_file, problem->options->encoding, error);
    /* A confined program cannot open the terminal by a name. */
    streams->shares_input = is_typed && !streams->input_file && !strstr(source->str, "/dev/stdin");
    return streams->shares_input ||
           read_input(run, run->path ? run->path : "-", problem->options->encoding, error);
}

/* The interactor may need what is stored with one of the problem's own tests. */
static bool converse(const struct hand_run *run, struct solution *solution, struct outcome *outcome,
                     struct error *error)
{
    const struct test_file *test = run->path ? problem_find_test(solution->problem, run->path) : NULL;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, solution->problem);
    text_copy(testcase.text, run->input);
    testcase_changed(&testcase, FORM_TEXT);
    testcase.group = test ? test->group : NULL;
    testcase.has_answer = test && test->answer_path;
    if (testcase.has_answer && !file_read(test->answer_path, MAX_INPUT_BYTES, testcase.answer, error))
        return false;
    solution->program->is_overheard = true;
    if (!judge_run(&testcase, solution->program, START_PLAIN, solution->limits, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC && !testcase_is_checked(&testcase))
        outcome->verdict = VERDICT_OK;
    return true;
}

bool hand_run_solution(const struct hand_run *run, struct solution *solution, struct outcome *outcome,
                       struct error *error)
{
    if (solution->problem->interactor)
        return converse(run, solution, outcome, error);
    if (!run->input && !solution->compile_errors)
        notice(NOTICE_NOTE, "%s is running; type its input", solution_name(solution));
    if (!program_run(solution->program, START_PLAIN, (struct job){.input = run->input}, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC)
        outcome->verdict = VERDICT_OK;
    return true;
}

void hand_run_free(struct hand_run *run)
{
    text_free(run->input);
    g_free(run->input_file);
    g_free(run->output_file);
}
