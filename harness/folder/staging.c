#include "harness/folder/staging.h"

#include "harness/folder/kattis.h"
#include "harness/run/program.h"
#include "harness/support/bounds.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

enum { DEEPEST = 8 };

static bool copy_file(const struct problem_files *files, const char *from, const char *to,
                      struct error *error)
{
    if (path_exists(to))
        return true;
    g_autoptr(GString) content = g_string_new("");
    if (!file_read(from, MAX_INPUT_BYTES, content, error))
        return false;
    if (files && !memchr(content->str, '\0', content->len))
        problem_files_fill_constants(files, content);
    /* An archive may have lost the permissions. */
    const bool is_script = g_str_equal(path_name(to), "build") || g_str_equal(path_name(to), "run");
    return file_write(to, content, is_script || path_is_executable(from) ? 0777 : 0666, error);
}

static bool copy_tree(const struct problem_files *files, const char *from, const char *to, int depth,
                      struct error *error)
{
    if (!path_is_folder(from))
        return copy_file(files, from, to, error);
    if (depth > DEEPEST)
        return fail(error, "%s is more than %d folders deep", from, DEEPEST);
    g_autoptr(GPtrArray) names = words_new();
    if (!package_list(from, names, error) || !folder_make(to, error))
        return false;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, words_at(names, i), NULL);
        g_autofree char *target = g_build_filename(to, words_at(names, i), NULL);
        if (!copy_tree(files, source, target, depth + 1, error))
            return false;
    }
    return true;
}

bool staging_copy(const struct problem_files *files, const char *from, const char *to, struct error *error)
{
    return copy_tree(files, from, to, 0, error);
}

/* An empty folder with the program's name. */
static char *make_stage(struct problem_files *files, const char *path, struct error *error)
{
    if (!files->staging)
        files->staging = folder_make_temporary("gauntlet-package", error);
    if (!files->staging)
        return NULL;
    g_autofree char *stage = g_build_filename(files->staging, path + strlen(files->folder), NULL);
    path_remove(stage);
    return folder_make(stage, error) ? g_steal_pointer(&stage) : NULL;
}

/* `included` is NULL, or a folder whose files replace the program's own. */
static char *stage_program(struct problem_files *files, const char *path, const char *included,
                           struct error *error)
{
    g_autofree char *stage = make_stage(files, path, error);
    if (!stage || (included && !staging_copy(files, included, stage, error)))
        return NULL;
    g_autofree char *copy = g_build_filename(stage, path_is_folder(path) ? NULL : path_name(path), NULL);
    if (!staging_copy(files, path, copy, error))
        return NULL;
    return included ? g_steal_pointer(&stage) : g_steal_pointer(&copy);
}

/* The first line decides if it names a version. Older packages do not always say. */
static bool is_python2(const char *path)
{
    g_autofree char *source = NULL;
    if (g_str_has_suffix(path, ".py2"))
        return true;
    if (!g_str_has_suffix(path, ".py") || !g_file_get_contents(path, &source, NULL, NULL))
        return false;
    if (source_matches(source, "\\A#!.*(python|pypy)[23]"))
        return source_matches(source, "\\A#!.*(python|pypy)2");
    const bool has_print_statement = source_matches(source, "^\\s*print +([\"']|\\w+\\s*($|[-+*%,.(\\[]))");
    const bool uses_old_names =
        source_matches(source, "^[^#\\n]*\\b(raw_input|xrange)\\(") &&
        !source_matches(source, "\\b(raw_input|xrange) *=|def +(raw_input|xrange)\\b");
    return has_print_statement || uses_old_names;
}

static bool check_language(const char *path, struct error *error)
{
    if (is_python2(path))
        return fail(error, "it is Python 2");
    if (!language_of_program(path))
        return fail(error, "it is not source code in a supported language");
    return true;
}

