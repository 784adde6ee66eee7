/* What the passes that shrink choices share. A pass changes `edit`, and calls editor_try(). */
#pragma once

#include "generators/validator/model.h"
#include "harness/shrink/shrinker.h"

struct editor {
    struct shrinker *shrinker;
    struct model *model;
    struct trace *best; /* the choices of the shrinker's best input */
    struct trace *edit; /* a copy of them, until it is changed */
    int misses;         /* in a row */
};

/* Replays the edit, mends it a little if `may_repair`, and offers it to the shrinker. Returns whether it was
 * kept. Either way, `edit` is a copy of `best` again. */
bool editor_try(struct editor *editor, bool may_repair);

/* Whether to go on with steps of one kind and length. Set `misses` to 0 before the first. */
bool editor_may_go_on(const struct editor *editor);

/* Leaves letters out of a word of the edit. */
void editor_cut_word(struct editor *editor, size_t position, size_t from, size_t length);

/* shrink_counts.c */
void editor_cut_elements(struct editor *editor);
void editor_contract_edges(struct editor *editor);
/* shrink_values.c */
void editor_lower_together(struct editor *editor);
void editor_lower_each(struct editor *editor);
