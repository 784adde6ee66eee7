/* What a walk remembers of earlier values: the series, which rise or are summed, and the pools, which are
 * picked from or keep values distinct. The walk makes the changes, and sources only look. */
#pragma once

#include "harness/inputs/format/walk.h"

/* NULL if the format has no series and no pool. */
struct history *history_new(const struct format *format);
void history_free(struct history *history, const struct format *format);

/* Empties the series and the pools of a sequence that begins. */
void history_begin(struct walk *walk, const struct sequence *sequence);

/* Checks the number or word that is stored at `start`, and remembers it. */
bool history_note(struct walk *walk, const struct item *item, size_t start);

/* Forgets all from `start` on. Those values must still be stored. */
void history_undo(struct walk *walk, size_t start);

/* 0 for a series with no values. */
wide_int history_summary(const struct walk *walk, const struct value_series *series, enum summary_kind kind);

/* What the order of its series leaves of a number's range, or else the nearest value. */
struct range history_narrow(const struct walk *walk, const struct item *number, struct range range);

/* Where each different value of a pool is stored, the newer ones mostly last. */
const struct values *history_choices(const struct walk *walk, const struct pool *pool);

/* The index among those of the value that is stored at `position`, or their count if it is not there. */
size_t history_find(const struct walk *walk, const struct pool *pool, size_t position);
