#include "harness/programs/compile/memo.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/hash.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/programs/compile/cache.h"

#include <sys/stat.h>

#define FILE_NAME "memo"

uint64_t memo_key(const char *subject)
{
    g_autofree char *own_path = system_own_path();
    struct stat own = {0};
    if (own_path)
        stat(own_path, &own);
    const int64_t version[] = {own.st_size, own.st_mtim.tv_sec, own.st_mtim.tv_nsec};
    return hash_string(hash_bytes(0, version, sizeof version), subject);
}

bool memo_load(uint64_t key, GString *content)
{
    struct error ignored;
    g_autofree char *cache = cache_folder(&ignored);
    g_autofree char *entry = cache ? cache_find(cache, key) : NULL;
    g_autofree char *path = entry ? g_build_filename(entry, FILE_NAME, NULL) : NULL;
    return path && file_read(path, MAX_FORMAT_BYTES, content, &ignored);
}

void memo_store(uint64_t key, const GString *content)
{
    struct error ignored;
    g_autofree char *cache = cache_folder(&ignored);
    if (!cache)
        return;
    g_autofree char *scratch = g_build_filename(cache, "building-XXXXXX", NULL);
    if (!g_mkdtemp(scratch))
        return;
    g_autofree char *path = g_build_filename(scratch, FILE_NAME, NULL);
    g_autoptr(GPtrArray) no_dependencies = words_new();
    if (file_write(path, content, 0666, &ignored))
        g_free(cache_store(cache, key, no_dependencies, scratch, &ignored));
    path_remove(scratch);
}
