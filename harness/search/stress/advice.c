/* Hints about the mistakes that people really make. */
#include "harness/judge/solution/solution_sanitized.h"
#include "harness/search/stress/result.h"

#include <signal.h>

static const char *advise_on_output(const struct result *result)
{
    const struct problem *problem = result->solution->problem;
    if (result->sanitized)
        return "it is wrong only when unset variables are poisoned; look for one that is read before it is "
               "set";
    if (!problem_compares_outputs(problem) || !result->testcase.has_answer)
        return NULL;
    return comparison_hint(&problem->comparison, result->outcome.output, result->testcase.answer);
}

static const char *advise_on_crash(const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    if (outcome->exit_code > 0 && outcome->errors->len == 0 && outcome->output->len > 0)
        return "a judge wants the exit code 0; in C, declare int main, and return 0";
    if (outcome->signal_number == SIGSEGV && !result->sanitized && sanitized_is_possible(result->solution))
        return "add --sanitize to see the line";
    return NULL;
}

static const char *advise_on_memory(const struct result *result)
{
    enum { SHORT_INPUT_BYTES = 1000 };
    const bool heap_ran_out = g_str_has_prefix(result->outcome.message, "ran out of memory");
    if (result->testcase.text->len < SHORT_INPUT_BYTES && !heap_ran_out)
        return "the stack counts as memory, so this may be recursion that never ends";
    return NULL;
}

static const char *advise_on_time(const struct result *result)
{
    const struct program *program = result->solution->program;
    if (program && program->language == language_named("python") &&
        result->outcome.cpu_seconds >= program->limits.seconds &&
        !toolchain_is_pypy(&program->build.toolchain))
        return "if you submit it as PyPy, add --toolchain python=pypy3";
    return NULL;
}

static const char *advise_on_source(const struct result *result)
{
    const struct program *program = result->solution->program;
    if (!program || !program->language || !program->language->is_c_family)
        return NULL;
    const char *source = program->build.source->str;
    if (result->outcome.verdict != VERDICT_CE)
        return source_matches(source, "%\\d*I64[diu]") ? "only a judge on Windows knows %I64d; use %lld"
                                                       : NULL;
    if (program->language == language_named("c") && source_looks_like_cpp(source))
        return "it looks like C++; if you submit it as that, name it .cpp";
    return NULL;
}

static const char *advise_on_verdict(const struct result *result)
{
    switch (result->outcome.verdict) {
    case VERDICT_WA:
        return advise_on_output(result);
    case VERDICT_RE:
        return advise_on_crash(result);
    case VERDICT_MLE:
        return advise_on_memory(result);
    case VERDICT_TLE:
        return advise_on_time(result);
    default:
        return NULL;
    }
}

static char *advise_on_streams(const struct program *program)
{
    const struct streams *streams = &program->budget.streams;
    const char *source = program->build.source ? program->build.source->str : "";
    if (streams->input_file && !strstr(source, streams->input_file))
        return g_strdup_printf("the input is in the file %s, and not on standard input", streams->input_file);
    if (streams->output_file && !strstr(source, streams->output_file))
        return g_strdup_printf("the output must go to the file %s", streams->output_file);
    const char *call = source_uses_local_file(source);
    if (!call || streams->input_file || streams->output_file)
        return NULL;
    return g_strdup_printf("it seems to use a local file (%s), but a judge uses standard input and output; "
                           "if yours names files, give --input-file and --output-file",
                           call);
}

void result_advise(struct result *result)
{
    const char *advice = advise_on_source(result);
    if (!advice)
        advice = advise_on_verdict(result);
    if (advice)
        words_add(result->hints, advice);
    /* One that has answered something rightly does use the right streams. */
    const struct program *program = result->solution->program;
    char *on_streams = program && result_all_stats(result).answered == 0 ? advise_on_streams(program) : NULL;
    if (on_streams)
        g_ptr_array_add(result->hints, on_streams);
}
