#include "harness/judge/kattis/staging.h"

#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/copy.h"
#include "harness/judge/kattis/kattis.h"
#include "harness/judge/problem/problem.h"
#include "harness/programs/compile/source.h"
#include "harness/programs/run/program.h"

static bool put_unless_there(void *data, const char *path, const GString *content, mode_t mode,
                             struct error *error)
{
    (void)data;
    g_autofree char *parent = g_path_get_dirname(path);
    return path_exists(path) || (folder_make(parent, error) && file_write(path, content, mode, error));
}

/* Fills in the constants of `files`, unless that is NULL. */
static bool copy_in(const struct problem_files *files, const char *from, const char *to, struct error *error)
{
    return copy_tree(&(struct copier){.constants = files, .put = put_unless_there}, from, to, error);
}

static void do_nothing(const void *context)
{
    (void)context;
}

/* A new folder with the program's name. It lies in a runner's scratch folder, which goes when we do. */
static char *make_stage(struct problem_files *files, const char *path, struct error *error)
{
    static const struct launch idle = {.entry = do_nothing};
    static const struct job job = {.limits = {.seconds = 60, .bytes = UINT32_MAX * (uint64_t)16}};
    AUTO(outcome) outcome = outcome_new();
    if (!files->staging.owner && !runner_run(&files->staging, &idle, &job, &outcome, error))
        return NULL;
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *stage =
        g_strdup_printf("%s/%u/%s", files->staging.scratch.path, g_hash_table_size(files->staged), name);
    path_remove(stage);
    return folder_make(stage, error) ? g_steal_pointer(&stage) : NULL;
}

/* `included` is NULL, or a folder whose files replace the program's own. `name` is that of a single file's
 * copy. */
static char *stage_program(struct problem_files *files, const char *path, const char *name,
                           const char *included, struct error *error)
{
    const char *known = g_hash_table_lookup(files->staged, path);
    if (known)
        return g_strdup(known);
    g_autofree char *stage = make_stage(files, path, error);
    if (!stage || (included && !copy_in(files, included, stage, error)))
        return NULL;
    g_autofree char *copy = g_build_filename(stage, path_is_folder(path) ? NULL : name, NULL);
    g_autofree char *real = realpath(path, NULL);
    const bool gets_constants =
        problem_files_find_solution(files, path) || (real && g_str_has_prefix(real, files->origin));
    if (!copy_in(gets_constants ? files : NULL, path, copy, error))
        return NULL;
    g_hash_table_insert(files->staged, g_strdup(path), g_strdup(included ? stage : copy));
    return g_strdup(included ? stage : copy);
}

/* They are copied for every case, so only if some are more than sources. */
static void give_working_files(struct problem_files *files, const char *program, const char *folder)
{
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored; /* a single file has none */
    folder_list(folder, names, &ignored);
    for (size_t i = 0; i < names->len; i++)
        if (!language_of(words_at(names, i)) &&
            !source_matches(words_at(names, i), "^\\.|\\.(h|hpp)$|^(build|run|__pycache__)$"))
            g_hash_table_insert(files->working_folders, g_strdup(program), g_strdup(folder));
}

/* A legacy package does not always say which Python it means. */
static bool is_python2(const char *path)
{
    g_autofree char *source = NULL;
    return g_str_has_suffix(path, ".py2") ||
           (g_str_has_suffix(path, ".py") && g_file_get_contents(path, &source, NULL, NULL) &&
            source_is_python2(source));
}

/* NULL if the program cannot run here. */
static const struct language *guess_language(const char *path, struct error *error)
{
    const bool is_old = is_python2(path);
    const struct language *language = is_old ? NULL : language_of_program(path);
    if (!language)
        error_set(error, is_old ? "it is Python 2" : "it is not source code in a supported language");
    return language;
}

