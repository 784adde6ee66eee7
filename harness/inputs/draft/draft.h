/* A format in the making: a tree of parts that can be changed, and then written in the format language.
 *
 *     n=int(1, 9)                  block ─┬─ line ─── field n
 *     repeat n { int(1, n) }              └─ repeat ─ line ─── field
 *
 * Its structure comes from samples or from a statement. Its bounds come from a statement, from probing a
 * validator, or, as guesses, from the samples. All its strings are interned, so equal ones are identical. */
#pragma once

#include "harness/base/words.h"

enum part_kind {
    PART_BLOCK,  /* lines, one after another: the whole draft, or a branch */
    PART_REPEAT, /* a block that is repeated */
    PART_EITHER, /* one of its parts, which are blocks */
    PART_LINE,
    PART_ARRAY, /* its parts, repeated within the line */
    PART_FIELD,
    PART_LITERAL,
    PART_RULE, /* takes no input: require(...), total(...) or todo(...) */
};

enum field_type {
    FIELD_UNKNOWN,
    FIELD_INT,
    FIELD_BIGINT,
    FIELD_REAL,
    FIELD_STRING,
    FIELD_KEYWORD, /* one of the words in `text` */
    FIELD_PICK,    /* one of the words that came before under the name in `text` */
    FIELD_TEXT,    /* the rest of the line */
};

/* How an array or a repeat of one line is written. A grid or a matrix is known by its look. */
enum part_form { AS_PLAIN, AS_PERMUTATION, AS_TREE, AS_GRAPH };

struct part {
    enum part_kind kind;
    enum field_type type;
    enum part_form form;
    struct part *parent;
    GPtrArray *parts;

    const char *name; /* of a number, of an array, or of a word's length. May be NULL, as may the others. */
    const char *picked_as; /* the name of a word that a later field picks */
    const char *label;     /* what the statement calls it, for comments and todos */
    const char *index;     /* from `as i` */

    /* Expressions that bound a number, the length of a word, or the count of an array or a repeat. A count
     * whose bounds differ, or are unknown, runs to the end of the line or of the input. */
    const char *low, *high;
    bool is_guess; /* they, or the letters, are known only from samples; that is written as a todo */

    const char *text; /* the letters of a word, each spelt out; keywords, with spaces; a literal; a rule */
    const char *initials; /* of a word that begins with a letter of another kind, as "Ann" does */
    int digits;           /* of a real, after the point */
    const char *vertices; /* of a tree or a graph, */
    bool is_end;          /* two of whose fields are the ends of an edge */
    GPtrArray *flags;     /* such as "sorted" or "once(\"S\")" */
};

/* A draft is its outermost block. */
struct part *draft_new(void);
struct part *draft_copy(const struct part *draft);
void draft_free(struct part *draft);
typedef struct part owned_draft;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(owned_draft, draft_free)

/* Every part, each before those within it. The caller frees the list. */
GPtrArray *draft_parts(struct part *draft);

/* These give interned strings. A round number is spelt as 2e5. */
const char *draft_text(const char *format, ...) PRINTF_LIKE(1, 2);
const char *draft_number(int64_t value);

/* Whether the expression is one that draft_number() gives. It may be NULL. */
bool draft_read_number(const char *expression, int64_t *value);

struct part *part_add(struct part *parent, enum part_kind kind);
void part_remove(struct part *part);

/* Adds a rule just after the part, or after the line that the part is in. */
struct part *part_add_rule_after(struct part *part, const char *rule);

void part_add_flag(struct part *part, const char *flag);
void part_remove_flag(struct part *part, const char *flag);
bool part_has_flag(const struct part *part, const char *flag);

/* Its name. If it has none, it gets one that no other part has. */
const char *part_name(struct part *part);

/* The innermost array or repeat that it is in, or NULL. */
struct part *part_sequence(const struct part *part);

/* The fields whose names the part may use, in order. The caller frees the list. */
GPtrArray *part_fields_in_sight(const struct part *part);

static inline struct part *part_at(const GPtrArray *parts, size_t index)
{
    return g_ptr_array_index(parts, index);
}

static inline bool part_is_sequence(const struct part *part)
{
    return part->kind == PART_ARRAY || part->kind == PART_REPEAT;
}

/* Whether one expression gives its count or its length. */
static inline bool part_is_counted(const struct part *part)
{
    return part->low && part->low == part->high;
}

static inline void part_set_count(struct part *part, const char *count)
{
    part->low = count;
    part->high = count;
}
