/* What Cargo needs to build a package while it is confined. `manifest` is the absolute path of Cargo.toml.
 *
 * Each package has a target folder of its own in the cache, so its crates are compiled once. Nothing is
 * written in the package, and nothing is downloaded. */
#pragma once

#include "harness/base/linux/landlock.h"

#define CARGO_MANIFEST "Cargo.toml"

void cargo_add_grants(const char *manifest, const char *cache, struct grants *grants);

/* Adds NAME=value. */
void cargo_add_variables(const char *manifest, const char *cache, GPtrArray *environment);
