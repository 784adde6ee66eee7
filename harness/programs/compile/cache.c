#include "harness/programs/compile/cache.h"

#include "harness/base/assets.h"
#include "harness/base/file.h"
#include "harness/base/hash.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/programs/compile/dependencies.h"
#include "harness/programs/run/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define CHECKSUM ".checksum"
#define HASH "[0-9a-f]{16}"
#define LAST_TRIM ".trimmed"
#define CACHE_BYTES (1024 * MEBIBYTE)

/* Removing a smaller entry frees too little. A larger one is a precompiled header. */
#define SMALL_ENTRY_BYTES (MEBIBYTE / 4)
#define LARGE_ENTRY_BYTES (32 * MEBIBYTE)

enum { MINUTE = 60, HOUR = 60 * MINUTE, UNUSED_SECONDS = 30 * 24 * HOUR, TRIM_INTERVAL = 10 * MINUTE };

static char *preferred_folder(void)
{
    const char *cache_home = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (cache_home && g_path_is_absolute(cache_home))
        return g_build_filename(cache_home, "gauntlet", NULL);
    if (home && g_path_is_absolute(home))
        return g_build_filename(home, ".cache", "gauntlet", NULL);
    return NULL;
}

static bool is_usable(const char *folder)
{
    return access(folder, W_OK | X_OK) == 0 && system_allows_execution(folder);
}

static bool is_private(const char *folder)
{
    struct stat status;
    if (lstat(folder, &status) != 0)
        return false;
    return S_ISDIR(status.st_mode) && status.st_uid == geteuid() && (status.st_mode & 077) == 0;
}

char *cache_folder(struct error *error)
{
    g_autofree char *preferred = preferred_folder();
    if (preferred && folder_make(preferred, error) && is_usable(preferred))
        return g_steal_pointer(&preferred);

    /* Others can write to the temporary folder, so this one must prove to be ours alone. */
    g_autofree char *spare = g_strdup_printf("%s/gauntlet-cache-%u", path_temporary(), geteuid());
    mkdir(spare, 0700);
    if (is_private(spare) && is_usable(spare))
        return g_steal_pointer(&spare);
    error_set(error, "no folder for the cache can be written, or all are mounted noexec; set XDG_CACHE_HOME "
                     "to one from which programs can run");
    return NULL;
}

void cache_mark_used(const char *entry)
{
    utimensat(AT_FDCWD, entry, NULL, 0);
}

static bool file_holds(const char *path, const GString *content)
{
    g_autoptr(GString) found = g_string_new(NULL);
    struct error ignored;
    return file_read(path, content->len, found, &ignored) && g_string_equal(found, content);
}

static bool provide_file(const char *path, const GString *content, struct error *error)
{
    if (file_holds(path, content) && access(path, X_OK) == 0)
        return true;
    g_autofree char *folder = g_path_get_dirname(path);
    bool matches;
    if (!folder_make(folder, error) || !file_write_new(path, content, &matches, error))
        return false;
    /* A whole file is never replaced: another run may have confined a program to that very one. */
    return (matches && chmod(path, 0755) == 0) || file_write(path, content, 0755, error);
}

static char *file_path(const char *cache, const char *name, const GString *content)
{
    return g_strdup_printf("%s/%016" PRIx64 "-%s", cache, hash_bytes(0, content->str, content->len), name);
}

bool cache_has_file(const char *cache, const char *name, const GString *content)
{
    g_autofree char *path = file_path(cache, name, content);
    return path_exists(path);
}

char *cache_file(const char *name, const GString *content, struct error *error)
{
    g_autofree char *cache = cache_folder(error);
    if (!cache)
        return NULL;
    g_autofree char *path = file_path(cache, name, content);
    if (!provide_file(path, content, error))
        return NULL;
    cache_mark_used(path);
    return g_steal_pointer(&path);
}

static GString *read_asset(const char *asset)
{
    GString *content = g_string_new(NULL);
    asset_append(asset, content);
    return content;
}

char *cache_helper(const char *asset, struct error *error)
{
    g_autoptr(GString) content = read_asset(asset);
    return cache_file(path_name(asset), content, error);
}

