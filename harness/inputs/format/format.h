/* A parsed `input.format`: the one description of a problem's input. docs/format.md has the language.
 *
 * The parser lowers the language to eight kinds of item. Arrays, permutations, grids, matrices, trees,
 * graphs and repeats all become a sequence: a count and a body. A grid's body is a word and a newline; a
 * tree's is two vertices, the user's items and a newline. Strings, lines and big integers are all words. */
#pragma once

#include "harness/base/bounds.h"
#include "harness/base/graph.h"
#include "harness/base/text.h"
#include "harness/inputs/format/expression.h"

enum item_kind {
    ITEM_NUMBER,
    ITEM_WORD,
    ITEM_LITERAL,
    ITEM_NEWLINE,
    ITEM_SEQUENCE,
    ITEM_EITHER,
    ITEM_TOTAL,
    ITEM_REQUIRE,
};

/* These go on from `enum graph_flag`, and share a mask with it. */
enum item_flag {
    FLAG_ZERO_BASED = GRAPH_PARALLEL << 1,
    FLAG_SORTED = GRAPH_PARALLEL << 2,
    FLAG_DESCENDING = GRAPH_PARALLEL << 3,
    FLAG_DISTINCT = GRAPH_PARALLEL << 4,
    FLAG_ADJACENT_DIFFER = GRAPH_PARALLEL << 5,
    FLAG_BALANCED = GRAPH_PARALLEL << 6,
    FLAG_ONCE = GRAPH_PARALLEL << 7,
    FLAG_SYMMETRIC = GRAPH_PARALLEL << 8,
    FLAG_ZERO_DIAGONAL = GRAPH_PARALLEL << 9,
    FLAG_ANY_SPACES = GRAPH_PARALLEL << 10,
    FLAG_ORDERED = GRAPH_PARALLEL << 11,
    FLAG_AT_LEAST = GRAPH_PARALLEL << 12,
    FLAG_PRIME = GRAPH_PARALLEL << 13,
    FLAG_CONVEX = GRAPH_PARALLEL << 14,
    FLAG_NO_THREE_IN_LINE = GRAPH_PARALLEL << 15,
    FLAGS_OF_ORDER = FLAG_SORTED | FLAG_DESCENDING,
    FLAGS_OF_SQUARES = FLAG_SYMMETRIC | FLAG_ZERO_DIAGONAL,
    FLAGS_OF_COLUMNS = FLAGS_OF_ORDER | FLAG_DISTINCT,
    FLAGS_OF_PRESENCE = FLAG_ONCE | FLAG_AT_LEAST,
    FLAGS_OF_POINTS = FLAG_CONVEX | FLAG_NO_THREE_IN_LINE,
};

enum { NO_NAME = -1, MAX_MARKS = 32 };

struct position {
    int line, column;
};

enum number_role {
    NUMBER_PLAIN,
    NUMBER_VERTEX,  /* an end of an edge */
    NUMBER_CELL,    /* of a matrix */
    NUMBER_INDEX,   /* from `as i`. It is in no block, and not in the input */
    NUMBER_SUMMARY, /* such as sum(a). Nor is this */
};

struct number_item {
    enum number_role role;
    unsigned flags;
    bool is_real;
    int width; /* if not 0, it is padded with zeros to exactly this many digits */
};

enum word_role { WORD_STRING, WORD_ROW, WORD_LINE, WORD_BIGINT };

/* A letter is stored as its place in `alphabet`. The marks of once() come last there, as does a line's space,
 * and the minus of a big integer that may be negative. */
struct word_item {
    enum word_role role;
    unsigned flags;
    const char *alphabet;
    int letter_count;         /* marks aside */
    int mark_count;           /* letters that appear exactly once */
    const char *required;     /* those, and then the letters of at_least() */
    const char *least, *most; /* of a big integer, in decimal */
};

struct literal_item {
    const char *text;
    bool case_matters; /* another literal differs from it only in letter case */
};

enum shape {
    SHAPE_REPEAT,
    SHAPE_ARRAY,
    SHAPE_PERMUTATION,
    SHAPE_GRID,
    SHAPE_MATRIX,
    SHAPE_TREE,
    SHAPE_GRAPH
};

enum summary_kind { SUMMARY_MIN, SUMMARY_MAX, SUMMARY_SUM, SUMMARY_KINDS };

/* A column: the values that a number takes in the elements of a sequence. Numbers of one name share one. */
struct value_series {
    size_t id;           /* from 0 to the format's series_count - 1 */
    struct item *number; /* the first */
    const struct item *sequence;
    const char *name;                      /* or NULL */
    bool is_in_each_element;               /* exactly once */
    struct item *summaries[SUMMARY_KINDS]; /* NULL where the format does not ask for one */
    struct pool *pool;                     /* keeps it distinct, if it must be */
    struct value_series *next;             /* of the same sequence */
};

