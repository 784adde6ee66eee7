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
        return path_join(cache_home, "gauntlet");
    return home && home[0] == '/' ? path_join(home, ".cache/gauntlet") : NULL;
}

char *cache_folder(struct error *error)
{
    char *folder = preferred_folder();
    if (folder && folder_make(folder, error) && access(folder, W_OK | X_OK) == 0)
        return folder;
    free(folder);

    /* Others can write to the temporary folder, so this one must prove to be ours alone. */
    folder = string_printf("%s/gauntlet-cache-%u", path_temporary(), geteuid());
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

static bool holds(const char *path, const struct text *content)
{
    struct text found = {0};
    struct error ignored;
    const bool same = file_read(path, content->length, &found, &ignored) && text_equal(&found, content);
    text_free(&found);
    return same;
}

char *cache_helper(const char *asset, struct error *error)
{
    char *cache = cache_folder(error);
    if (!cache)
        return NULL;
    struct text content = {0};
    asset_append(asset, &content);
    char *path = string_printf("%s/%016" PRIx64 "-%s", cache, hash_bytes(0, content.bytes, content.length),
                               path_name(asset));
    if ((holds(path, &content) && access(path, X_OK) == 0) || file_write(path, &content, 0755, error)) {
        mark_used(path);
    } else {
        free(path);
        path = NULL;
    }
    text_free(&content);
    free(cache);
    return path;
}

/* Of a file's content and whether it can be executed, or of all that a folder holds. */
static uint64_t hash_path(uint64_t hash, const char *path)
{
    struct error ignored;
    struct words names = {0};
    struct text content = {0};
    if (path_is_folder(path))
        folder_list(path, &names, &ignored);
    else if (file_read(path, LARGEST_FILE, &content, &ignored))
        hash = hash_bytes(hash + path_is_executable(path), content.bytes, content.length);
    for (size_t i = 0; i < names.count; i++) {
        char *child = path_join(path, names.items[i]);
        if (!string_equal(names.items[i], CHECKSUM))
            hash = hash_path(hash_string(hash, names.items[i]), child);
        free(child);
    }
    text_free(&content);
    words_free(&names);
    return hash;
}

static struct text checksum_of(const char *entry)
{
    struct text checksum = {0};
    text_printf(&checksum, "%016" PRIx64 "\n", hash_path(0, entry));
    return checksum;
}

static bool is_whole(const char *entry)
{
    char *path = path_join(entry, CHECKSUM);
    struct text checksum = checksum_of(entry);
    const bool whole = holds(path, &checksum);
    text_free(&checksum);
    free(path);
    return whole;
}

/* Which headers a source reads is known only after it has been compiled. So the key names a list of
 * them, and the key with their contents names the entry. */
static char *list_path(const char *cache, uint64_t key)
{
    return string_printf("%s/%016" PRIx64 ".needs", cache, key);
}

static char *entry_path(const char *cache, uint64_t key, const struct text *list)
{
    for (size_t at = 0; at < list->length; at += strlen(list->bytes + at) + 1)
        key = hash_path(hash_string(key, list->bytes + at), list->bytes + at);
    return string_printf("%s/%016" PRIx64, cache, key);
}

char *cache_find(const char *cache, uint64_t key)
{
    char *path = list_path(cache, key);
    struct text list = {0};
    struct error ignored;
    char *entry = file_read(path, MEBIBYTE, &list, &ignored) ? entry_path(cache, key, &list) : NULL;
    if (entry && is_whole(entry)) {
        mark_used(path);
        mark_used(entry);
    } else {
        free(entry);
        entry = NULL;
    }
    text_free(&list);
    free(path);
    return entry;
}

static void remove_unused(const char *cache)
{
    struct words names = {0};
    struct error ignored;
    folder_list(cache, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(cache, names.items[i]);
        struct stat status;
        if (lstat(path, &status) == 0 && time(NULL) - status.st_mtime > (time_t)UNUSED_DAYS * 24 * 3600)
            path_remove(path);
        free(path);
    }
    words_free(&names);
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

char *cache_store(const char *cache, uint64_t key, const struct words *dependencies, const char *built,
                  struct error *error)
{
    remove_unused(cache);
    struct text list = {0};
    for (size_t i = 0; i < dependencies->count; i++)
        text_append(&list, dependencies->items[i], strlen(dependencies->items[i]) + 1);
    struct text checksum = checksum_of(built);
    char *checksum_path = path_join(built, CHECKSUM);
    char *path = list_path(cache, key);
    char *entry = entry_path(cache, key, &list);
    if (!file_write(checksum_path, &checksum, 0666, error) || !move_into_place(built, entry, error) ||
        !file_write(path, &list, 0666, error)) {
        free(entry);
        entry = NULL;
    }
    free(path);
    free(checksum_path);
    text_free(&checksum);
    text_free(&list);
    return entry;
}
