#include "harness/judge/stored/failures.h"

#include "harness/base/file.h"
#include "harness/base/hash.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/problem/problem_files.h"
#include "harness/judge/stored/test_load.h"

#include <inttypes.h>

#define OWNER_FILE ".problem"
#define BUILT_IN "built in"

static void collect_folder(const char *folder, struct test_files *list)
{
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    folder_list(folder, names, &ignored);
    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name != '.' && g_str_has_suffix(name, ".in") && !path_is_folder(path))
            test_files_collect(list, path, false, &ignored);
    }
}

static const char *identity_of(const struct problem *problem)
{
    return problem->builtin ? BUILT_IN : problem->files->origin;
}

/* NULL if the folder does not say whose it is. */
static char *read_owner(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, OWNER_FILE, NULL);
    char *owner = NULL;
    g_file_get_contents(path, &owner, NULL, NULL);
    return owner;
}

static bool holds_failures(const char *folder)
{
    AUTO(test_files) found = {0};
    collect_folder(folder, &found);
    return test_files_count(&found) > 0;
}

static bool may_use(const struct problem *problem, const char *folder)
{
    g_autofree char *owner = read_owner(folder);
    if (owner)
        return g_str_equal(owner, identity_of(problem));
    const bool key_is_unique = !problem->files->folder;
    return key_is_unique || !holds_failures(folder);
}

static char *choose_folder(const struct problem *problem, const char *out)
{
    g_autofree char *plain = g_build_filename(out, problem->key, NULL);
    g_autofree char *marked =
        g_strdup_printf("%s-%06" PRIx64, plain, hash_string(0, identity_of(problem)) >> 40);
    g_autofree char *owner = read_owner(marked);
    if (g_strcmp0(owner, identity_of(problem)) != 0 && may_use(problem, plain))
        return g_steal_pointer(&plain);
    return g_steal_pointer(&marked);
}

/* Whether the folder was made for a problem of this name, which may or may not have been this one. */
static bool has_no_known_owner(const struct problem *problem, const char *folder)
{
    const char *name = path_name(folder);
    if (!g_str_has_prefix(name, problem->name) ||
        !g_regex_match_simple("^(-[0-9a-f]{6})?$", name + strlen(problem->name), G_REGEX_RAW, 0))
        return false;
    g_autofree char *owner = read_owner(folder);
    if (!owner)
        return g_str_equal(name, problem->key);
    return !g_str_equal(owner, BUILT_IN) && !path_exists(owner);
}

/* Whether the oracle still gives the answer that was saved with the input. */
static bool has_same_answer(struct testcase *testcase)
{
    struct error ignored;
    if (!testcase->has_answer || !testcase->problem->oracle)
        return false;
    AUTO(outcome) saved = outcome_new();
    text_copy(saved.output, testcase->answer);
    testcase->has_answer = false;
    if (judge_answer(testcase, &ignored) != CHECK_YES || !judge_output(testcase, &saved, &ignored))
        return false;
    return saved.verdict == VERDICT_AC;
}

/* Nobody is wronged by a valid input, wherever it came from. If the problem cannot tell what is valid, the
 * answer is the only evidence. */
static bool fits(const struct problem *problem, const struct test_file *file)
{
    struct error ignored;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    if (test_file_load(file, &testcase, &ignored) != CHECK_YES)
        return false;
    if (!problem->format && problem->validators->len == 0)
        return has_same_answer(&testcase);
    testcase.has_answer = false;
    return judge_validate(&testcase, &ignored) == CHECK_YES &&
           judge_answer(&testcase, &ignored) != CHECK_ERROR;
}

static void collect_those_that_fit(const struct problem *problem, const char *folder, struct test_files *list)
{
    AUTO(test_files) found = {0};
    collect_folder(folder, &found);
    for (size_t i = 0; i < test_files_count(&found); i++) {
        struct test_file *file = test_files_at(&found, i);
        if (fits(problem, file)) {
            g_clear_pointer(&file->answer_path, g_free);
            test_files_add_copy(list, file);
        } else {
            notice(NOTICE_WARNING,
                   "passing over %s, which may belong to another problem called %s; to run it, name it to "
                   "gauntlet test",
                   file->path, problem->name);
        }
    }
}

void failures_collect(const struct problem *problem, const char *out, struct test_files *list)
{
    g_autofree char *own = choose_folder(problem, out);
    const size_t first = test_files_count(list);
    collect_folder(own, list);
    for (size_t i = first; i < test_files_count(list) && problem_has_oracle(problem); i++)
        g_clear_pointer(&test_files_at(list, i)->answer_path, g_free);

    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    if (problem->builtin || !folder_list(out, names, &ignored))
        return;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *folder = g_build_filename(out, words_at(names, i), NULL);
        if (!g_str_equal(folder, own) && has_no_known_owner(problem, folder))
            collect_those_that_fit(problem, folder, list);
    }
}

/* Sets `*is_ours` to false if other files have these names. The answer goes first: an input with no answer
 * beside it would look like a finished pair. */
static bool save_pair(const char *stem, const GString *input, const GString *answer, bool *is_ours,
                      struct error *error)
{
    g_autofree char *input_path = g_strconcat(stem, ".in", NULL);
    g_autofree char *answer_path = g_strconcat(stem, ".out", NULL);
    *is_ours = true;
    if (path_exists(input_path) && !file_write_new(input_path, input, is_ours, error))
        return false;
    if (*is_ours && answer && !file_write_new(answer_path, answer, is_ours, error))
        return false;
    if (*is_ours && !file_write_new(input_path, input, is_ours, error))
        return false;
    return true;
}

/* Returns the problem's folder, made if need be. Of two runs that claim one at once, the second chooses
 * again. */
static char *claim_folder(const struct problem *problem, const char *out, struct error *error)
{
    g_autoptr(GString) identity = g_string_new(identity_of(problem));
    for (int attempt = 0; attempt < 2; attempt++) {
        g_autofree char *folder = choose_folder(problem, out);
        g_autofree char *path = g_build_filename(folder, OWNER_FILE, NULL);
        bool is_ours;
        if (!folder_make(folder, error) || !file_write_new(path, identity, &is_ours, error))
            return NULL;
        if (is_ours)
            return g_steal_pointer(&folder);
        error_set(error, "%s belongs to another problem; choose another --out", folder);
    }
    return NULL;
}

char *failures_save(const struct problem *problem, const char *out, const GString *input,
                    const GString *answer, struct error *error)
{
    g_autofree char *folder = claim_folder(problem, out, error);
    if (!folder)
        return NULL;
    for (uint64_t hash = hash_bytes(0, input->str, input->len);; hash = hash_bytes(hash, "", 0)) {
        g_autofree char *stem = g_strdup_printf("%s/%08" PRIx64, folder, hash >> 32);
        bool is_ours;
        if (!save_pair(stem, input, answer, &is_ours, error))
            return NULL;
        if (is_ours)
            return g_strconcat(stem, ".in", NULL);
    }
}

char *failures_conversation_path(const char *saved, const char *solution)
{
    g_autofree char *name = g_path_get_basename(solution);
    g_autofree char *ending = g_strdup_printf(".%s.interaction", name);
    return path_with_extension(saved, ending);
}

bool failures_save_conversation(const char *saved, const char *solution, const GString *transcript,
                                struct error *error)
{
    g_autofree char *path = failures_conversation_path(saved, solution);
    return transcript->len == 0 || file_write(path, transcript, 0666, error);
}

bool failures_hold(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *owner = read_owner(folder);
    return owner != NULL;
}