static char *find_included_files(const struct problem_files *files, const struct language *language)
{
    const char *code = g_str_equal(language->key, "python") ? "python3" : language->key;
    const char *const names[] = {code, "default"};
    for (size_t i = 0; i < COUNT(names); i++) {
        g_autofree char *folder = g_build_filename(files->folder, "include", names[i], NULL);
        if (path_is_folder(folder))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

/* Takes `folder`. An interpreter finds the other files from the main one; a compiler is given them all. */
static char *follow_entry_point(char *folder, const struct filed_solution *filed,
                                const struct language *language)
{
    g_autofree char *main_file = g_build_filename(folder, filed->entry_point, NULL);
    if (!language_is_interpreted(language) || !path_exists(main_file)) {
        notice(NOTICE_WARNING,
               "the entrypoint of %s has no effect: it must be a file of Python or JavaScript", filed->name);
        return folder;
    }
    g_free(folder);
    return g_steal_pointer(&main_file);
}

char *staging_prepare_solution(struct problem_files *files, const char *path, struct error *error)
{
    if (!files->is_package)
        return g_strdup(path);
    const struct filed_solution *filed = problem_files_find_solution(files, path);
    if (filed && filed->is_python2) {
        error_set(error, "it is Python 2");
        return NULL;
    }
    if (!check_language(path, error))
        return NULL;
    const struct language *language = language_of_program(path);
    g_autofree char *included = find_included_files(files, language);
    const bool needs_copy = included || g_hash_table_size(files->constants) > 0;
    char *prepared = needs_copy ? stage_program(files, path, included, error) : g_strdup(path);
    if (prepared && filed && filed->entry_point && path_is_folder(prepared))
        prepared = follow_entry_point(prepared, filed, language);

    /* Kattis runs Python on PyPy, and a package's time limit counts on that. */
    g_autofree char *pypy = path_find_program("pypy3");
    if (prepared && pypy && language == language_named("python"))
        problem_files_tag(files, prepared, "pypy3");
    return prepared;
}

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return path_exists(path) && !path_is_folder(path);
}

/* checktestdata exits with 0 for a valid input, so a script stands in front of it. */
static char *prepare_checktestdata(struct problem_files *files, const char *path, struct error *error)
{
    g_autofree char *tool = path_find_program("checktestdata");
    if (!tool) {
        error_set(error, "it needs checktestdata, which is not installed");
        return NULL;
    }
    g_autofree char *copy = stage_program(files, path, NULL, error);
    if (!copy)
        return NULL;
    g_autofree char *quoted_tool = g_shell_quote(tool);
    g_autofree char *quoted_copy = g_shell_quote(copy);
    g_autoptr(GString) script = g_string_new("");
    g_string_printf(script, "#!/bin/sh\n%s %s >&2 && exit 42\nexit 43\n", quoted_tool, quoted_copy);
    g_autofree char *run = g_strconcat(copy, ".sh", NULL);
    return file_write(run, script, 0777, error) ? g_steal_pointer(&run) : NULL;
}

char *staging_prepare_validator(struct problem_files *files, const char *path, struct error *error)
{
    if (g_str_has_suffix(path, ".ctd"))
        return prepare_checktestdata(files, path, error);
    if (has_file(path, "build") || has_file(path, "run"))
        return stage_program(files, path, NULL, error);
    if (g_str_has_suffix(path, ".sh") && path_is_executable(path))
        return g_strdup(path);

    /* Some packages put a folder inside output_validator/, as there would be in output_validators/. */
    g_autoptr(GPtrArray) names = words_new();
    if (!package_list(path, names, error))
        return NULL;
    g_autofree char *inner = names->len == 1 ? g_build_filename(path, words_at(names, 0), NULL) : NULL;
    if (inner)
        return staging_prepare_validator(files, inner, error);

    if (!check_language(path, error))
        return NULL;
    return g_hash_table_size(files->constants) > 0 ? stage_program(files, path, NULL, error) : g_strdup(path);
}
