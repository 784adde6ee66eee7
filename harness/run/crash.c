#include "harness/run/crash.h"

#include "harness/support/path.h"

/* The first group of the first match, or NULL. */
static char *find_first(const char *text, const char *pattern)
{
    g_autoptr(GPtrArray) found = source_find_all(text, pattern);
    return found->len > 0 ? g_strdup(words_at(found, 0)) : NULL;
}

static char *find_sanitizer_cause(const char *errors, bool has_line)
{
    char *cause = find_first(errors, "(runtime error: .*)");
    if (!cause)
        cause = find_first(errors, "(Assertion .*)");
    /* A summary ends with the innermost frame, which is often the library's. The user wants their own. */
    if (!cause && has_line)
        cause = find_first(errors, "SUMMARY: (\\w+: \\S+)");
    if (!cause)
        cause = find_first(errors, "SUMMARY: (.*)");
    return cause;
}

static void explain_sanitizer(const char *file, struct outcome *outcome)
{
    const char *shadow = strstr(outcome->errors->str, "Shadow bytes around");
    if (shadow)
        g_string_truncate(outcome->errors, (size_t)(shadow - outcome->errors->str));
    g_autofree char *escaped = g_regex_escape_string(file, -1);
    g_autofree char *pattern = g_strconcat("(?:^|[/ ])", escaped, ":(\\d+)", NULL);
    g_autofree char *line = find_first(outcome->errors->str, pattern);
    g_autofree char *cause = find_sanitizer_cause(outcome->errors->str, line != NULL);
    if (cause && line) {
        outcome_set(outcome, VERDICT_RE, "%.300s, at %s:%s", cause, file, line);
    } else if (cause) {
        outcome_set(outcome, VERDICT_RE, "%s", cause);
    }
}

void crash_explain(const struct build *build, bool is_sanitized, struct outcome *outcome)
{
    g_assert(outcome->verdict == VERDICT_RE);
    const struct language *language = build->toolchain.language;
    snapshot_restore_paths(build->snapshot, outcome->errors);
    if (language->out_of_memory && strstr(outcome->errors->str, language->out_of_memory)) {
        outcome_set(outcome, VERDICT_MLE, "ran out of memory (%s)", language->out_of_memory);
    } else if (is_sanitized) {
        explain_sanitizer(path_name(build->path), outcome);
    } else if (language->crash_cause && outcome->exit_code == 1) {
        g_autofree char *cause = find_first(outcome->errors->str, language->crash_cause);
        if (cause)
            outcome_set(outcome, VERDICT_RE, "%s", cause);
    }
}