/* The specification's codes are our keys, but for Python's and those that add a library. */
static const struct language *language_of_code(const char *code, struct error *error)
{
    const char *key = code;
    if (g_str_has_prefix(code, "python3"))
        key = "python";
    const struct language *language = language_named(key);
    if (!language)
        error_set(error, "its language, %s, is not supported", code);
    return language;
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

/* A copy if the solution needs the package's files or constants, or the extension of its language. */
static char *stage_solution(struct problem_files *files, const char *path, const struct language *language,
                            struct error *error)
{
    g_autofree char *included = find_included_files(files, language);
    if (language_of_program(path) == language) {
        const bool needs_copy = included || g_hash_table_size(files->constants) > 0;
        return needs_copy ? stage_program(files, path, path_name(path), included, error) : g_strdup(path);
    }
    if (path_is_folder(path)) {
        error_set(error, "it is said to be %s, but its files do not have that extension", language->name);
        return NULL;
    }
    g_autofree char *stem = path_stem(path);
    g_autofree char *name =
        g_strdup_printf("%s%.*s", stem, (int)strcspn(language->extensions, " "), language->extensions);
    return stage_program(files, path, name, included, error);
}

/* An interpreter finds the other files from the main one. A compiler is given them all, so there the entry
 * point must be the one that is found anyway. */
static char *follow_entry_point(const char *folder, const char *entry_point, const struct language *language,
                                struct error *error)
{
    g_autofree char *main_file = g_build_filename(folder, entry_point, NULL);
    if (language_is_interpreted(language) && path_exists(main_file))
        return g_steal_pointer(&main_file);
    AUTO(source_folder) sources = {0};
    if (!source_folder_read(&sources, folder, error))
        return NULL;
    g_autofree char *stem = path_stem(sources.main);
    if (!language_is_interpreted(language) && g_ascii_strncasecmp(entry_point, stem, strlen(stem)) == 0)
        return g_strdup(folder);
    error_set(error, "its entrypoint, %s, is not supported: it would start in %s", entry_point,
              path_name(sources.main));
    return NULL;
}

char *staging_prepare_solution(struct problem_files *files, const char *path, struct error *error)
{
    if (!files->is_package)
        return g_strdup(path);
    const struct filed_solution *filed = problem_files_find_solution(files, path);
    const char *code = filed ? filed->language : NULL;
    const struct language *language = code ? language_of_code(code, error) : guess_language(path, error);
    g_autofree char *copy = language ? stage_solution(files, path, language, error) : NULL;
    if (!copy)
        return NULL;
    const bool has_entry_point = filed && filed->entry_point && path_is_folder(copy);
    char *prepared =
        has_entry_point ? follow_entry_point(copy, filed->entry_point, language, error) : g_strdup(copy);
    if (!prepared)
        return NULL;
    if (g_str_equal(prepared, copy))
        give_working_files(files, prepared, copy);
    else /* the main file stands for its whole folder */
        g_hash_table_insert(files->working_folders, g_strdup(prepared), g_strdup(copy));

    /* Kattis runs Python on PyPy, and a package's time limit counts on that. */
    g_autofree char *pypy = path_find_program("pypy3");
    if (filed && pypy && language == language_named("python") && g_strcmp0(code, "python3numpy") != 0)
        problem_files_tag(files, prepared, "pypy3");
    return prepared;
}

char *staging_prepare_named(struct problem_files *files, const char *path, struct error *error)
{
    if (!files->is_package || (files->staging.owner && g_str_has_prefix(path, files->staging.scratch.path)))
        return g_strdup(path);
    const struct language *language = language_of_program(path);
    g_autofree char *included = language ? find_included_files(files, language) : NULL;
    if (!included && !problem_files_find_solution(files, path))
        return g_strdup(path);
    char *prepared = staging_prepare_solution(files, path, error);
    if (!prepared)
        error_prefix(error, "%s cannot run: ", path);
    return prepared;
}

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return path_exists(path) && !path_is_folder(path);
}

/* checktestdata exits with 0 for a valid input, so a script stands in front of it. That may read only
 * its own folder. */
