#include "harness/shrink/structure.h"

/* A line with no more tokens than this may be a header, an edge or a query. */
enum { SHORT_LINE = 4 };

bool could_be_count(const struct token_lines *text, size_t index)
{
    const struct token *token = token_at(text, index);
    if (!token->is_integer || token->value < 1 || (size_t)token->value > text->text->len)
        return false;
    const struct line *line = line_at(text, token->line);
    const bool counts_own_line = index == line->first_token && line->token_count == (size_t)token->value + 1;
    return line->token_count <= SHORT_LINE || counts_own_line;
}

/* Drops elements from what follows the count on one line, if that is a row. Returns whether it is. */
static bool narrow_row(struct token_lines *text, size_t count_token, const struct line *line, size_t from,
                       size_t length)
{
    const size_t width = (size_t)token_at(text, count_token)->value;
    const size_t first = MAX(line->first_token, count_token + 1);
    const size_t tokens = line->first_token + line->token_count - first;
    const bool has_tokens_before_count = line->first_token < count_token;
    if (tokens == width && !has_tokens_before_count) {
        for (size_t i = from; i < from + length; i++)
            token_at(text, first + i)->marks.is_dropped = true;
        return true;
    }
    if (tokens == 1 && token_at(text, first)->length == width) {
        token_mark_cut(token_at(text, first), from, length);
        return true;
    }
    return false;
}

/* Narrows the first `most` rows, and returns how many there were. */
static size_t narrow_rows(struct token_lines *text, size_t count_token, size_t most, size_t from,
                          size_t length)
{
    size_t found = 0;
    for (size_t i = token_at(text, count_token)->line; i < text->lines->len && found < most; i++)
        if (narrow_row(text, count_token, line_at(text, i), from, length))
            found++;
    return found;
}

static bool drop_counted_lines(struct token_lines *text, const struct token *count, struct count_guess guess,
                               size_t from, size_t length)
{
    const size_t line_count = text->lines->len;
    const size_t counted = (size_t)count->value - (guess.has_one_line_fewer ? 1 : 0);
    if (count->line + counted >= line_count || length > counted)
        return false;
    size_t first = count->line + 1 + guess.lines_between;
    if (guess.counted_lines == LINES_AT_END)
        first = line_count - counted;
    if (first + counted > line_count)
        return false;
    token_lines_mark_dropped(text, first + MIN(from, counted - length), length);
    return true;
}

/* Takes the numbers on later short lines for indices, and moves them with the elements they point at. */
static void renumber_indices(struct token_lines *text, size_t count_token, int64_t from, int64_t length)
{
    enum { LINES_OF_SIMPLE_INPUT = 3 };
    const struct token *count = token_at(text, count_token);
    const int64_t new_count = count->value - length;
    for (size_t i = count_token + 1; i < text->tokens->len; i++) {
        struct token *token = token_at(text, i);
        const size_t width = line_at(text, token->line)->token_count;
        if (!token->is_integer || width > SHORT_LINE || token->value > count->value)
            continue;
        /* A number beside the count, or alone on its line, may well be another count. It is lowered only
         * if it would pass this one, and only where there are too few lines for it to count. */
        const bool may_be_count = token->line == count->line || width == 1;
        if (may_be_count && (token->value <= new_count || text->lines->len > LINES_OF_SIMPLE_INPUT))
            continue;
        if (may_be_count || token->value > from)
            token_mark_value(token, MAX(token->value - length, MIN(from + 1, new_count)));
    }
}

bool mark_elements_dropped(struct token_lines *text, size_t count_token, struct count_guess guess,
                           size_t from, size_t length)
{
    struct token *count = token_at(text, count_token);
    g_assert(from + length <= (size_t)count->value);
    if (guess.counted_lines != LINES_NONE && !drop_counted_lines(text, count, guess, from, length))
        return false;
    if (guess.rows > 0 && narrow_rows(text, count_token, guess.rows, from, length) == 0) {
        token_lines_clear_marks(text);
        return false;
    }
    if (guess.has_indices)
        renumber_indices(text, count_token, (int64_t)from, (int64_t)length);
    token_mark_value(count, count->value - (int64_t)length);
    return true;
}

static bool is_vertex(const struct token *token, int64_t vertices)
{
    return token->is_integer && 0 <= token->value && token->value <= vertices;
}

bool could_be_edge(const struct token_lines *text, size_t index, int64_t vertices)
{
    const struct line *line = line_at(text, index);
    if (line->token_count < 2 || line->token_count > SHORT_LINE)
        return false;
    return is_vertex(token_at(text, line->first_token), vertices) &&
           is_vertex(token_at(text, line->first_token + 1), vertices);
}

static void relabel(struct token *vertex, int64_t kept, int64_t lost)
{
    if (vertex->value == lost)
        token_mark_value(vertex, kept);
    else if (vertex->value > lost)
        token_mark_value(vertex, vertex->value - 1);
}

bool mark_edge_contracted(struct token_lines *text, size_t count_token, struct graph_guess guess, size_t line)
{
    struct token *vertex_count = token_at(text, count_token);
    g_assert(line > vertex_count->line && could_be_edge(text, line, vertex_count->value));
    struct token *edge_count = token_at(text, count_token + 1);
    const struct token *ends = token_at(text, line_at(text, line)->first_token);
    const int64_t kept = MIN(ends[0].value, ends[1].value);
    const int64_t lost = MAX(ends[0].value, ends[1].value);
    if (lost == 0)
        return false;
    if (guess.has_edge_count && (edge_count->line != vertex_count->line || !edge_count->is_integer))
        return false;

    const size_t vertex_rows = guess.has_vertex_row ? 1 : 0;
    for (size_t i = vertex_count->line + 1 + vertex_rows; i < text->lines->len; i++) {
        if (could_be_edge(text, i, vertex_count->value)) {
            relabel(token_at(text, line_at(text, i)->first_token), kept, lost);
            relabel(token_at(text, line_at(text, i)->first_token + 1), kept, lost);
        }
    }
    narrow_rows(text, count_token, vertex_rows, (size_t)lost - 1, 1);
    token_lines_mark_dropped(text, line, 1);
    if (guess.has_edge_count)
        token_mark_value(edge_count, edge_count->value - 1);
    token_mark_value(vertex_count, vertex_count->value - 1);
    return true;
}
