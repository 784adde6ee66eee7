/* Text of an unknown format, as lines of tokens.
 *
 * To edit it, mark tokens and lines, and then write it out. Marks change nothing else, so the positions of
 * tokens and lines hold until the next token_lines_read(). */
#pragma once

#include "harness/support/text.h"

struct token_marks {
    bool is_dropped;
    bool has_new_value;
    int64_t new_value;
    size_t cut_from, cut_length; /* characters to leave out */
};

struct token {
    const char *start;
    size_t length;
    size_t line;
    bool is_integer; /* in its usual form, and far from overflowing */
    int64_t value;
    struct token_marks marks;
};

struct line {
    size_t first_token, token_count;
    bool is_dropped; /* a mark */
};

/* Zero-initialise it. */
struct token_lines {
    GString *text;
    GArray *tokens, *lines;
};

void token_lines_read(struct token_lines *text, const GString *source);

/* Replaces `output` with the text as the marks would have it, and clears them. */
void token_lines_write(struct token_lines *text, GString *output);

void token_lines_clear_marks(struct token_lines *text);
void token_lines_free(struct token_lines *text);

static inline struct token *token_at(const struct token_lines *text, size_t index)
{
    g_assert(index < text->tokens->len);
    return &g_array_index(text->tokens, struct token, index);
}

static inline struct line *line_at(const struct token_lines *text, size_t index)
{
    g_assert(index < text->lines->len);
    return &g_array_index(text->lines, struct line, index);
}

static inline void token_mark_value(struct token *token, int64_t value)
{
    token->marks.has_new_value = true;
    token->marks.new_value = value;
}

static inline void token_mark_cut(struct token *token, size_t from, size_t length)
{
    g_assert(from + length <= token->length);
    token->marks.cut_from = from;
    token->marks.cut_length = length;
}

static inline void token_lines_mark_dropped(struct token_lines *text, size_t first_line, size_t count)
{
    for (size_t i = first_line; i < first_line + count; i++)
        line_at(text, i)->is_dropped = true;
}
