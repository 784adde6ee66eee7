#include "harness/judge/layouts/workspace.h"

#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/layouts/layout.h"
#include "harness/judge/layouts/other_tools.h"
#include "harness/judge/stored/test_folder.h"
#include "harness/programs/compile/cargo.h"

#include <sys/stat.h>

static GPtrArray *names_in(const char *folder)
{
    GPtrArray *names = words_new();
    struct error ignored;
    folder_list(folder, names, &ignored);
    return names;
}

/* Both lists have spaces between their words. */
static bool has_any(const char *folder, const char *files, const char *programs)
{
    g_autoptr(GPtrArray) names = names_in(folder);
    g_auto(GStrv) wanted = g_strsplit(files, " ", 0);
    g_auto(GStrv) patterns = g_strsplit(programs, " ", 0);
    bool found = false;
    for (char **name = wanted; *name; name++)
        found |= words_contain(names, *name);
    for (char **pattern = patterns; *pattern; pattern++)
        found |= layout_has_program(folder, names, *pattern);
    return found;
}

bool workspace_declares_problem(const char *folder)
{
    return has_any(folder, "metadata.yaml problem.yaml input.format", "");
}

bool workspace_has_oracle(const char *folder)
{
    return has_any(folder, "", "oracle correct* brute naive");
}

bool workspace_is_problem(const char *folder)
{
    if (workspace_declares_problem(folder) || workspace_has_oracle(folder) ||
        has_any(folder, "test tests .cph", "generator* gen validator checker interactor"))
        return true;
    AUTO(test_files) tests = {0};
    g_autoptr(GPtrArray) gaps = words_new();
    struct error ignored;
    return test_folder_read(&tests, folder, false, gaps, &ignored) && test_files_count(&tests) > 0;
}

bool workspace_is_solution(const char *path)
{
    if (!path_is_folder(path))
        return language_of(path) || source_is_executable(path);
    return has_any(path, CARGO_MANIFEST, "") || (language_of_program(path) && !workspace_is_problem(path));
}

static char *lower_stem(const char *path)
{
    g_autofree char *stem = path_stem(path);
    return g_ascii_strdown(stem, -1);
}

/* As contests name their problems: a, or c2. */
static bool is_letter(const char *name)
{
    return g_regex_match_simple("^[a-z]\\d?$", name, G_REGEX_RAW, 0);
}

/* a2 and a_slow are further tries at a, but ab is not; nor is p12 one at p1. */
static bool is_named_after(const char *stem, const char *owner)
{
    if (!*owner || !g_str_has_prefix(stem, owner))
        return false;
    const char *rest = stem + strlen(owner);
    return g_ascii_isdigit(rest[-1]) ? !g_ascii_isalnum(*rest) : !g_ascii_isalpha(*rest);
}

/* What the tests of the solution with this stem are named after; NULL if it has none. */
static char *find_own_name(const struct test_files *tests, const char *stem)
{
    char *best = NULL;
    for (size_t i = 0; i < test_files_count(tests); i++) {
        g_autofree char *owner = test_name_owner(test_files_at(tests, i)->path);
        if (is_named_after(stem, owner) && (!best || strlen(owner) > strlen(best))) {
            g_free(best);
            best = g_steal_pointer(&owner);
        }
    }
    return best;
}

struct workspace {
    struct problem_files *files;
    GPtrArray *names;
    char *stem;     /* of the solution, in lower case */
    char *own_name; /* that the solution's tests go by; NULL if it has none */
};

static void workspace_free(struct workspace *workspace)
{
    words_free(workspace->names);
    g_free(workspace->stem);
    g_free(workspace->own_name);
}

/* To drop a test wrongly could pass a wrong solution, so a mere difference in name is not enough. */
static bool is_anothers(const struct workspace *workspace, const char *test)
{
    g_autofree char *owner = test_name_owner(test);
    if (!*owner || g_strcmp0(owner, workspace->own_name) == 0)
        return false;
    const bool has_source = layout_has_program(workspace->files->folder, workspace->names, owner);
    const bool is_of_contest = is_letter(owner) && strpbrk(path_name(test), "0123456789");
    if (!workspace->own_name)
        return is_letter(workspace->stem) && is_of_contest && has_source;
    return has_source || (is_of_contest && is_letter(workspace->own_name));
}

/* Returns how many it dropped. */
static size_t keep_own_tests(struct workspace *workspace)
{
    struct test_files *tests = &workspace->files->tests;
    AUTO(test_files) all = *tests;
    *tests = (struct test_files){0};
    workspace->own_name = find_own_name(&all, workspace->stem);
    for (size_t i = 0; i < test_files_count(&all); i++)
        if (!is_anothers(workspace, test_files_at(&all, i)->path))
            test_files_add_copy(tests, test_files_at(&all, i));
    return test_files_count(&all) - test_files_count(tests);
}

/* cph names its file .SOURCE_HASH.prob, by a hash of the whole path. So a folder that was moved may have
 * several for one source, of which the newest counts. */
