/* Decides whether a source may have a precompiled header, and when building one pays. */
#pragma once

#include "harness/programs/compile/compile.h"
#include "harness/programs/compile/precompiled.h"

/* Returns false if the source must be compiled whole. */
bool header_split_off(const struct compilation *compilation, struct source_parts *parts);

/* A header that the compiler has refused is not tried again. */
void header_note_refusal(const struct build *header);
bool header_was_refused(const struct compilation *compilation, const struct build *header);

/* Also notes in the cache that this source wanted the header. */
bool header_is_worth_building(const struct compilation *compilation, const struct build *header);
