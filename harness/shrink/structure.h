/* Guesses at the structure of a text whose format is unknown, and the edits that follow from each guess.
 * An edit only marks the text. If the guess is wrong, the result is an input that the validator rejects. */
#pragma once

#include "harness/shrink/token_lines.h"

/* Whether the token could be a count: a positive integer on a short line, or at the head of as many tokens.
 */
bool could_be_count(const struct token_lines *text, size_t token);

/* What a count n may count. */
struct count_guess {
    /* Rows are later lines that have n tokens, or one word of n letters. This many of them are counted. */
    size_t rows;
    size_t lines_between; /* for LINES_BELOW: how many stand between the count and those that it counts */
    enum { LINES_NONE, LINES_BELOW, LINES_AT_END } counted_lines;
    bool has_one_line_fewer; /* as a tree has edges */
    bool has_indices;        /* later numbers up to n point at the elements, and must follow them */
};

/* Lowers the count by `length`, and drops that many elements from position `from` on, which counts from 0.
 * Returns false, and leaves no marks, if the text does not have what the guess needs. */
bool mark_elements_dropped(struct token_lines *text, size_t count_token, struct count_guess guess,
                           size_t from, size_t length);

/* Whether the line could be an edge: a short line that begins with two numbers from 0 to `vertices`. */
bool could_be_edge(const struct token_lines *text, size_t line, int64_t vertices);

/* What may come with a count of vertices. */
struct graph_guess {
    bool has_edge_count; /* as the next token */
    bool has_vertex_row; /* as the next line, with a value for each vertex */
};

/* Contracts the edge on a line: its higher end joins its lower, and the labels above close the gap.
 * Returns false, and leaves no marks, if the text does not have what the guess needs. */
bool mark_edge_contracted(struct token_lines *text, size_t count_token, struct graph_guess guess,
                          size_t line);
