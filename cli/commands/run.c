#include "cli/problem_set.h"
#include "harness/judge/solution/by_hand.h"
#include "harness/programs/compile/suspicions.h"
#include "harness/programs/run/debugger.h"
#include "reports/console.h"
#include "reports/conversation.h"
#include "reports/units.h"

static void encode(const struct solution *solution, const struct outcome *outcome, json_t *json)
{
    json_put_string(json, "solution", solution_name(solution));
    json_put_string(json, "verdict", verdict_code(outcome->verdict));
    json_put_string(json, "message", *outcome->message ? outcome->message : NULL);
    json_put_real(json, "seconds", outcome->cpu_seconds);
    json_put_count(json, "peak_memory", outcome->peak_bytes);
    json_put_text(json, solution->problem->interactor ? "conversation" : "output", outcome->output, SIZE_MAX);
    json_put_text(json, "errors", outcome->errors, SIZE_MAX);
}

static bool has_failed(const struct outcome *outcome)
{
    return outcome->verdict != VERDICT_OK && outcome->verdict != VERDICT_AC;
}

/* Standard output is the program's alone. It has written that itself, unless it wrote to a file. */
static void print(const struct solution *solution, const struct outcome *outcome, bool is_local)
{
    if (outcome->verdict == VERDICT_CE) {
        console_aside(STYLE_BAD, "CE ", "%s did not compile:\n%s", solution_name(solution),
                      outcome->errors->str);
        return;
    }
    if (!solution->problem->interactor)
        console_data(outcome->output);
    console_end_open_line();
    const bool is_slowed = is_local && outcome->verdict == VERDICT_TLE;
    console_aside(has_failed(outcome) ? STYLE_BAD : STYLE_GOOD, verdict_code(outcome->verdict),
                  " %.0f ms, %s%s%s%s", outcome->cpu_seconds * 1e3, figure_memory(outcome->peak_bytes).text,
                  *outcome->message ? ": " : "", outcome->message,
                  is_slowed ? "; a build for debugging is slow, and --time-limit gives it longer" : "");
}

static bool run(struct invocation *invocation, struct solution *solution, const struct hand_run *hand)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (!solution->program)
        return fail(error, "%s is a variant, and no program; gauntlet solve runs those",
                    solution_name(solution));
    suspicions_raise(&solution->program->build);
    if (options->build.is_for_gdb && solution->problem->interactor)
        return fail(error, "--gdb cannot be used with an interactor; --debug shows the line of a crash");
    if (options->build.is_for_gdb && !solution->compile_errors)
        return debugger_open(solution->program, hand->input, options->readable, error);

    solution->program->listen = hand->is_shown ? conversation_print_line : NULL;
    AUTO(outcome) outcome = outcome_new();
    if (!hand_run_solution(hand, solution, &outcome, error))
        return false;
    invocation->has_finding = has_failed(&outcome);
    encode(solution, &outcome, invocation->json);
    if (!options->json)
        print(solution, &outcome, options->build.is_local);
    if (options_expect_edits(options))
        build_prepare_for_edits(&solution->program->build, &solution->options);
    return true;
}

bool command_run(struct invocation *invocation)
{
    struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (options->build.is_for_gdb && (options->json || options->watch))
        return fail(error, "--gdb needs the terminal to itself, so it goes with neither --json nor --watch");
    options->build.is_local |= options->build.is_for_gdb;
    options->build.sanitize |= options->build.is_local;
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, options, PROBLEM_REQUIRED, 0, error))
        return false;
    if (problems.operand_count < 1 || problems.operand_count > 2)
        return fail(error, "run takes one solution, and one input file at most");
    AUTO(hand_run)
    hand = {.source = problems.operands[0],
            .path = problems.operand_count > 1 ? problems.operands[1] : NULL,
            .is_shown = !options->json};
    AUTO(solution_set) solutions = {0};
    return hand_run_prepare(&hand, problems.items, error) &&
           solution_set_open(&solutions, problems.items, problems.operands, 1, invocation->skips, error) &&
           run(invocation, solutions.solutions, &hand);
}
