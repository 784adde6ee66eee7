/* Makes a folder for a problem that Competitive Companion has sent. It replaces nothing, and runs nothing. */
#pragma once

#include "harness/base/words.h"
#include "harness/judge/stored/companion.h"

struct reception {
    const char *root; /* the problem goes into ROOT/CONTEST/NAME */
    const GPtrArray
        *templates; /* paths: a source becomes main.cpp or the like; a folder's files keep their names */
    bool drafts_format;
};

/* Fails if a template cannot be read. */
bool reception_check(const struct reception *reception, struct error *error);

/* Returns the folder, which the caller frees, or NULL. The paths of its files are added to `written`: none,
 * if this problem has been received before. */
char *reception_store(const struct reception *reception, const struct companion *problem, GPtrArray *written,
                      struct error *error);
