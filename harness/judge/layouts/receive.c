#include "harness/judge/layouts/receive.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/layouts/new_folder.h"
#include "harness/programs/compile/language.h"

enum { LONGEST_NAME_BYTES = 60, MOST_NAMESAKES = 100 };

/* Letters and digits of any script, in lower case, with a hyphen for all between them. */
static char *safe_name(const char *text, const char *fallback)
{
    GString *name = g_string_new(NULL);
    bool needs_hyphen = false;
    for (const char *at = text; *at && name->len < LONGEST_NAME_BYTES; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool is_kept = g_unichar_isalnum(letter);
        if (is_kept && needs_hyphen)
            g_string_append_c(name, '-');
        if (is_kept)
            g_string_append_unichar(name, g_unichar_tolower(letter));
        needs_hyphen = !is_kept && name->len > 0;
    }
    return g_string_free(name->len > 0 ? name : g_string_assign(name, fallback), FALSE);
}

/* A group is "judge - contest", or only the judge. */
static char *usual_folder(const char *root, const struct companion *problem)
{
    const char *dash = strstr(problem->group, " - ");
    g_autofree char *contest = safe_name(dash ? dash : problem->group, "problems");
    g_autofree char *name = safe_name(problem->name, "problem");
    return g_build_filename(g_str_equal(root, ".") ? "" : root, contest, name, NULL);
}

static bool add_file(GHashTable *files, const char *path, const char *name, struct error *error)
{
    GString *content = g_string_new(NULL);
    g_hash_table_insert(files, g_strdup(name), content);
    return file_read(path, MAX_SOURCE_BYTES, content, error);
}

static bool add_template(GHashTable *files, const char *path, struct error *error)
{
    if (!path_is_folder(path)) {
        const bool is_java = language_of(path) == language_named("java");
        g_autofree char *name = g_strconcat(is_java ? "Main" : "main", path_extension(path), NULL);
        return add_file(files, path, name, error);
    }
    g_autoptr(GPtrArray) names = words_new();
    bool ok = folder_list(path, names, error);
    for (size_t i = 0; ok && i < names->len; i++) {
        g_autofree char *file = g_build_filename(path, words_at(names, i), NULL);
        ok = !g_file_test(file, G_FILE_TEST_IS_REGULAR) || add_file(files, file, words_at(names, i), error);
    }
    return ok;
}

static bool add_templates(GHashTable *files, const GPtrArray *templates, struct error *error)
{
    for (size_t i = 0; i < templates->len; i++) {
        if (!add_template(files, words_at(templates, i), error)) {
            error_prefix(error, "cannot read the template ");
            return false;
        }
    }
    return true;
}

bool reception_check(const struct reception *reception, struct error *error)
{
    g_autoptr(GHashTable) files = new_folder_files();
    return add_templates(files, reception->templates, error);
}

/* The value must be printable. */
static void add_setting(GString *yaml, const char *key, const char *value)
{
    if (!value)
        return;
    g_autoptr(GString) quoted = g_string_new(value);
    g_string_replace(quoted, "'", "''", 0);
    g_string_append_printf(yaml, "%s: '%s'\n", key, quoted->str);
}

/* The line of metadata.yaml by which a folder is known again. */
static GString *link_line(const struct companion *problem)
{
    enum { LONGEST_LINK = 2000 };
    g_autofree char *start = g_strndup(problem->url, LONGEST_LINK);
    g_autofree char *link = g_uri_escape_string(start, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "?#%", FALSE);
    GString *line = g_string_new(NULL);
    add_setting(line, "externalLink", link);
    return line;
}

static bool has_real_answers(const struct companion *problem)
{
    for (size_t i = 0; i < problem->test_count; i++)
        if (g_regex_match_simple("\\d\\.\\d", companion_test(problem, i, "output"), G_REGEX_RAW, 0))
            return true;
    return false;
}

static void add_problem(GHashTable *files, const struct companion *problem, bool drafts_format)
{
    enum { LONGEST_TITLE = 500 };
    g_autofree char *title = g_strndup(problem->name, LONGEST_TITLE);
    AUTO(problem_facts) facts = problem_facts_new();
    facts.title = title;
    facts.judge = problem->judge;
    facts.seconds = problem->seconds;
    facts.megabytes = problem->megabytes;
    facts.is_interactive = problem->is_interactive;
    for (size_t i = 0; i < problem->test_count; i++)
        problem_facts_add_sample(&facts, companion_test(problem, i, "input"),
                                 companion_test(problem, i, "output"));
    struct error cause;
    if (drafts_format && problem->test_count > 0 && !problem->is_interactive &&
        !problem_facts_draft(&facts, &cause))
        notice(NOTICE_NOTE, "%s: %s", title, cause.message);
    new_folder_describe(files, &facts);

    GString *yaml = g_hash_table_lookup(files, "metadata.yaml");
    g_autoptr(GString) link = link_line(problem);
    g_string_append(yaml, link->str);
    add_setting(yaml, "inputFile", problem->input_file);
    add_setting(yaml, "outputFile", problem->output_file);
    if (has_real_answers(problem)) {
        g_string_append(yaml, "# tolerance: 1e-6\n");
        notice(NOTICE_NOTE, "%s: if the statement allows an error, set tolerance in metadata.yaml", title);
    }
}

static bool holds(const char *folder, const struct companion *problem)
{
    g_autofree char *path = g_build_filename(folder, "metadata.yaml", NULL);
    g_autoptr(GString) link = link_line(problem);
    g_autoptr(GString) yaml = g_string_new(NULL);
    struct error ignored;
    g_strchomp(link->str); /* the file may have been saved with other line endings */
    return file_read(path, MAX_FORMAT_BYTES, yaml, &ignored) && strstr(yaml->str, link->str);
}

static bool write_folder(const struct reception *reception, const struct companion *problem,
                         const char *folder, GPtrArray *written, struct error *error)
{
    g_autoptr(GHashTable) files = new_folder_files();
    if (!add_templates(files, reception->templates, error))
        return false;
    add_problem(files, problem, reception->drafts_format);
    return new_folder_write_files(folder, files, written, error);
}

char *reception_store(const struct reception *reception, const struct companion *problem, GPtrArray *written,
                      struct error *error)
{
    g_autofree char *usual = usual_folder(reception->root, problem);
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        g_autofree char *folder = number == 1 ? g_strdup(usual) : g_strdup_printf("%s-%d", usual, number);
        if (holds(folder, problem))
            return g_steal_pointer(&folder);
        if (!path_exists(folder))
            return write_folder(reception, problem, folder, written, error) ? g_steal_pointer(&folder) : NULL;
    }
    error_set(error, "there are %d problems named %s already", MOST_NAMESAKES, usual);
    return NULL;
}
