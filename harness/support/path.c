#include "harness/support/path.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name)
{
    return string_printf("%s%s%s", folder, string_ends_with(folder, "/") ? "" : "/", name);
}

char *path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? string_slice(path, slash == path ? 1 : (size_t)(slash - path)) : string_copy(".");
}

char *path_absolute(const char *path)
{
    char here[PATH_MAX];
    return path[0] != '/' && getcwd(here, sizeof here) ? path_join(here, path) : string_copy(path);
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    return string_slice(name, (size_t)(path_extension(path) - name));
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

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_executable(const char *path)
{
    return access(path, X_OK) == 0 && !path_is_folder(path);
}

char *path_find_program(const char *name)
{
    if (strchr(name, '/'))
        return path_is_executable(name) ? path_absolute(name) : NULL;
    const char *rest = getenv("PATH");
    char *found = NULL;
    for (rest = rest ? rest : "/usr/bin:/bin"; *rest && !found; rest += *rest == ':') {
        const size_t length = strcspn(rest, ":");
        char *candidate = string_printf("%.*s/%s", (int)length, rest, name);
        if (length > 0 && path_is_executable(candidate))
            found = path_absolute(candidate);
        free(candidate);
        rest += length;
    }
    return found;
}

const char *path_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && folder[0] == '/' ? folder : "/tmp";
}

bool folder_make(const char *path, struct error *error)
{
    if (path_is_folder(path))
        return true;
    char *parent = path_parent(path);
    const bool ready = path_exists(parent) || string_equal(parent, path) || folder_make(parent, error);
    free(parent);
    if (!ready)
        return false;
    const int cause = mkdir(path, 0777) == 0 ? 0 : errno;
    return path_is_folder(path) || fail(error, "cannot make the folder %s: %s", path, strerror(cause));
}

bool folder_list(const char *path, struct words *names, struct error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail(error, "cannot open the folder %s: %s", path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!string_equal(entry->d_name, ".") && !string_equal(entry->d_name, ".."))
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
    struct words names = {0};
    struct error ignored;
    folder_list(path, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        char *child = path_join(path, names.items[i]);
        path_remove(child);
        free(child);
    }
    words_free(&names);
    rmdir(path);
}
