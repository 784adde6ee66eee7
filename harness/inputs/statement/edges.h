/* Rows that are the edges of a tree or a graph. While a statement is read they stay a plain repeat, with
 * bounds on their ends, and what is said of the graph is kept as marks among the repeat's flags: graph, tree,
 * simple, connected, acyclic, undirected, no_loops and no_parallel. */
#pragma once

#include "harness/inputs/draft/draft.h"

/* Whether some rows have two neighbouring fields that both run from 0 or 1 to the same number. */
bool edges_exist(struct part *draft);

/* Marks the first such rows; for a tree, all that are one fewer than their vertices. */
bool edges_mark(struct part *draft, const char *mark);

/* Fails unless the fields are the ends of such rows. */
bool edges_make_distinct(const struct part *from, const struct part *to);

/* Turns marked rows into a tree or a graph. Fails if the language has none that allows only what they do. */
bool edges_settle(struct part *repeat, bool is_directed);