char *cache_assets(const char *const assets_wanted[], struct error *error)
{
    g_autofree char *cache = cache_folder(error);
    if (!cache)
        return NULL;
    uint64_t hash = 0;
    for (const char *const *asset = assets_wanted; *asset; asset++) {
        g_autoptr(GString) content = read_asset(*asset);
        hash = hash_bytes(hash_string(hash, *asset), content->str, content->len);
    }
    g_autofree char *folder = g_strdup_printf("%s/%016" PRIx64 "-assets", cache, hash);
    for (const char *const *asset = assets_wanted; *asset; asset++) {
        g_autoptr(GString) content = read_asset(*asset);
        g_autofree char *path = g_build_filename(folder, *asset, NULL);
        if (!provide_file(path, content, error))
            return NULL;
    }
    cache_mark_used(folder);
    return g_steal_pointer(&folder);
}

/* The paths in a folder, sorted. A link to a folder has none. */
static GPtrArray *list_children(const char *path)
{
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        folder_list(path, names, &ignored);
    GPtrArray *children = words_new();
    for (size_t i = 0; i < names->len; i++)
        g_ptr_array_add(children, g_build_filename(path, words_at(names, i), NULL));
    return children;
}

/* Of each file's name, its content, and whether it can be executed. */
static uint64_t hash_folder(uint64_t hash, const char *folder)
{
    g_autoptr(GPtrArray) children = list_children(folder);
    for (size_t i = 0; i < children->len; i++) {
        const char *child = words_at(children, i);
        if (g_str_equal(path_name(child), CHECKSUM))
            continue;
        hash = hash_string(hash + path_is_executable(child), path_name(child));
        hash = path_is_folder(child) ? hash_folder(hash, child) : dependencies_hash_file(hash, child);
    }
    return hash;
}

static GString *checksum_of(const char *entry)
{
    GString *checksum = g_string_new(NULL);
    g_string_printf(checksum, "%016" PRIx64 "\n", hash_folder(0, entry));
    return checksum;
}

bool cache_is_whole(const char *entry)
{
    g_autofree char *path = g_build_filename(entry, CHECKSUM, NULL);
    g_autoptr(GString) checksum = checksum_of(entry);
    return file_holds(path, checksum);
}

/* Which headers a source reads is known only after it has been compiled. So the key names a list of
 * them, and the key with their contents names the entry. In the list, a NUL ends each path. */
static char *list_path(const char *cache, uint64_t key)
{
    return g_strdup_printf("%s/%016" PRIx64 ".needs", cache, key);
}

static char *entry_path(const char *cache, uint64_t key, const GPtrArray *dependencies)
{
    return g_strdup_printf("%s/%016" PRIx64, cache, dependencies_hash(key, dependencies));
}

bool cache_read_dependencies(const char *cache, uint64_t key, GPtrArray *dependencies)
{
    g_autofree char *path = list_path(cache, key);
    g_autoptr(GString) list = g_string_new(NULL);
    struct error ignored;
    if (!file_read(path, 16 * MEBIBYTE, list, &ignored))
        return false;
    for (size_t at = 0; at < list->len; at += strlen(list->str + at) + 1)
        words_add(dependencies, list->str + at);
    cache_mark_used(path);
    return true;
}

static bool write_dependencies(const char *cache, uint64_t key, const GPtrArray *dependencies,
                               struct error *error)
{
    g_autofree char *path = list_path(cache, key);
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < dependencies->len; i++) {
        g_string_append(list, words_at(dependencies, i));
        g_string_append_c(list, '\0');
    }
    return file_write(path, list, 0666, error);
}

char *cache_find(const char *cache, uint64_t key)
{
    g_autoptr(GPtrArray) dependencies = words_new();
    if (!cache_read_dependencies(cache, key, dependencies))
        return NULL;
    g_autofree char *entry = entry_path(cache, key, dependencies);
    if (!cache_is_whole(entry))
        return NULL;
    cache_mark_used(entry);
    return g_steal_pointer(&entry);
}

static time_t seconds_unused(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? time(NULL) - status.st_mtime : UNUSED_SECONDS;
}

