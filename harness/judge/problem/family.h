/* Where inputs come from. The engine knows these interfaces; generators/ implements them. */
#pragma once

#include "harness/base/rng.h"
#include "harness/inputs/format/values.h"
#include "harness/judge/problem/constants.h"

struct testcase;

/* The answer to a question that may also go unanswered. `error` says why, for NO and for ERROR. */
enum check_result { CHECK_YES, CHECK_NO, CHECK_ERROR };

/* From `--size m=5000`. */
struct named_sizes {
    struct named_size {
        const char *name;
        int64_t value;
    } items[16];
    size_t count;
};

/* All that decides an input. */
struct request {
    const struct family *family;
    uint64_t seed;
    int64_t size;
    bool is_exact;   /* every dimension takes the size; otherwise each takes that or less */
    int64_t cap;     /* if not 0, even a dense graph has no more edges than this */
    double deadline; /* on the clock, after which a refused draw is not followed by another; 0 for none */
    const struct named_sizes *named;
    const struct constants *constants; /* of the solutions; may be NULL. judge_generate() sets it */
    uint64_t sweep_position; /* if not 0, goes up by one with each case of this family at the largest size */
};

/* Writes the input that the request describes, and calls testcase_changed(). It does not ask the validator.
 * NO means that it found no input. */
typedef enum check_result input_generator(const struct request *request, struct testcase *testcase,
                                          struct error *error);

/* A named way to make inputs. It has exactly one of `fill`, `draw`, `generate` and `program`. */
struct family {
    const char *name, *summary;
    unsigned weight;      /* its share of the random search */
    bool is_hack;         /* crafted against one algorithm, so it is tried only at large sizes */
    bool may_be_loose;    /* drawn from a validator, which can allow more than the statement does */
    bool reads_constants; /* so its inputs depend on which solutions are open */
    const void *data;     /* for the functions below */

    /* For a built-in problem: writes a valid typed input of exactly that size. */
    void (*fill)(void *input, int size, struct rng *rng);
    /* Optional, beside `fill`: consecutive positions leave out no place, as random draws would. */
    void (*sweep)(void *input, int size, struct rng *rng, uint64_t position);

    /* For a format: */
    bool (*draw)(const struct format *format, const struct request *request, struct values *values,
                 struct error *error);

    /* For any other source within gauntlet: */
    input_generator *generate;

    /* A user's generator: */
    struct program *program;
};

/* A user's generator is given a size too, but may print a tiny input whatever that is. */
static inline bool family_heeds_size(const struct family *family)
{
    return !family->program;
}

struct families {
    struct family items[MAX_FAMILIES];
    size_t count;
};

static inline void families_add(struct families *families, struct family family)
{
    g_assert(families->count < MAX_FAMILIES);
    families->items[families->count++] = family;
}

/* Some of a problem's families: bit i stands for family i. */
typedef wide_uint family_set;

static inline int family_set_count(family_set set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

/* A pass over every input of some sizes. Zero-initialise all but the first two members. */
struct enumeration {
    struct range sizes;
    bool is_bounded;        /* the caller will stop by itself, so a vast space is no error */
    struct values choices;  /* what the last walk chose, */
    struct values ceilings; /* and the most that it could have */
    bool has_begun;
};

static inline void enumeration_free(struct enumeration *enumeration)
{
    values_free(&enumeration->choices);
    values_free(&enumeration->ceilings);
}

/* Gives the next input, smallest size first, or CHECK_NO after the last. */
typedef enum check_result enumerator(const struct format *format, struct enumeration *enumeration,
                                     struct values *values, struct error *error);
