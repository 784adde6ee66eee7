/* The one traversal of a format.
 *
 * A walk steps through the items, asks a source for each value, and enforces every rule of the format.
 * What it builds is therefore valid, wherever the values came from. The reader, printer, generator,
 * enumerator and shrinker are all sources. */
#pragma once

#include "harness/base/hash.h"
#include "harness/inputs/format/values.h"

struct walk;
struct history;

/* A sequence that is being walked. */
struct sequence {
    const struct item *item;
    struct sequence *outer;
    struct range count;   /* allowed; a single value unless the sequence is open */
    int64_t vertices;     /* tree and graph */
    int64_t index;        /* elements so far */
    size_t start;         /* where its count is stored */
    size_t previous;      /* where the last element starts */
    struct set seen;      /* elements or edges, where they must differ */
    int32_t *leaders;     /* the connected parts of a graph, as a union-find forest */
    int64_t parts;        /* how many those are */
    uint32_t marks_seen;  /* grid: a bit for each letter that must appear, and is in the rows so far */
    struct values points; /* x and y of each element, where a flag is about those */
};

struct source {
    /* Gives a number, which should be within `range`. */
    bool (*number)(struct walk *walk, const struct item *item, struct range range, int64_t *value);
    /* Pushes the letters of a word onto `walk->values`. */
    bool (*word)(struct walk *walk, const struct item *item, struct range length);
    /* Calls walk_element() once for each element. */
    bool (*sequence)(struct walk *walk, struct sequence *sequence);
    /* Calls walk_branch(), again if need be, until one succeeds. */
    bool (*either)(struct walk *walk, const struct item *item);
    /* Optional: meets a literal or a newline. */
    bool (*fixed)(struct walk *walk, const struct item *item);
    /* Optional: chooses one of the `count` values that a pick can have. Otherwise it is a number or a word.
     */
    size_t (*pick)(struct walk *walk, const struct item *item, size_t count);
};

struct totals {
    wide_int sum[MAX_FORMAT_TOTALS];
    int64_t limit[MAX_FORMAT_TOTALS];
};

struct walk {
    /* The caller sets these. */
    const struct format *format;
    const struct source *source;
    void *state; /* the source's own */
    struct values *values;
    struct error *error;

    struct sequence *sequence;  /* the innermost, or NULL */
    const struct item *culprit; /* the item that was being walked when it failed */
    const char *terminator;     /* what is left of one, for as long as this line reads like it */
    int64_t size;               /* the largest dimension so far, edges aside */
    int64_t steps;              /* elements so far, abandoned ones too */
    struct totals totals;
    struct history *history;
    int64_t names[MAX_FORMAT_NAMES];
};

/* Replaces `walk->values` with what the source supplies. On failure, the error has the cause but no place. */
bool walk_format(struct walk *walk);

/* If one of these fails, the walk is as it was before the call, and the source may try again. */
bool walk_element(struct walk *walk, struct sequence *sequence);
bool walk_branch(struct walk *walk, const struct item *item, size_t branch);

/* Evaluates the bounds of an item's own number. Fails if they leave no choice at all. */
bool walk_range(struct walk *walk, const struct item *item, struct range *range);

/* Ends the message with "n is 5", "it must be 3" or "it must be from 1 to 9". Returns false. */
bool walk_explain_count(struct walk *walk, const struct item *item, struct range count);
