/* A problem as the browser extension Competitive Companion sends it, and as cph keeps it: one JSON object. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/text.h"

#include <jansson.h>

#define MAX_COMPANION_BYTES (16 * MEBIBYTE)

/* The strings belong to `json`. A setting that is not given is 0. */
struct companion {
    json_t *json;
    const char *name, *group, *url; /* never NULL */
    const char *judge;              /* by the URL */
    double seconds, megabytes;
    const char *input_file, *output_file;
    bool is_interactive;
    size_t test_count;
};

/* Call companion_free() whether or not these fail. */
bool companion_parse(struct companion *problem, const GString *text, struct error *error);
bool companion_read(struct companion *problem, const char *path, struct error *error);
void companion_free(struct companion *problem);

/* `part` is "input" or "output". */
const char *companion_test(const struct companion *problem, size_t index, const char *part);

/* The same, for FILE#NUMBER. */
bool companion_read_test(const char *path, const char *part, GString *text, struct error *error);

/* A limit that a tool took from a web page: 0 if that had none, or it was misread as something out of range.
 */
bool companion_limit(const json_t *object, const char *key, double least, double most, double *limit,
                     struct error *error);
