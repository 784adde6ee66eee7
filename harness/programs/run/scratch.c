#include "harness/programs/run/scratch.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/path.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096, MOST_FILES = 10000 };

struct owned_file {
    struct job_file file; /* first, so that a pointer to one is a pointer to the other */
    char *name;
    GString *content;
};

static void free_file(void *pointer)
{
    struct owned_file *owned = pointer;
    g_free(owned->name);
    text_free(owned->content);
    g_free(owned);
}

GPtrArray *scratch_files_new(void)
{
    return g_ptr_array_new_with_free_func(free_file);
}

static bool add_file(GPtrArray *files, const char *path, const char *name, struct error *error)
{
    if (files->len == MOST_FILES)
        return fail(error, "%s: a working folder may hold only %d files", path, MOST_FILES);
    struct owned_file *owned = g_new(struct owned_file, 1);
    owned->name = g_strdup(name);
    owned->content = g_string_new(NULL);
    owned->file = (struct job_file){
        .name = owned->name, .content = owned->content, .is_executable = path_is_executable(path)};
    g_ptr_array_add(files, owned);
    return file_read(path, MAX_INPUT_BYTES, owned->content, error);
}

static bool add_folder(GPtrArray *files, const char *folder, const char *prefix, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    bool ok = folder_list(folder, names, error);
    for (size_t i = 0; ok && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, words_at(names, i), NULL);
        g_autofree char *name = g_build_filename(prefix, words_at(names, i), NULL);
        ok = path_is_folder(path) ? add_folder(files, path, name, error) : add_file(files, path, name, error);
    }
    return ok;
}

bool scratch_files_add(GPtrArray *files, const char *path, struct error *error)
{
    if (path_is_folder(path))
        return add_folder(files, path, "", error);
    return add_file(files, path, path_name(path), error);
}

/* The path of the next entry, which the caller frees; or NULL. */
static char *next_entry(const char *folder, DIR *listing)
{
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            return g_build_filename(folder, entry->d_name, NULL);
    return NULL;
}

void scratch_empty(struct scratch *scratch)
{
    if (!scratch->is_empty) {
        rewinddir(scratch->listing);
        for (char *leftover; (leftover = next_entry(scratch->path, scratch->listing)); g_free(leftover))
            path_remove(leftover);
    }
    scratch->given_bytes = 0;
    scratch->is_empty = false; /* a case is about to run */
}

/* Even an empty file takes room. */
static uint64_t in_blocks(uint64_t bytes)
{
    return (bytes / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

bool scratch_put(struct scratch *scratch, const struct job_file *file)
{
    if (strchr(file->name, '/')) {
        g_autofree char *path = g_build_filename(scratch->path, file->name, NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0700);
    }
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC;
    const int descriptor = openat(dirfd(scratch->listing), file->name, flags, 0600);
    if (descriptor < 0)
        return false;
    if (file->is_executable)
        fchmod(descriptor, 0700);
    const bool ok = descriptor_write(descriptor, file->content->str, file->content->len);
    close(descriptor);
    scratch->given_bytes += in_blocks(file->content->len);
    return ok;
}

/* A link may lead to what the program itself may not read, and a named pipe may never open. */
bool scratch_read(const struct scratch *scratch, const char *name, size_t limit, GString *content)
{
    const int file = openat(dirfd(scratch->listing), name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const size_t size = MIN(descriptor_size(file), limit);
    if (size > 0)
        descriptor_read_at(file, 0, size, content);
    close(file);
    return size > 0;
}

static uint64_t bytes_listed(const char *folder, DIR *listing)
{
    uint64_t bytes = 0;
    for (char *path; (path = next_entry(folder, listing)); g_free(path))
        bytes += scratch_bytes_in(path);
    return bytes;
}

uint64_t scratch_bytes_in(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    if (!S_ISDIR(status.st_mode))
        return in_blocks((uint64_t)status.st_size);
    uint64_t bytes = BLOCK_BYTES;
    DIR *listing = opendir(path);
    if (listing) {
        bytes += bytes_listed(path, listing);
        closedir(listing);
    }
    return bytes;
}

uint64_t scratch_written_bytes(struct scratch *scratch)
{
    rewinddir(scratch->listing);
    const uint64_t bytes = bytes_listed(scratch->path, scratch->listing);
    scratch->is_empty = bytes == 0;
    return bytes - MIN(bytes, scratch->given_bytes);
}
