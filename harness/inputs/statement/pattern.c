#include "harness/inputs/statement/pattern.h"

/* Its address names a pattern. */
static const GRegex *compiled(const char *pattern)
{
    static GHashTable *table;
    if (!table)
        table = g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(table, pattern);
    if (!regex) {
        g_autoptr(GError) error = NULL;
        regex = g_regex_new(pattern, 0, 0, &error);
        g_assert_no_error(error);
        g_hash_table_insert(table, GSIZE_TO_POINTER(pattern), regex);
    }
    return regex;
}

const char *string_between(const char *start, const char *end)
{
    return draft_text("%.*s", (int)(end - start), start);
}

const char *strings_join(const GPtrArray *strings, const char *separator)
{
    g_autofree char *joined = words_join(strings, separator);
    return g_intern_string(joined);
}

void strings_add(GPtrArray *strings, const char *string)
{
    g_ptr_array_add(strings, GSIZE_TO_POINTER(g_intern_string(string)));
}

static void capture_groups(const GMatchInfo *match, struct capture *found)
{
    const char *text = g_match_info_get_string(match);
    for (int i = MOST_GROUPS - 1; i >= 0; i--) {
        int start = 0;
        int end = 0;
        if (i >= g_match_info_get_match_count(match) || !g_match_info_fetch_pos(match, i, &start, &end) ||
            start < 0)
            start = end = 0;
        found->start = text + start;
        found->rest = text + end;
        found->group[i] = string_between(found->start, found->rest);
    }
}

static bool search(const char *pattern, const char *text, GRegexMatchFlags flags, struct capture *found)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(compiled(pattern), text, flags, &match))
        return false;
    capture_groups(match, found);
    return true;
}

bool pattern_finds(const char *pattern, const char *text)
{
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

bool pattern_find(const char *pattern, const char *text, struct capture *found)
{
    return search(pattern, text, 0, found);
}

bool pattern_take(const char *pattern, const char **at, struct capture *found)
{
    if (!search(pattern, *at, G_REGEX_MATCH_ANCHORED, found))
        return false;
    *at = found->rest;
    return true;
}

/* A text on which the matcher gives up stays as it is. */
const char *pattern_replace(const char *pattern, const char *text, const char *replacement)
{
    g_autofree char *changed = g_regex_replace(compiled(pattern), text, -1, 0, replacement, 0, NULL);
    return g_intern_string(changed ? changed : text);
}

struct mapping {
    const char *(*change)(const struct capture *);
};

static gboolean add_changed(const GMatchInfo *match, GString *out, void *mapping)
{
    struct capture found;
    capture_groups(match, &found);
    g_string_append(out, ((const struct mapping *)mapping)->change(&found));
    return FALSE;
}

const char *pattern_map(const char *pattern, const char *text, const char *(*change)(const struct capture *))
{
    g_autofree char *changed =
        g_regex_replace_eval(compiled(pattern), text, -1, 0, 0, add_changed, &(struct mapping){change}, NULL);
    return g_intern_string(changed ? changed : text);
}

const char *pattern_rewrite(const char *text, const struct rewrite *rules, size_t count)
{
    for (size_t i = 0; i < count; i++)
        text = pattern_replace(rules[i].pattern, text, rules[i].replacement);
    return text;
}

GPtrArray *pattern_split(const char *pattern, const char *text)
{
    GPtrArray *pieces = g_ptr_array_new();
    g_auto(GStrv) found = g_regex_split(compiled(pattern), text, 0);
    for (size_t i = 0; found && found[i]; i++)
        if (*g_strstrip(found[i]))
            strings_add(pieces, found[i]);
    return pieces;
}
