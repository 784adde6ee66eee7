#include "harness/judge/kattis/validator_source.h"

#include "harness/base/assets.h"
#include "harness/judge/kattis/validator_statements.h"

/* Python's keywords, and what read_input() uses without the template's defining it. */
static const char reserved[] =
    " False None True and as assert async await break class continue def del elif "
    "else except finally for from global if import in is lambda nonlocal not or "
    "pass raise return try while with yield __debug__ _ abs gcd len max min str sum list Any "
    "ge gt le lt ne row column edge Counter ";

static bool is_reserved(const char *template, const char *variable)
{
    g_autofree char *word = g_strdup_printf(" %s ", variable);
    g_autofree char *definition = g_strdup_printf("\ndef %s(", variable);
    return strstr(reserved, word) || strstr(template, definition) ||
           g_regex_match_simple("^(branch|column|pool)_[0-9]+$", variable, 0, 0);
}

/* Python has no block scope, so a name cannot share the variable of one that is still in sight. */
static bool is_in_use(const struct format *format, const GPtrArray *earlier, const char *variable)
{
    for (size_t i = 0; i < earlier->len; i++)
        if (format->names[i].scope_end > (int)earlier->len && g_str_equal(words_at(earlier, i), variable))
            return true;
    return false;
}

static GPtrArray *choose_variables(const struct format *format, const char *template)
{
    GPtrArray *variables = words_new();
    for (int name = 0; name < format->name_count; name++) {
        g_autoptr(GString) variable = g_string_new(format->names[name].text);
        g_string_replace(variable, "(", "_of_", 0); /* as in sum(a) */
        g_string_replace(variable, ")", "", 0);
        while (is_reserved(template, variable->str) || is_in_use(format, variables, variable->str))
            g_string_append_c(variable, '_');
        words_add(variables, variable->str);
    }
    return variables;
}

/* Whether the source so far calls the function that this part defines, or passes it as a last argument. */
static bool is_needed(const char *part, const char *source)
{
    const char *definition = strstr(part, "def ");
    if (!definition)
        return true;
    const char *name = definition + strlen("def ");
    g_autofree char *use = g_strdup_printf("\\b%.*s[()]", (int)strcspn(name, "("), name);
    return g_regex_match_simple(use, source, G_REGEX_RAW, 0);
}

/* In the template, two blank lines part the definitions, and a function comes after all that use it. */
char *validator_source(const struct format *format)
{
    const char *template = asset_string("harness/judge/kattis/assets/validator.py");
    g_autoptr(GPtrArray) variables = choose_variables(format, template);
    g_auto(GStrv) parts = g_strsplit(template, "\n\n\n", -1);
    GString *source = g_string_new(parts[0]);
    bool is_past_rules = false;
    for (size_t i = 1; parts[i]; i++) {
        if (g_str_has_prefix(parts[i], "def read_input(")) {
            g_string_append(source, "\n\n\ndef read_input() -> None:");
            validator_add_statements(source, format, variables);
            is_past_rules = true;
        } else if (!is_past_rules || is_needed(parts[i], source->str)) {
            g_string_append_printf(source, "\n\n\n%s", parts[i]);
        }
    }
    return g_string_free(source, FALSE);
}
