/* The folder in which a case runs: what is put there first, and how much the case adds. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/words.h"

#include <dirent.h>

struct job_file {
    const char *name; /* may have folders before it */
    const GString *content;
    bool is_executable;
};

/* A list of struct job_file that owns their names and contents. */
GPtrArray *scratch_files_new(void);

/* Reads a file, or all that a folder holds, into such a list. */
bool scratch_files_add(GPtrArray *files, const char *path, struct error *error);

/* The harness's view of a folder that a reaper has made. */
struct scratch {
    char *path;
    DIR *listing;
    uint64_t given_bytes; /* of the files that were put there */
    bool is_empty;        /* known to be */
};

void scratch_empty(struct scratch *scratch);

/* Replaces any file of that name. Returns false with errno set. */
bool scratch_put(struct scratch *scratch, const struct job_file *file);

/* Reads up to `limit` bytes of a file that a case left. If there are none, it only returns false. */
bool scratch_read(const struct scratch *scratch, const char *name, size_t limit, GString *content);

/* The size of all in the folder, beyond what was put there. */
uint64_t scratch_written_bytes(struct scratch *scratch);

/* Of a file, or of a folder with all in it, in whole blocks. Links are not followed. */
uint64_t scratch_bytes_in(const char *path);