static char *wrap_checktestdata(const char *tool, const char *folder, struct error *error)
{
    g_autofree char *own_tool = g_build_filename(folder, "checktestdata", NULL);
    g_autofree char *run = g_build_filename(folder, "run", NULL);
    g_autofree char *quoted = g_shell_quote(folder);
    g_autoptr(GString) script = g_string_new("");
    g_string_printf(script, "#!/bin/sh\n%s/checktestdata %s/rules.ctd >&2 && exit 42\nexit 43\n", quoted,
                    quoted);
    const bool ok = copy_in(NULL, tool, own_tool, error) && file_write(run, script, 0777, error);
    return ok ? g_strdup(folder) : NULL;
}

/* pyctd is slow to start, but it writes the rules out as a validator in Python, which can start warm. */
static char *convert_with_pyctd(const struct problem_files *files, const char *tool, const char *rules,
                                struct error *error)
{
    static const struct budget budget = {.limits = {.seconds = 30, .bytes = 2048 * MEBIBYTE}};
    struct program pyctd = {0};
    AUTO(outcome) outcome = outcome_new();
    g_autoptr(GString) python = g_string_new(NULL);
    g_autoptr(GPtrArray) arguments = words_new();
    words_split(arguments, "rules.ctd --convert rules.py");
    bool ok = program_open(&pyctd, tool, &files->build, budget, error) &&
              program_add_working_files(&pyctd, rules, error);
    if (ok) {
        program_set_arguments(&pyctd, arguments);
        ok = program_run(&pyctd, START_PLAIN, (struct job){0}, &outcome, error);
    }
    if (ok && (outcome.verdict != VERDICT_AC || !program_read_file(&pyctd, "rules.py", python))) {
        ok = fail(error, "pyctd cannot read it");
        problem_quote_errors(&outcome, error);
    }
    program_close(&pyctd);
    g_autofree char *converted = path_with_extension(rules, ".py");
    return ok && file_write(converted, python, 0666, error) ? g_steal_pointer(&converted) : NULL;
}

static char *prepare_checktestdata(struct problem_files *files, const char *path, struct error *error)
{
    g_autofree char *checktestdata = path_find_program("checktestdata");
    g_autofree char *pyctd = path_find_program("pyctd");
    if (!checktestdata && !pyctd) {
        error_set(error, "it needs checktestdata or pyctd; `pipx install checktestdata` installs pyctd");
        return NULL;
    }
    g_autofree char *copy = stage_program(files, path, "rules.ctd", NULL, error);
    if (!copy)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(copy);
    return checktestdata ? wrap_checktestdata(checktestdata, folder, error)
                         : convert_with_pyctd(files, pyctd, copy, error);
}

static char *prepare_validator(struct problem_files *files, const char *path, struct error *error)
{
    if (g_str_has_suffix(path, ".ctd"))
        return prepare_checktestdata(files, path, error);
    if (has_file(path, "build") || has_file(path, "run"))
        return stage_program(files, path, NULL, NULL, error);
    if (g_str_has_suffix(path, ".sh") && path_is_executable(path))
        return g_strdup(path);

    /* Some packages put a folder inside output_validator/, as there would be in output_validators/. */
    g_autoptr(GPtrArray) names = words_new();
    if (!package_list(path, names, error))
        return NULL;
    g_autofree char *inner = names->len == 1 ? g_build_filename(path, words_at(names, 0), NULL) : NULL;
    if (inner)
        return prepare_validator(files, inner, error);

    if (!guess_language(path, error))
        return NULL;
    return g_hash_table_size(files->constants) > 0 ? stage_program(files, path, path_name(path), NULL, error)
                                                   : g_strdup(path);
}

char *staging_prepare_validator(struct problem_files *files, const char *path, struct error *error)
{
    char *prepared = prepare_validator(files, path, error);
    /* An output validator finds none of its files there. */
    if (prepared && words_contain(files->validators, path) && !g_str_has_suffix(path, ".ctd"))
        give_working_files(files, prepared, prepared);
    return prepared;
}
