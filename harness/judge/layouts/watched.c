#include "harness/judge/layouts/watched.h"

#include "harness/base/hash.h"
#include "harness/base/path.h"
#include "harness/judge/layouts/programs.h"
#include "harness/judge/layouts/workspace.h"

#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST = 4 };

/* The names in a problem's folder that count: programs, settings, tests, and folders of tests or sources. */
#define PART                                                                                                 \
    "^(oracle|brute|naive|gen|generator.*|validator|checker|interactor|correct.*)\\.\\w+$|"                  \
    "^(metadata\\.(yaml|json)|problem\\.yaml|input\\.format|Cargo\\.toml)$|"                                 \
    "\\.(in|out|ans|a)\\d*(\\.txt)?$|(in|input|out|output|ans)_?\\d+\\.txt$|^\\d+$|^(tests?|src|\\.cph)$"

/* What editors and builds leave behind. Vim tries a folder with a file named 4913. */
#define LITTER                                                                                               \
    "^\\.(?!cph$|.*\\.prob$)|^#|~$|\\.(log|tmp|bak)$|^(4913|a\\.out|target|__pycache__|gauntlet-out)$"

/* A run must not set off the next. */
static bool is_our_output(const struct stat *file)
{
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat ours;
        if (fstat(descriptor, &ours) == 0 && ours.st_dev == file->st_dev && ours.st_ino == file->st_ino)
            return true;
    }
    return false;
}

/* In a folder, only the names that match `filter` count, unless that is NULL. */
static uint64_t hash_path(const struct watched *watched, uint64_t hash, const char *path,
                          const GRegex *filter, int depth)
{
    struct stat status;
    if (stat(path, &status) != 0 || is_our_output(&status))
        return hash;
    if (S_ISREG(status.st_mode)) {
        const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                                 status.st_mtim.tv_nsec};
        return hash_bytes(hash_string(hash, path), marks, sizeof marks);
    }
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    if (depth < DEEPEST)
        folder_list(path, names, &ignored);
    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (!g_regex_match(watched->litter, name, 0, NULL) &&
            (!filter || g_regex_match(filter, name, 0, NULL)))
            hash = hash_path(watched, hash, child, NULL, depth + 1);
    }
    return hash;
}

bool watched_has_changed(struct watched *watched)
{
    const uint64_t before = watched->state;
    watched->state = 0;
    for (size_t i = 0; i < watched->paths->len; i++)
        watched->state = hash_path(watched, watched->state, words_at(watched->paths, i), NULL, 0);
    for (size_t i = 0; i < watched->problems->len; i++)
        watched->state = hash_path(watched, watched->state, words_at(watched->problems, i), watched->part, 0);
    return watched->state != before;
}

static void add_imports(struct watched *watched, const char *path)
{
    const struct language *language = language_of(path);
    struct error ignored;
    struct snapshot *snapshot = language ? snapshot_take(path, language->imports, &ignored) : NULL;
    for (size_t i = 1; snapshot && i < snapshot_file_count(snapshot); i++)
        words_add(watched->paths, snapshot_original(snapshot, i));
    snapshot_free(snapshot);
}

/* The word may go on after its path, with arguments or with @COMMAND. */
static void add_named(struct watched *watched, const char *word)
{
    g_autofree char *before_command = g_strndup(word, path_exists(word) ? strlen(word) : strcspn(word, "@"));
    g_autoptr(GPtrArray) command = generator_command(before_command);
    const char *path = words_at(command, 0);
    if (workspace_declares_problem(path) || workspace_has_oracle(path)) {
        words_add(watched->problems, path);
    } else {
        words_add(watched->paths, path);
        add_imports(watched, path);
    }
}

struct watched watched_new(const GPtrArray *words)
{
    struct watched watched = {.paths = words_new(),
                              .problems = words_new(),
                              .part = g_regex_new(PART, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL),
                              .litter = g_regex_new(LITTER, G_REGEX_RAW, 0, NULL)};
    words_add(watched.problems, ".");
    for (size_t i = 0; i < words->len; i++)
        if (!g_str_equal(words_at(words, i), "."))
            add_named(&watched, words_at(words, i));
    watched_has_changed(&watched);
    return watched;
}

void watched_free(struct watched *watched)
{
    words_free(watched->paths);
    words_free(watched->problems);
    g_regex_unref(watched->part);
    g_regex_unref(watched->litter);
}
