#include "harness/base/path.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* ".." is left as it is: after a link, it does not undo the name before it. */
char *path_absolute(const char *path)
{
    if (g_path_is_absolute(path))
        return g_strdup(path);
    g_autofree char *here = g_get_current_dir();
    return g_build_filename(here, path, NULL);
}

char *path_with_extension(const char *path, const char *extension)
{
    return g_strdup_printf("%.*s%s", (int)(path_extension(path) - path), path, extension);
}

char *path_stem(const char *path)
{
    return path_with_extension(path_name(path), "");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

bool path_is_plain_name(const char *name)
{
    return g_utf8_validate(name, -1, NULL) && strlen(name) <= NAME_MAX &&
           g_regex_match_simple("\\A(?!\\.\\.?\\z)[^/\\p{C}\\p{Zl}\\p{Zp}]+\\z", name, 0, 0);
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool path_is_executable(const char *path)
{
    return access(path, X_OK) == 0 && !path_is_folder(path);
}

char *path_find_program(const char *name)
{
    return g_find_program_in_path(name);
}

const char *path_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && folder[0] == '/' ? folder : "/tmp";
}

bool folder_make(const char *path, struct error *error)
{
    if (g_mkdir_with_parents(path, 0777) != 0)
        return fail(error, "cannot make the folder %s: %s", path, strerror(errno));
    return true;
}

bool folder_list(const char *path, GPtrArray *names, struct error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail(error, "cannot open the folder %s: %s", path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            words_add(names, entry->d_name);
    closedir(folder);
    words_sort(names);
    return true;
}

void path_remove(const char *path)
{
    struct stat status;
    if (unlink(path) == 0 || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    chmod(path, 0700); /* a program may have locked a folder of its own */
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    folder_list(path, names, &ignored);
    for (size_t i = 0; i < names->len; i++) {
        char *child = g_build_filename(path, words_at(names, i), NULL);
        path_remove(child);
        free(child);
    }
    rmdir(path);
}

char *path_find_above(const char *start, const char *name)
{
    g_autofree char *folder = realpath(start, NULL);
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *path = g_strconcat(folder, "/", name, NULL);
        if (path_exists(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}
