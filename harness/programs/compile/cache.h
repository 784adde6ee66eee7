/* The cache of helpers and compiled programs, under $XDG_CACHE_HOME/gauntlet.
 *
 * An entry is a folder named by the hash of all that went into it. It appears by one rename and never
 * changes, so runs can share a cache without locks. It carries a checksum, and is rebuilt if damaged.
 * The caller frees every path that is returned here; NULL is a failure. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/words.h"

/* The cache's folder, made if need be. Programs can be executed there. */
char *cache_folder(struct error *error);

/* The path of a file with that content, written if it is missing or damaged. It ends with `name`. */
char *cache_file(const char *name, const GString *content, struct error *error);
bool cache_has_file(const char *cache, const char *name, const GString *content);

/* As cache_file(), for an embedded file. */
char *cache_helper(const char *asset, struct error *error);

/* A folder that holds the embedded files, each under its own path. The list ends with NULL. */
char *cache_assets(const char *const assets_wanted[], struct error *error);

/* Moves `built`, a folder inside the cache, into place. `dependencies` are as in dependencies.h. */
char *cache_store(const char *cache, uint64_t key, const GPtrArray *dependencies, const char *built,
                  struct error *error);

/* The entry that was stored under `key`, if it is whole and its dependencies are unchanged; else NULL. */
char *cache_find(const char *cache, uint64_t key);

/* Adds the dependencies that were last stored under `key`. */
bool cache_read_dependencies(const char *cache, uint64_t key, GPtrArray *dependencies);

/* Whether the entry is still as it was stored. */
bool cache_is_whole(const char *entry);

/* Keeps the entry from being removed for a while. */
void cache_mark_used(const char *entry);

/* Removes what has not been used for 30 days, and then the entries that were used longest ago, until the
 * rest fits into `bytes`. What another run may be using stays, and so does whatever we did not put there.
 * cache_store() does this now and then. */
void cache_trim(const char *cache, uint64_t bytes);
