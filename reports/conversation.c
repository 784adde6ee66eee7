#include "reports/conversation.h"

#include "harness/base/path.h"
#include "harness/judge/stored/failures.h"
#include "reports/console.h"

static const char *label_of(char mark)
{
    return mark == SPEAKER_INTERACTOR ? "interactor: " : "  solution: ";
}

void conversation_print(const GString *transcript)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t at = 0; at < transcript->len; at++) {
        const char c = transcript->str[at];
        const bool begins_line = at == 0 || transcript->str[at - 1] == '\n';
        if (begins_line && (c == SPEAKER_INTERACTOR || c == SPEAKER_SOLUTION))
            g_string_append(text, label_of(c));
        else
            g_string_append_c(text, c);
    }
    console_block("Conversation:", text, EXCERPT_ENDS);
}

void conversation_print_line(const char *line, size_t length)
{
    console_write(STYLE_FAINT, "%s", label_of(*line));
    console_line("%.*s", (int)length - 1, line + 1);
    console_flush();
}

char *conversation_saved(const struct result *result)
{
    if (!result->saved || !result->solution->problem->interactor || result->outcome.output->len == 0)
        return NULL;
    g_autofree char *path = failures_conversation_path(result->saved, solution_name(result->solution));
    return path_exists(path) ? g_steal_pointer(&path) : NULL;
}
