#include "harness/inputs/statement/english.h"

#include "harness/base/assets.h"

/* In a pattern that begins with this, nothing that is escaped or in a class matches. */
#define UNESCAPED "(?:\\\\.|\\[\\^?[^]]+\\])(*SKIP)(*FAIL)|"

/* Filled once. Their keys are interned names. */
static GHashTable *sources, *patterns, *tables;

static const char *source_named(const struct capture *found)
{
    const char *source = g_hash_table_lookup(sources, found->group[1]);
    g_assert(source);
    return source;
}

static const char *expand(const char *source)
{
    return pattern_map("\\{([A-Z_]+)\\}", source, source_named);
}

static const char *to_regex(const char *source)
{
    static const struct rewrite rules[] = {
        {UNESCAPED "\\((?!\\?)", "(?:"}, {UNESCAPED "[$]", "[$]"}, {"«", "("}, {"»", ")"}, {"^", "(?i)"}};
    return pattern_rewrite(expand(source), rules, COUNT(rules));
}

static void put(GHashTable *table, const char *name, const void *value)
{
    g_hash_table_insert(table, GSIZE_TO_POINTER(name), GSIZE_TO_POINTER(value));
}

static void load(void)
{
    sources = g_hash_table_new(NULL, NULL);
    patterns = g_hash_table_new(NULL, NULL);
    tables = g_hash_table_new(NULL, NULL);
    const char *text =
        pattern_replace("(?m)^#.*|\\n +", asset_string("harness/inputs/statement/english.txt"), "");
    g_autoptr(GPtrArray) lines = pattern_split("\\n", text);
    GArray *rows = NULL;
    for (size_t i = 0; i < lines->len; i++) {
        struct capture found;
        if (pattern_find("^([A-Z_]+) = (.*)", string_at(lines, i), &found)) {
            put(sources, found.group[1], expand(found.group[2]));
            put(patterns, found.group[1], to_regex(found.group[2]));
        } else if (pattern_find("^(.*) -> ?(.*)", string_at(lines, i), &found)) {
            const struct rewrite row = {to_regex(found.group[1]), found.group[2]};
            g_array_append_val(rows, row);
        } else {
            rows = g_array_new(FALSE, FALSE, sizeof(struct rewrite));
            put(tables, pattern_replace("[][]", string_at(lines, i), ""), rows);
        }
    }
}

static const void *look_up(GHashTable *const *table, const char *name)
{
    if (!*table)
        load();
    const void *found = g_hash_table_lookup(*table, g_intern_string(name));
    g_assert(found);
    return found;
}

const char *english(const char *name)
{
    return look_up(&patterns, name);
}

struct english_table english_table(const char *name)
{
    const GArray *rows = look_up(&tables, name);
    return (struct english_table){&g_array_index(rows, struct rewrite, 0), rows->len};
}
