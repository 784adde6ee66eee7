#include "harness/run/outcome.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static const struct {
    const char *code, *meaning;
} verdicts[] = {
    [VERDICT_AC] = {"AC", "accepted"},
    [VERDICT_WA] = {"WA", "wrong answer"},
    [VERDICT_TLE] = {"TLE", "time limit exceeded"},
    [VERDICT_MLE] = {"MLE", "memory limit exceeded"},
    [VERDICT_OLE] = {"OLE", "output limit exceeded"},
    [VERDICT_RE] = {"RE", "run-time error"},
    [VERDICT_CE] = {"CE", "compile error"},
};

static const struct {
    int number;
    const char *name, *usual_cause;
} signals[] = {
    {SIGSEGV, "SIGSEGV", "an invalid memory access, or a stack overflow"},
    {SIGABRT, "SIGABRT", "a failed assertion, an uncaught exception, or abort()"},
    {SIGFPE, "SIGFPE", "an integer division by zero"},
    {SIGBUS, "SIGBUS", "an invalid memory access"},
    {SIGILL, "SIGILL", "an illegal instruction, often from a function with no return"},
    {SIGTRAP, "SIGTRAP", "a trap, often from undefined behaviour"},
    {SIGKILL, "SIGKILL", "sent from outside, or by the kernel when memory ran out"},
};

struct outcome outcome_new(void)
{
    return (struct outcome){.output = g_string_new(NULL), .errors = g_string_new(NULL)};
}

const char *verdict_code(enum verdict verdict)
{
    return verdicts[verdict].code;
}

const char *verdict_meaning(enum verdict verdict)
{
    return verdicts[verdict].meaning;
}

void outcome_rule(struct outcome *outcome, enum verdict verdict, const char *format, ...)
{
    outcome->verdict = verdict;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->message, sizeof outcome->message, format, arguments);
    va_end(arguments);
}

void outcome_from_status(struct outcome *outcome, int status)
{
    outcome->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (outcome->exit_code == 0) {
        outcome_rule(outcome, VERDICT_AC, "%s", "");
        return;
    }
    if (WIFEXITED(status)) {
        outcome_rule(outcome, VERDICT_RE, "exit code %d", outcome->exit_code);
        return;
    }
    outcome_rule(outcome, VERDICT_RE, "killed by signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    for (size_t i = 0; i < COUNT(signals); i++)
        if (signals[i].number == WTERMSIG(status))
            outcome_rule(outcome, VERDICT_RE, "killed by %s: %s", signals[i].name, signals[i].usual_cause);
}

void outcome_copy(struct outcome *to, const struct outcome *from)
{
    struct outcome copy = *from;
    copy.output = to->output;
    copy.errors = to->errors;
    text_copy(copy.output, from->output);
    text_copy(copy.errors, from->errors);
    *to = copy;
}

void outcome_free(struct outcome *outcome)
{
    text_free(outcome->output);
    text_free(outcome->errors);
}
