#include "harness/programs/compile/cargo.h"

#include "harness/base/hash.h"
#include "harness/base/path.h"
#include "harness/programs/compile/cache.h"

#include <inttypes.h>

static char *target_folder(const char *manifest, const char *cache)
{
    return g_strdup_printf("%s/%016" PRIx64 "-target", cache, hash_string(0, manifest));
}

static char *cargo_home(void)
{
    const char *given = getenv("CARGO_HOME");
    return given ? path_absolute(given) : g_build_filename(g_get_home_dir(), ".cargo", NULL);
}

/* Cargo looks for a workspace and for settings in every folder above a package. */
static void add_files_above(const char *manifest, GPtrArray *readable)
{
    static const char *const names[] = {CARGO_MANIFEST, ".cargo/config.toml", ".cargo/config",
                                        "rust-toolchain.toml", "rust-toolchain"};
    g_autofree char *folder = realpath(manifest, NULL);
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        for (size_t i = 0; i < COUNT(names); i++)
            g_ptr_array_add(readable, g_strconcat(folder, "/", names[i], NULL));
    }
}

void cargo_add_grants(const char *manifest, const char *cache, struct grants *grants)
{
    static const char *const parts_of_home[] = {"registry", "git", "config.toml", "config"}; /* no keys */
    g_autofree char *home = cargo_home();
    for (size_t i = 0; i < COUNT(parts_of_home); i++)
        g_ptr_array_add(grants->readable, g_build_filename(home, parts_of_home[i], NULL));
    g_ptr_array_add(grants->readable, g_path_get_dirname(manifest));
    add_files_above(manifest, grants->readable);

    char *target = target_folder(manifest, cache);
    g_mkdir_with_parents(target, 0777);
    cache_mark_used(target);
    g_ptr_array_add(grants->writable, target);
}

void cargo_add_variables(const char *manifest, const char *cache, GPtrArray *environment)
{
    g_autofree char *target = target_folder(manifest, cache);
    g_autofree char *home = cargo_home();
    g_ptr_array_add(environment, g_strconcat("CARGO_TARGET_DIR=", target, NULL));
    g_ptr_array_add(environment, g_strconcat("CARGO_HOME=", home, NULL));
}
