#include "harness/suite/package_writer.h"

#include "harness/folder/staging.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

#include <sys/stat.h>

/* The full path of a part of the package, whose folder then exists. */
static char *prepare_path(struct package_writer *writer, const char *folder, const char *name)
{
    g_autofree char *parent = g_build_filename(writer->root, folder, NULL);
    if (!writer->has_failed && !folder_make(parent, writer->error))
        writer->has_failed = true;
    return g_build_filename(parent, name, NULL);
}

void package_write_text(struct package_writer *writer, const char *folder, const char *name, const char *text)
{
    g_autofree char *path = prepare_path(writer, folder, name);
    g_autoptr(GString) content = g_string_new(text);
    bool matches;
    if (writer->has_failed || !file_write_new(path, content, &matches, writer->error)) {
        writer->has_failed = true;
        return;
    }
    struct stat status;
    if (!matches)
        notice(NOTICE_WARNING, "%s is there already, and is left as it is", path);
    else if (g_str_has_prefix(text, "#!") && stat(path, &status) == 0)
        chmod(path, status.st_mode | S_IXUSR | S_IXGRP | S_IXOTH);
}

void package_copy(struct package_writer *writer, const char *from, const char *folder, const char *name)
{
    g_autofree char *path = prepare_path(writer, folder, name);
    if (!writer->has_failed && !staging_copy(writer->problem->files, from, path, writer->error))
        writer->has_failed = true;
}
