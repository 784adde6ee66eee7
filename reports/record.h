/* A benchmark's results file. Every report is drawn from this, so a stored run looks like a fresh one. */
#pragma once

#include "bench/ranking.h"
#include "harness/support/error.h"
#include "reports/json.h"

/* Zero-initialise it. It must not move once it is filled. */
struct record {
    json_t *json;
    struct timings timings;
    struct rankings rankings;
};

/* Adds "benchmarks" and "summary" to a document. */
void record_encode(const struct timings *timings, json_t *document);

/* These fail, with the cause, on results that are damaged or from a newer release. */
bool record_decode(struct record *record, json_t *document, struct error *error);
bool record_read(struct record *record, const char *path, struct error *error);

/* A member of "context", or "unknown". */
const char *record_context(const struct record *record, const char *key);

void record_free(struct record *record);
