/* The rules that flags and shapes add: sorted, distinct, simple, connected, acyclic. The walk calls these. */
#pragma once

#include "harness/format/walk.h"

bool rules_check_word(struct walk *walk, const struct item *item, const int64_t *word);

bool rules_begin(struct walk *walk, struct sequence *sequence);
bool rules_check_element(struct walk *walk, struct sequence *sequence, size_t start);
bool rules_end(struct walk *walk, struct sequence *sequence);
void rules_release(struct sequence *sequence);

/* How many edges a graph with these flags can have. */
struct range rules_edge_range(unsigned flags, int64_t vertices);

/* A key that two edges share exactly if they join the same vertices. */
uint64_t rules_edge_key(unsigned flags, int64_t from, int64_t to);

/* Union-find: the root of the vertex's part. A root holds 1 minus the size of its part, so 0 at first. */
int32_t rules_root_of(int32_t *leaders, int32_t vertex);
