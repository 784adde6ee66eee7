/* Paths and folders. The caller frees each `char *` that is returned. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/words.h"

char *path_absolute(const char *path);

/* The last component without its extension. */
char *path_stem(const char *path);

/* The whole path, with this extension, such as ".out" or "", in place of its own. */
char *path_with_extension(const char *path, const char *extension);

/* These two point into `path`. The extension includes its dot, and is "" if there is none. */
const char *path_name(const char *path);
const char *path_extension(const char *path);

/* Whether it can only mean a file in the current folder, and has no control characters. */
bool path_is_plain_name(const char *name);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_executable(const char *path);

/* Looks for a program as a shell would. Returns an absolute path, or NULL. */
char *path_find_program(const char *name);

/* The nearest file of that relative name in the folders above `start`, or NULL. */
char *path_find_above(const char *start, const char *name);

/* $TMPDIR, or /tmp. */
const char *path_temporary(void);

/* Makes the folder and its missing parents. */
bool folder_make(const char *path, struct error *error);

/* Adds the names in the folder, sorted, without "." and "..". */
bool folder_list(const char *path, GPtrArray *names, struct error *error);

/* Removes a file, or a folder with all in it, as far as it can. Links are not followed. */
void path_remove(const char *path);
