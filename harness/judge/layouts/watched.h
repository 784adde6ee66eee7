/* Notices when a file that bears on a verdict is saved.
 *
 * It looks at the files by name, again and again. So it does not matter how an editor saves, and it works on
 * shared and Windows drives too, which send no events. */
#pragma once

#include "harness/base/words.h"

struct watched {
    GPtrArray *paths;    /* files, and folders with all in them */
    GPtrArray *problems; /* folders in which only the parts of a problem count */
    GRegex *part, *litter;
    uint64_t state;
};

/* Watches the current folder as a problem, and what the words name: solutions with their headers and modules,
 * problems, tests, or a generator with its arguments. */
struct watched watched_new(const GPtrArray *words);
void watched_free(struct watched *watched);

/* Whether anything is different from when it last looked. */
bool watched_has_changed(struct watched *watched);
