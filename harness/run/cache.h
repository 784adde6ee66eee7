/* The cache of helpers and compiled programs, under $XDG_CACHE_HOME/gauntlet.
 *
 * An entry is a folder named by the hash of all that went into it. It appears by one rename and never
 * changes, so runs can share a cache without locks. It carries a checksum, and is rebuilt if damaged. */
#pragma once

#include "harness/support/error.h"
#include "harness/support/words.h"

/* The cache's folder, made if need be. The caller frees it, and every other path returned here. */
char *cache_folder(struct error *error);

/* The path of an embedded helper, written out if it is missing or damaged. NULL on failure. */
char *cache_helper(const char *asset, struct error *error);

/* The entry that was stored under `key`, if it is whole and the files it depends on are unchanged. */
char *cache_find(const char *cache, uint64_t key);

/* Moves `built`, a folder inside the cache, into place and returns its new path, or NULL. */
char *cache_store(const char *cache, uint64_t key, const GPtrArray *dependencies, const char *built,
                  struct error *error);
