/* Which case a worker runs next.
 *
 * Cases come from sources, such as small draws or changed samples, and each source has options: families, or
 * kinds of change. Every source and every option has a share and an account, and the next turn goes to the
 * one that is furthest behind its share. A turn is charged by what it took and by what it bought: time that
 * bought nothing counts four times, and more for a family that keeps buying nothing. Time that showed
 * something new counts half.
 *
 * A plan that counts cases charges 1 for each, whatever came of it. Every worker then works out the same
 * turns, so case k depends only on the plan and k, and jobs and shards agree.
 *
 * Nothing here reads the clock. */
#pragma once

#include "harness/search/change/change.h"
#include "harness/search/change/kept.h"
#include "harness/search/plan/tour.h"

enum source_kind {
    SOURCE_SMALL,
    SOURCE_MIDDLE,  /* there is one for each band of sizes */
    SOURCE_TOUR,    /* each family once at the largest size, */
    SOURCE_LARGEST, /* and then more of that size */
    SOURCE_SAMPLES, /* changed */
    SOURCE_KEPT,    /* changed inputs that had shown something new */
    SOURCE_CLIMB,   /* changed inputs that hold a record */
    SOURCE_KINDS,
};

enum { MIDDLE_BANDS = 6 };

enum yield {
    YIELD_NOTHING, /* the input was refused, had been run before, or could not be checked */
    YIELD_USUAL,
    YIELD_NEW,
};

struct turn {
    uint64_t k;
    enum source_kind source;
    size_t option;          /* a family, an enum change_way, or for a climb an enum goal */
    struct request request; /* for a change, a small draw to fall back on */
    bool is_first;          /* cases that take next to no time come many in a row */
};

struct account {
    double share, spent;
    uint64_t cases;
    uint64_t misses; /* the latest cases in a row that bought nothing */
};

struct case_source {
    enum source_kind kind;
    struct range sizes;
    double opens_at; /* from 0 to 1 of the search's opening */
    double longest_seconds;
    size_t option_count;
    struct account options[MAX_FAMILIES];
};

/* One worker's. It must not move. */
struct schedule {
    const struct plan *plan;
    struct tour *tour, own_tour;
    double start;
    uint64_t next_k;

    size_t source_count;
    struct case_source sources[SOURCE_KINDS - 1 + MIDDLE_BANDS];
    struct account accounts[SOURCE_KINDS - 1 + MIDDLE_BANDS];
    struct account total;

    /* The turn that is running: */
    size_t source, option;
    int64_t tour_size;
    double turn_ends_at; /* on the clock; a counted turn ends before case `total.cases` */
};

/* `shared` is the tour of all the jobs. The time budget counts from `start`. */
void schedule_init(struct schedule *schedule, const struct plan *plan, unsigned job, struct tour *shared,
                   bool has_samples, double start);

/* Returns false at the end. Only the number is given for an exhaustive plan. */
bool schedule_next(struct schedule *schedule, double now, struct turn *turn);

/* Charges the last case. `time_share` is how much of its limit the slowest solution took. */
void schedule_charge(struct schedule *schedule, double seconds, enum yield yield, double time_share);

/* How long the answer to the last case may be expected to take, if it is to be asked for. */
double schedule_oracle_seconds(const struct schedule *schedule, double now);

static inline bool turn_is_change(const struct turn *turn)
{
    return turn->source >= SOURCE_SAMPLES;
}
