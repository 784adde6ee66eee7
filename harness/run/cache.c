#include "harness/run/cache.h"

#include "harness/support/assets.h"
#include "harness/support/file.h"
#include "harness/support/hash.h"
#include "harness/support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define CHECKSUM ".checksum"
#define LARGEST_FILE (2048 * MEBIBYTE)

enum { UNUSED_DAYS = 30 };

static char *preferred_folder(void)
{
    const char *cache_home = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (cache_home && cache_home[0] == '/')
        return g_build_filename(cache_home, "gauntlet", NULL);
    return home && home[0] == '/' ? g_build_filename(home, ".cache/gauntlet", NULL) : NULL;
}

char *cache_folder(struct error *error)
{
    char *folder = preferred_folder();
    if (folder && folder_make(folder, error) && access(folder, W_OK | X_OK) == 0)
        return folder;
    free(folder);

    /* Others can write to the temporary folder, so this one must prove to be ours alone. */
    folder = g_strdup_printf("%s/gauntlet-cache-%u", path_temporary(), geteuid());
    mkdir(folder, 0700);
    struct stat status;
    if (lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
        (status.st_mode & 077) == 0)
        return folder;
    free(folder);
    error_set(error, "no folder for the cache can be written; set XDG_CACHE_HOME to one that can");
    return NULL;
}

static void mark_used(const char *path)
{
    utimensat(AT_FDCWD, path, NULL, 0);
}

static bool holds(const char *path, const GString *content)
{
    g_autoptr(GString) found = g_string_new(NULL);
    struct error ignored;
    const bool same = file_read(path, content->len, found, &ignored) && g_string_equal(found, content);
    return same;
}

char *cache_helper(const char *asset, struct error *error)
{
    char *cache = cache_folder(error);
    if (!cache)
        return NULL;
    g_autoptr(GString) content = g_string_new(NULL);
    asset_append(asset, content);
    char *path = g_strdup_printf("%s/%016" PRIx64 "-%s", cache, hash_bytes(0, content->str, content->len),
                                 path_name(asset));
    if ((holds(path, content) && access(path, X_OK) == 0) || file_write(path, content, 0755, error)) {
        mark_used(path);
    } else {
        free(path);
        path = NULL;
    }
    free(cache);
    return path;
}

/* Of a file's content and whether it can be executed, or of all that a folder holds. */
static uint64_t hash_path(uint64_t hash, const char *path)
{
    struct error ignored;
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GString) content = g_string_new(NULL);
    if (path_is_folder(path))
        folder_list(path, names, &ignored);
    else if (file_read(path, LARGEST_FILE, content, &ignored))
        hash = hash_bytes(hash + path_is_executable(path), content->str, content->len);
    for (size_t i = 0; i < names->len; i++) {
        char *child = g_build_filename(path, words_at(names, i), NULL);
        if (!g_str_equal(words_at(names, i), CHECKSUM))
            hash = hash_path(hash_string(hash, words_at(names, i)), child);
        free(child);
    }
    return hash;
}

static GString *checksum_of(const char *entry)
{
    g_autoptr(GString) checksum = g_string_new(NULL);
    g_string_append_printf(checksum, "%016" PRIx64 "\n", hash_path(0, entry));
    return g_steal_pointer(&checksum);
}

static bool is_whole(const char *entry)
{
    char *path = g_build_filename(entry, CHECKSUM, NULL);
    GString *checksum = checksum_of(entry);
    const bool whole = holds(path, checksum);
    text_free(checksum);
    free(path);
    return whole;
}

/* Which headers a source reads is known only after it has been compiled. So the key names a list of
 * them, and the key with their contents names the entry. */
static char *list_path(const char *cache, uint64_t key)
{
    return g_strdup_printf("%s/%016" PRIx64 ".needs", cache, key);
}

static char *entry_path(const char *cache, uint64_t key, const GString *list)
{
    for (size_t at = 0; at < list->len; at += strlen(list->str + at) + 1)
        key = hash_path(hash_string(key, list->str + at), list->str + at);
    return g_strdup_printf("%s/%016" PRIx64, cache, key);
}

char *cache_find(const char *cache, uint64_t key)
{
    char *path = list_path(cache, key);
    g_autoptr(GString) list = g_string_new(NULL);
    struct error ignored;
    char *entry = file_read(path, MEBIBYTE, list, &ignored) ? entry_path(cache, key, list) : NULL;
    if (entry && is_whole(entry)) {
        mark_used(path);
        mark_used(entry);
    } else {
        free(entry);
        entry = NULL;
    }
    free(path);
    return entry;
}

static void remove_unused(const char *cache)
{
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    folder_list(cache, names, &ignored);
    for (size_t i = 0; i < names->len; i++) {
        char *path = g_build_filename(cache, words_at(names, i), NULL);
        struct stat status;
        if (lstat(path, &status) == 0 && time(NULL) - status.st_mtime > (time_t)UNUSED_DAYS * 24 * 3600)
            path_remove(path);
        free(path);
    }
}

/* If another run stored the same entry first, that one serves. */
static bool move_into_place(const char *built, const char *entry, struct error *error)
{
    for (int tries = 0; tries < 3; tries++) {
        if (rename(built, entry) == 0 || is_whole(entry))
            return true;
        path_remove(entry);
    }
    return fail(error, "cannot store %s: %s", entry, strerror(errno));
}

char *cache_store(const char *cache, uint64_t key, const GPtrArray *dependencies, const char *built,
                  struct error *error)
{
    remove_unused(cache);
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < dependencies->len; i++)
        g_string_append_len(list, words_at(dependencies, i), (gssize)(strlen(words_at(dependencies, i)) + 1));
    GString *checksum = checksum_of(built);
    char *checksum_path = g_build_filename(built, CHECKSUM, NULL);
    char *path = list_path(cache, key);
    char *entry = entry_path(cache, key, list);
    if (!file_write(checksum_path, checksum, 0666, error) || !move_into_place(built, entry, error) ||
        !file_write(path, list, 0666, error)) {
        free(entry);
        entry = NULL;
    }
    free(path);
    free(checksum_path);
    text_free(checksum);
    return entry;
}
