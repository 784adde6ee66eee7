#include "harness/judge/layouts/new_folder.h"

#include "harness/base/file.h"
#include "harness/base/path.h"

static void free_content(void *content)
{
    text_free(content);
}

GHashTable *new_folder_files(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_content);
}

/* In YAML's double quotes, any character may be given by its number. */
static void add_title(GString *yaml, const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_string_append(yaml, "title: \"");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter == '"' || letter == '\\')
            g_string_append_printf(yaml, "\\%c", *at);
        else if (letter == ' ' || g_unichar_isgraph(letter))
            g_string_append_unichar(yaml, letter);
        else
            g_string_append_printf(yaml, "\\U%08X", letter);
    }
    g_string_append(yaml, "\"\n");
}

/* A tolerance would stand in for the checker, so with many answers it is only a comment. */
static GString *write_metadata(const struct problem_facts *facts)
{
    GString *yaml = g_string_new(NULL);
    if (facts->title)
        add_title(yaml, facts->title);
    if (facts->judge)
        g_string_append_printf(yaml, "judge: %s\n", facts->judge);
    if (facts->seconds > 0)
        g_string_append_printf(yaml, "timeLimitMs: %.0f\n", facts->seconds * 1000);
    if (facts->megabytes > 0)
        g_string_append_printf(yaml, "memoryLimitMb: %.0f\n", facts->megabytes);
    if (facts->seconds <= 0 || facts->megabytes <= 0)
        g_string_append(yaml, "# Where timeLimitMs or memoryLimitMb is not set, it is 2000 or 256.\n");
    if (facts->ignores_case)
        g_string_append(yaml, "ignoreCase: true\n");
    if (facts->tolerance > 0)
        g_string_append_printf(yaml, "%stolerance: %g\n", facts->has_many_answers ? "# " : "",
                               facts->tolerance);
    if (facts->has_many_answers && !facts->is_interactive)
        g_string_append(yaml, "isSpecialJudge: true  # several answers may be right, so add a checker\n");
    return yaml;
}

static void add_copy(GHashTable *files, char *name, const GString *content)
{
    g_hash_table_insert(files, name, g_string_new_len(content->str, (gssize)content->len));
}

void new_folder_describe(GHashTable *files, const struct problem_facts *facts)
{
    g_hash_table_insert(files, g_strdup("metadata.yaml"), write_metadata(facts));
    if (facts->is_interactive)
        return;
    if (facts->format)
        add_copy(files, g_strdup("input.format"), facts->format);
    for (size_t i = 0; i < facts->answers->len; i++) {
        add_copy(files, g_strdup_printf("sample-%zu.in", i + 1), g_ptr_array_index(facts->inputs, i));
        add_copy(files, g_strdup_printf("sample-%zu.out", i + 1), g_ptr_array_index(facts->answers, i));
    }
}

static bool refuse_to_replace(const char *path, struct error *error)
{
    return fail(error, "%s is there already, and no file is replaced", path);
}

static bool is_in_the_way(const char *path, const GString *content)
{
    if (!path_exists(path))
        return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GString) found = g_string_new(NULL);
    struct error ignored;
    return !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !file_read(path, content->len, found, &ignored) ||
           !g_string_equal(found, content);
}

static GPtrArray *sorted_names(GHashTable *files)
{
    GPtrArray *names = words_new();
    g_autofree void **keys = g_hash_table_get_keys_as_array(files, NULL);
    for (size_t i = 0; keys[i]; i++)
        words_add(names, keys[i]);
    words_sort(names);
    return names;
}

bool new_folder_write_files(const char *folder, GHashTable *files, GPtrArray *paths, struct error *error)
{
    g_autoptr(GPtrArray) names = sorted_names(files);
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, words_at(names, i), NULL);
        if (is_in_the_way(path, g_hash_table_lookup(files, words_at(names, i))))
            return refuse_to_replace(path, error);
    }
    if (!folder_make(folder, error))
        return false;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, words_at(names, i), NULL);
        bool is_ours;
        if (!file_write_new(path, g_hash_table_lookup(files, words_at(names, i)), &is_ours, error))
            return false;
        if (!is_ours)
            return refuse_to_replace(path, error);
        words_add(paths, path);
    }
    return true;
}
