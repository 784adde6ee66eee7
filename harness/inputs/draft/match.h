/* Lays a draft over a sample, to see which part each token belongs to. It heeds structure and counts, and no
 * bounds or rules, so it works on a draft that has none yet. */
#pragma once

#include "harness/inputs/draft/draft.h"
#include "harness/inputs/draft/sample.h"

/* One field, array, repeat or either, where it stands in a sample. */
struct sighting {
    struct part *part;
    const struct sample *sample;
    const struct sample_token *token; /* of a field: its first; otherwise NULL */
    int64_t length;   /* of a field, in bytes; of a sequence, in elements; of an either, its branch */
    int64_t position; /* in the innermost array or repeat, from 1; 0 if it is in none */
};

enum { MAX_BINDINGS = 64 };

/* A match in progress. It may be copied, to try something and come back. */
struct matcher {
    const struct sample *sample;
    size_t at, line_end;
    int64_t position;
    GArray *sightings; /* may be NULL */
    struct binding {
        const struct part *part; /* a field, or a sequence that has an index */
        bool is_known;
        int64_t value;
    } bindings[MAX_BINDINGS];
    size_t binding_count;
};

/* Moves past the part. If that fails, the matcher is of no more use. */
bool match_part(struct matcher *matcher, struct part *part);

/* Moves past one element of an array or a repeat. */
bool match_element(struct matcher *matcher, struct part *sequence, int64_t position);

/* Gives a field, or the index of a sequence, its value for the counts that follow. */
void match_bind(struct matcher *matcher, const struct part *part, int64_t value);

/* Works out a count, such as `2 * n - 1`, from the fields that have been passed. */
bool match_count(const struct matcher *matcher, const char *expression, int64_t *count);

/* The sightings of every part in all the samples, in order; or NULL if the draft does not fit one. */
GArray *draft_match(struct part *draft, const GPtrArray *samples);

/* Those of one part. The caller frees the list, which points into `sightings`. */
GPtrArray *sightings_of(const GArray *sightings, const struct part *part);

static inline const struct sighting *sighting_at(const GPtrArray *sightings, size_t index)
{
    return g_ptr_array_index(sightings, index);
}

/* The latest sighting before this one of a field that is in its sight. */
const struct sighting *sighting_before(const struct sighting *sighting, const struct part *field);