static char *find_cph_file(const char *folder, const char *solution)
{
    g_autofree char *cph = g_build_filename(folder, ".cph", NULL);
    g_autofree char *source = g_regex_escape_string(path_name(solution), -1);
    g_autofree char *pattern = g_strconcat("^\\.", source, "_[0-9a-f]+\\.prob$", NULL);
    g_autoptr(GPtrArray) names = names_in(cph);
    char *newest = NULL;
    time_t newest_time = 0;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(cph, words_at(names, i), NULL);
        struct stat status;
        if (g_regex_match_simple(pattern, words_at(names, i), G_REGEX_RAW, 0) && stat(path, &status) == 0 &&
            status.st_mtime >= newest_time) {
            g_free(newest);
            newest = g_steal_pointer(&path);
            newest_time = status.st_mtime;
        }
    }
    return newest;
}

/* A program that is held against itself would always pass. */
static bool is_among_operands(const char *path, const struct problem_request *request)
{
    g_autofree char *real = realpath(path, NULL);
    bool is_among = false;
    for (size_t i = 0; i < request->operand_count; i++) {
        const char *operand = request->operands[i];
        g_autofree char *file =
            g_strndup(operand, path_exists(operand) ? strlen(operand) : strcspn(operand, "@"));
        g_autofree char *other = realpath(file, NULL);
        is_among |= g_strcmp0(real, other) == 0;
    }
    return is_among;
}

/* Fills an empty list with the first program of that name. */
static bool guess(const struct workspace *workspace, const struct problem_request *request, const char *name,
                  GPtrArray *list)
{
    g_autoptr(GPtrArray) found = words_new();
    layout_find_programs(workspace->files->folder, workspace->names, name, found);
    for (size_t i = 0; i < found->len && list->len == 0; i++) {
        if (!is_among_operands(words_at(found, i), request)) {
            words_add(list, words_at(found, i));
            return true;
        }
    }
    return false;
}

/* So that the failures of one problem are not tried on the next. */
static void set_apart(const struct workspace *workspace)
{
    struct problem_files *files = workspace->files;
    g_autofree char *real = realpath(files->folder, NULL);
    const char *name = workspace->own_name ? workspace->own_name : workspace->stem;
    files->origin = g_build_filename(real ? real : files->folder, name, NULL);
}

bool workspace_adapt(struct problem_files *files, const struct problem_request *request,
                     struct guesses *guesses, struct error *error)
{
    const char *solution = request->operand_count > 0 ? request->operands[0] : "";
    AUTO(workspace)
    workspace = {.files = files, .names = names_in(files->folder), .stem = lower_stem(solution)};
    const bool is_one_problem = files->format || files->oracles->len > 0;
    if (!is_one_problem && language_of(solution))
        guesses->tests_left_out = keep_own_tests(&workspace);
    g_autofree char *cph_file = find_cph_file(files->folder, solution);
    if (!atcoder_tools_read(files, error) || (cph_file && !cph_read(files, cph_file, error)))
        return false;

    const bool is_shared = !is_one_problem && (guesses->tests_left_out > 0 || cph_file);
    if (is_shared || (!is_one_problem && request->folder_is_implied && is_letter(workspace.stem)))
        set_apart(&workspace);
    /* There brute.py may be for another problem. A search finds that out, as it gives it the samples first.
     */
    const bool is_interactive =
        request->interactor || files->interactors->len > 0; /* brute force would lose */
    if (!request->oracle && !is_interactive && (!is_shared || (request->roles & ROLE_GENERATORS)))
        guesses->took_oracle = guess(&workspace, request, "brute", files->oracles) ||
                               guess(&workspace, request, "naive", files->oracles);
    if (request->generators->len == 0 && (request->roles & ROLE_GENERATORS))
        guesses->took_generator = guess(&workspace, request, "gen", files->generators);
    return true;
}

static void add_part(GString *line, const char *title, const GPtrArray *paths, size_t most)
{
    for (size_t i = 0; i < MIN(paths->len, most); i++)
        g_string_append_printf(line, "%s%s", i == 0 ? title : ", ", path_name(words_at(paths, i)));
}

void workspace_announce(const struct problem_files *files, unsigned roles, struct guesses guesses)
{
    const size_t tests = test_files_count(&files->tests);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%zu test%s", tests, plural(tests));
    if (guesses.tests_left_out > 0)
        g_string_append_printf(line, ", without %zu named for other programs", guesses.tests_left_out);
    if (files->format)
        g_string_append_printf(line, "; format %s", path_name(files->format));
    add_part(line, "; oracle ", files->oracles, 1);
    add_part(line, "; generator ", files->generators, roles & ROLE_GENERATORS ? SIZE_MAX : 0);
    add_part(line, "; validator ", files->validators, SIZE_MAX);
    add_part(line, "; checker ", files->checkers, SIZE_MAX);
    add_part(line, "; interactor ", files->interactors, SIZE_MAX);
    notice(NOTICE_NOTE, "the problem is %s: %s",
           g_str_equal(files->folder, ".") ? "this folder" : files->folder, line->str);
}
