/* A sample input, cut into tokens. Blank lines are passed over, as a format's reader does. */
#pragma once

#include "harness/base/text.h"

struct sample_token {
    const char *start; /* in the sample's text */
    size_t length;
    size_t line_end; /* the first token of the next line */
    bool is_integer; /* as a format spells one, and within 64 bits */
    int64_t value;
};

struct sample {
    const GString *text; /* borrowed */
    GArray *tokens;
};

/* Takes GStrings that decode_spacing() would not change, and gives a list of struct sample. */
GPtrArray *samples_new(const GPtrArray *texts);

static inline const struct sample *sample_at(const GPtrArray *samples, size_t index)
{
    return g_ptr_array_index(samples, index);
}

static inline const struct sample_token *sample_token(const struct sample *sample, size_t index)
{
    return &g_array_index(sample->tokens, struct sample_token, index);
}

/* How many tokens its line has from this one on; 0 at the end of the sample. */
static inline size_t sample_width(const struct sample *sample, size_t index)
{
    return index < sample->tokens->len ? sample_token(sample, index)->line_end - index : 0;
}

static inline bool token_is(const struct sample_token *token, const char *text)
{
    return token->length == strlen(text) && memcmp(token->start, text, token->length) == 0;
}

/* The places after the point, if it is a decimal number of any length with no leading zero; otherwise -1. */
int token_places(const struct sample_token *token);