struct entry_use {
    const char *path;
    time_t seconds_unused;
    uint64_t bytes;
};

static int compare_oldest_first(const void *a, const void *b)
{
    const time_t first = ((const struct entry_use *)a)->seconds_unused;
    const time_t second = ((const struct entry_use *)b)->seconds_unused;
    return (first < second) - (first > second);
}

/* A program is needed for a whole run, but a precompiled header only while a source compiles. */
static bool is_worth_removing(const struct entry_use *entry)
{
    const time_t grace = entry->bytes >= LARGE_ENTRY_BYTES ? 2 * MINUTE : HOUR;
    return entry->bytes >= SMALL_ENTRY_BYTES && entry->seconds_unused > grace;
}

static bool is_named(const char *path, const char *pattern)
{
    return g_regex_match_simple(pattern, path_name(path), G_REGEX_RAW, 0);
}

/* The cache may be a link to a folder of the user's. Go's folder is not ours either: Go trims that. */
static bool is_ours(const char *path)
{
    if (is_named(path, "^(" HASH "(\\.needs|-assets|-snapshot|-target)|building-" HASH ")$"))
        return true;
    if (is_named(path, "^" HASH "-"))
        return dependencies_hash_file(0, path) == g_ascii_strtoull(path_name(path), NULL, 16);
    g_autofree char *checksum = g_build_filename(path, CHECKSUM, NULL);
    return is_named(path, "^" HASH "$") && path_exists(checksum);
}

void cache_trim(const char *cache, uint64_t bytes)
{
    g_autofree char *inside = g_build_filename(cache, ".", NULL); /* the cache itself may be a link */
    g_autoptr(GPtrArray) paths = list_children(inside);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(struct entry_use));
    uint64_t total = 0;
    for (size_t i = 0; i < paths->len; i++) {
        struct entry_use entry = {.path = words_at(paths, i)};
        if (!is_ours(entry.path))
            continue;
        entry.seconds_unused = seconds_unused(entry.path);
        if (entry.seconds_unused > UNUSED_SECONDS) {
            path_remove(entry.path);
        } else {
            entry.bytes = scratch_bytes_in(entry.path);
            total += entry.bytes;
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, compare_oldest_first);
    for (size_t i = 0; i < entries->len && total > bytes; i++) {
        const struct entry_use *entry = &g_array_index(entries, struct entry_use, i);
        if (is_worth_removing(entry)) {
            path_remove(entry->path);
            total -= entry->bytes;
        }
    }
}

/* Adding up the cache takes a while, so small entries do not each set it off. */
static void trim_if_due(const char *cache, const char *new_entry)
{
    g_autofree char *stamp = g_build_filename(cache, LAST_TRIM, NULL);
    if (seconds_unused(stamp) < TRIM_INTERVAL && scratch_bytes_in(new_entry) < LARGE_ENTRY_BYTES)
        return;
    g_file_set_contents_full(stamp, "", 0, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
    cache_trim(cache, CACHE_BYTES);
}

/* If another run stored the same entry first, that one serves. */
static bool move_into_place(const char *built, const char *entry, struct error *error)
{
    int cause = 0;
    for (int tries = 0; tries < 3; tries++) {
        if (rename(built, entry) == 0)
            return true;
        cause = errno;
        if (cache_is_whole(entry))
            return true;
        path_remove(entry);
    }
    return fail(error, "cannot store %s in the cache: %s", entry, strerror(cause));
}

char *cache_store(const char *cache, uint64_t key, const GPtrArray *dependencies, const char *built,
                  struct error *error)
{
    g_autoptr(GString) checksum = checksum_of(built);
    g_autofree char *checksum_path = g_build_filename(built, CHECKSUM, NULL);
    if (!file_write(checksum_path, checksum, 0666, error))
        return NULL;
    g_autofree char *entry = entry_path(cache, key, dependencies);
    if (!move_into_place(built, entry, error) || !write_dependencies(cache, key, dependencies, error))
        return NULL;
    trim_if_due(cache, entry);
    return g_steal_pointer(&entry);
}
