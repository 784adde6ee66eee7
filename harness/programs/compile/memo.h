/* Keeps in the cache what took long to learn. A failure to keep it or to find it is no error. */
#pragma once

#include "harness/base/text.h"

/* The start of a key. It changes with each build of gauntlet, which may learn differently. */
uint64_t memo_key(const char *subject);

bool memo_load(uint64_t key, GString *content);
void memo_store(uint64_t key, const GString *content);