/* The numbers or words that have come so far, and have not been taken away. */
struct pool {
    size_t id;          /* its index in the format's pools */
    struct item *first; /* of the items that add to it */
    const char *name;   /* by which it is picked from; or NULL */
    struct pool *next;  /* that the same sequence empties as it begins */
};

enum pool_use { POOL_ADD, POOL_PICK, POOL_TAKE };

struct sequence_item {
    enum shape shape;
    unsigned flags;
    struct item *body;           /* one element */
    int index;                   /* the name that `as` gave to the position, or NO_NAME */
    int first_name;              /* names from this one on can differ from element to element */
    struct expression *vertices; /* of a tree or a graph; otherwise NULL */
    struct item *ends;           /* of an edge: the first vertex, which the second follows */
    size_t ends_at;              /* how many values an element has before those */
    struct value_series *series;
    struct pool *pools;
    const struct item *summed; /* the first item in the body that a total bounds, if any */
    /* For a repeat whose count is not in the input: the literal line that ends it, if any. In the text, a
     * space comes before each word. */
    const struct item *terminator;
    const char *terminator_text;
};

struct either_item {
    struct item **branches;
    size_t branch_count;
    size_t *reading_order; /* the longest branch first, as a shorter one may be the start of it */
};

struct total_item {
    const char *text;        /* what is summed, as written */
    struct expression *term; /* the same; NULL for a bare name, which stands for all of that spelling */
    struct expression *limit;
    int index; /* in the format's totals */
};

struct item {
    enum item_kind kind;
    struct position position;
    size_t id;                       /* from 0 to the format's item_count - 1. Seeds depend on it */
    struct item *next;               /* in the same block */
    bool joins_previous, joins_next; /* with no space between */

    /* An item's own number is the value of a number, the length of a word, or the count of a sequence. */
    struct expression *low, *high; /* one and the same if it is fixed */
    int digits;                    /* places after the point; it is stored times 10^digits */
    int name;                      /* or NO_NAME */
    bool is_dimension;             /* it is free, and sets the size of something */

    /* Of a number or a word, where earlier or later values depend on it: */
    struct value_series *series;
    struct pool *pool;
    enum pool_use pool_use;

    union {
        struct number_item number;
        struct word_item word;
        struct literal_item literal;
        struct sequence_item sequence;
        struct either_item either;
        struct total_item total;
        struct expression *requirement;
    };
};

struct condition {
    const struct expression *expression;
    const struct condition *next;
};

/* How a dimension takes room from a later item, its partner. */
enum coupling {
    COUPLING_NONE,
    COUPLING_BOUND,     /* m=int(1, 1e5 / n) */
    COUPLING_TOTAL,     /* it counts the test cases among which the partner has a total */
    COUPLING_TERM,      /* total(n * m, 1e5) */
    COUPLING_CONDITION, /* require(n * m <= 1e5) */
};

/* A named number, and what the rest of the format does with it. */
struct name {
    const char *text;
    struct item *item;
    int scope_end;                      /* it is out of sight where this name and later ones are declared */
    bool bounds_others;                 /* a bound or a count mentions it */
    bool is_in_condition;               /* a condition does */
    bool bounds_summary;                /* some of its conditions only leave room for a sum or the like */
    const struct condition *conditions; /* that are decided as soon as it has its value */
    unsigned in_totals;                 /* a bit for each total whose term mentions it */
    unsigned adds_to_totals;            /* those of which it is the last name */
    const struct item *edges_of;        /* the graph whose edges it counts */
    const struct item *vertices_of;     /* the graph whose vertices it counts */
    const struct item *tests_of;        /* the sequence that it counts, if a total is shared out in that */
    int64_t ceiling;                    /* above this, some later item is impossible */
    enum coupling coupling;
    const struct item *partner;
};

/* What a draft of a format could not settle. */
struct todo {
    int line;
    const char *text;
};

struct format {
    const char *label; /* the file's name, for messages */
    struct item *items;
    size_t item_count;
    struct name names[MAX_FORMAT_NAMES];
    int name_count;
    struct total {
        const struct total_item *item; /* the first, if several bound one name */
        int last_name;
        int64_t least_term;
        bool never_falls;
    } totals[MAX_FORMAT_TOTALS];
    int total_count;
    size_t series_count;
    GPtrArray *pools;    /* of struct pool */
    GArray *todos;       /* of struct todo */
    bool has_dimensions; /* with none, the size of an input is the magnitude of its numbers */
    GPtrArray *allocations;
};

