/* A parsed `input.format`: the one description of a problem's input. docs/format.md has the language.
 *
 * The parser lowers the language to seven kinds of item. Arrays, permutations, grids, trees, graphs and
 * repeats all become a sequence: a count and a body. A grid's body is a word and a newline; a tree's is
 * two vertices, the user's items and a newline. */
#pragma once

#include "harness/format/expression.h"
#include "harness/support/bounds.h"
#include "harness/support/text.h"

enum item_kind { ITEM_NUMBER, ITEM_WORD, ITEM_LITERAL, ITEM_NEWLINE, ITEM_SEQUENCE, ITEM_EITHER, ITEM_TOTAL };

enum shape { SHAPE_REPEAT, SHAPE_ARRAY, SHAPE_PERMUTATION, SHAPE_GRID, SHAPE_TREE, SHAPE_GRAPH };

enum item_flag {
    FLAG_SORTED = 1 << 0,
    FLAG_DISTINCT = 1 << 1,
    FLAG_DIRECTED = 1 << 2,
    FLAG_CONNECTED = 1 << 3,
    FLAG_ACYCLIC = 1 << 4,
    FLAG_MULTI = 1 << 5,
};

enum { NO_NAME = -1 };

struct position {
    int line, column;
};

/* An item's own number is the value of a number, the length of a word, or the count of a sequence. */
struct item {
    enum item_kind kind;
    struct position position;
    size_t id;         /* from 0 to the format's item_count - 1 */
    struct item *next; /* in the same block */
    unsigned flags;

    struct expression *low, *high; /* bounds of its own number; one and the same if that is fixed */
    int name;                      /* given to its own number, or NO_NAME */
    bool is_dimension;             /* its own number is free, and sets the size of something */
    bool is_used;                  /* a later expression mentions it */
    int total;                     /* the total that its own number adds to or that it sets, or -1 */
    int64_t ceiling;               /* named: above this, some later item is impossible */
    const struct item *rival;      /* a later dimension that has less room the larger this one is */
    bool shares_total;             /* that is so because this one counts turns, among which it has a total */

    int digits;                   /* number: places after the point; it is stored times 10^digits */
    bool is_real, is_vertex;      /* number */
    const struct item *edges_of;  /* number: the graph whose edges it counts */
    const struct item *vertex_of; /* number: the graph whose vertices it counts */

    const char *text;    /* literal: the word. word: its alphabet. total: the name */
    size_t letter_count; /* word */
    bool has_twin;       /* literal: another differs from it only in letter case */

    enum shape shape;              /* sequence */
    struct item *body;             /* sequence: one element */
    struct expression *vertices;   /* tree and graph */
    const struct item *terminator; /* repeat with no count in the input: the literal line that ends it */

    struct item **branches; /* either */
    size_t branch_count;
    size_t *reading_order; /* of the branches: the longest first, as a shorter may be the start of it */
};

struct format {
    const char *label; /* the file's name, for messages */
    struct item *items;
    size_t item_count;
    struct {
        const char *text;
        struct item *item;
    } names[MAX_FORMAT_NAMES];
    int name_count;
    const struct item *totals[MAX_FORMAT_TOTALS];
    int total_count;
    bool has_dimensions; /* with none, the size of an input is the magnitude of its numbers */
    struct {
        void **items;
        size_t count, capacity;
    } allocations;
};

/* Returns NULL, with "label:line:column: cause" in `error`, if the source is no format. */
struct format *format_parse(const char *label, const GString *source, struct error *error);
void format_free(struct format *format);

/* Zeroed memory, and a string, that live as long as the format. */
void *format_allocate(struct format *format, size_t size);
const char *format_keep(struct format *format, const char *start, size_t length);

typedef void item_visitor(struct item *item, void *context);

/* Visits each item of a block, and all that is nested in it, in order. */
void block_visit(struct item *block, item_visitor *visit, void *context);

/* Whether a word's length, or a sequence's count, is left out of the input's text. */
static inline bool item_is_open(const struct item *item)
{
    return item->low != item->high;
}

/* The word that made a sequence, such as "array". */
const char *shape_name(enum shape shape);
