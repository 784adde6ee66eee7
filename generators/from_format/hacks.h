/* Fits the known hacks to a format. The shapes themselves are in generators/shapes.
 *
 * The generator asks here first at each step, and draws uniformly wherever the hack has no wish. A wish
 * that breaks a rule is dropped when the element, or the input, is drawn again. */
#pragma once

#include "generators/from_format/generator.h"

/* Those that suit the format. */
void hacks_add_families(const struct format *format, struct families *families);

/* A hack's wish for an item's own number, which is then within the range. False if it has none. */
bool hack_number(struct generator *generator, const struct item *item, struct range range, int64_t *value);
bool hack_letters(struct generator *generator, const struct item *item, int64_t *letters, int64_t length);
bool hack_branch(const struct generator *generator, const struct item *either, size_t *branch);

/* Plans columns, or a maze, as a sequence begins. */
void hack_plan(struct generator *generator, const struct sequence *sequence);

/* The rest is shared by hacks.c and the files for each kind of shape. */
extern const struct hack hack_chain, hack_swapped_serpentine;

/* hack_edges.c */
bool hack_graph_size(struct generator *generator, const struct item *item, int64_t *value);
void hack_plan_edges(struct generator *generator, const struct sequence *sequence);

/* hack_maze.c */
void hack_plan_maze(struct generator *generator, const struct sequence *maze);
bool maze_has_clear_walls(const struct item *cell);

/* hack_keys.c */
void hack_plan_keys(struct generator *generator, const struct sequence *sequence);