/* Returns NULL, with "label:line:column: cause" in `error`, if the source is no format. */
struct format *format_parse(const char *label, const GString *source, struct error *error);
void format_free(struct format *format);

/* Fails, and lists them, if it has any todo. Inputs that were drawn from a guess could blame a right program.
 */
bool format_check_settled(const struct format *format, struct error *error);

/* Zeroed memory, and a string from GLib, that live as long as the format. */
void *format_allocate(struct format *format, size_t size);
const char *format_keep(struct format *format, char *string);

typedef void item_visitor(struct item *item, void *context);

/* Visits each item of a block, and all that is nested in it, in order. */
void block_visit(struct item *block, item_visitor *visit, void *context);

/* Whether the first item of a block is all that it stores. */
bool block_is_one_item(const struct item *block);

/* Whether the item's own number is free within bounds. For a word or a sequence, the input's text then
 * leaves it out. */
static inline bool item_is_open(const struct item *item)
{
    return item->low != item->high;
}

static inline bool item_is_vertex(const struct item *item)
{
    return item->kind == ITEM_NUMBER && item->number.role == NUMBER_VERTEX;
}

static inline bool item_is_summary(const struct item *item)
{
    return item->kind == ITEM_NUMBER && item->number.role == NUMBER_SUMMARY;
}

/* Whether it is a pick() or a take(). It is stored as the number or the word that it repeats. */
static inline bool item_is_pick(const struct item *item)
{
    return item->pool_use != POOL_ADD;
}

/* The flags of a number; 0 for any other item. */
static inline unsigned number_flags(const struct item *item)
{
    return item->kind == ITEM_NUMBER ? item->number.flags : 0;
}

static inline bool item_has_shape(const struct item *item, enum shape shape)
{
    return item->kind == ITEM_SEQUENCE && item->sequence.shape == shape;
}

/* Whether it is a sequence whose elements share a line. */
static inline bool item_is_row(const struct item *item)
{
    return item_has_shape(item, SHAPE_ARRAY) || item_has_shape(item, SHAPE_PERMUTATION);
}

/* Whether it is a rule that stands for nothing in the input. */
static inline bool item_takes_no_input(const struct item *item)
{
    return item->kind == ITEM_TOTAL || item->kind == ITEM_REQUIRE;
}

/* Whether its bounds can differ between the elements of a sequence that it is in. */
static inline bool item_varies_in(const struct item *item, const struct item *sequence)
{
    return MAX(item->low->last_name, item->high->last_name) >= sequence->sequence.first_name;
}

/* The number that the ends of an edge begin with, in a graph or in a list of plain pairs. */
static inline const struct item *item_first_end(const struct item *list)
{
    return list->sequence.ends ? list->sequence.ends : list->sequence.body;
}

/* The first vertex of a tree or a graph, or the least value of a permutation. */
static inline int64_t item_first_label(const struct item *sequence)
{
    return sequence->sequence.flags & FLAG_ZERO_BASED ? 0 : 1;
}

/* Whether its values differ, by its own flag or by that of an array. */
static inline bool series_is_distinct(const struct value_series *series)
{
    const struct sequence_item *sequence = &series->sequence->sequence;
    const bool is_alone = sequence->body == series->number && block_is_one_item(sequence->body);
    return (series->number->number.flags | (is_alone ? sequence->flags : 0)) & FLAG_DISTINCT;
}

/* The entry of the item's name; if it has none, that of a name which nothing mentions. */
static inline const struct name *name_of(const struct format *format, const struct item *item)
{
    static const struct name unnamed = {.ceiling = INT64_MAX};
    return item->name == NO_NAME ? &unnamed : &format->names[item->name];
}

/* The item's bounds for these values of the names. One that cannot be worked out is taken from `fallback`. */
struct range item_bounds(const struct item *item, const int64_t *names, struct range fallback);

/* How far apart the points of a repeat can be on both axes. Bounds that cannot be worked out set no limit. */
int64_t item_side_for_points(const struct item *repeat, const int64_t *names);

static inline int word_required_count(const struct word_item *word)
{
    return word->required ? (int)strlen(word->required) : 0;
}

enum { BIGINT_MINUS = 10 }; /* its place in the alphabet */

/* The bounds of a big integer's digits, for one of its signs. `most` is NULL if it cannot have that sign. */
struct magnitudes {
    const char *least, *most;
};
struct magnitudes bigint_magnitudes(const struct word_item *word, bool is_negative);

/* The word that made a sequence, such as "array". */
const char *shape_name(enum shape shape);
