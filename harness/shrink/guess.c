/* Shrink passes for text that has a validator, but whose structure is unknown. They try the guesses of
 * structure.h in turn, and the validator throws out the wrong ones. */
#include "harness/shrink/shrinker.h"

#include "harness/shrink/structure.h"

enum {
    MOST_MISSES = 24, /* in a row, before a pass goes on to shorter cuts */
    MOST_MISSES_IN_LONG_TEXT = 2,
    MOST_COUNTS = 48,        /* tokens that are tried as counts */
    MOST_LINES = 200,        /* in which test cases are looked for */
    MOST_LINES_OF_CASE = 12, /* for a test case to be dropped by itself */
    MOST_TOKENS_CUT = 200,
    MOST_TOKENS_LOWERED = 2000,
};

#define ALL_ROWS SIZE_MAX

/* The likeliest come first. */
static const struct count_guess count_guesses[] = {
    {.rows = 1},
    {.counted_lines = LINES_BELOW},
    {.counted_lines = LINES_AT_END},
    {.rows = ALL_ROWS, .counted_lines = LINES_BELOW},
    {.rows = 2},
    {.rows = ALL_ROWS},
    {.rows = 1, .has_indices = true},
    {.counted_lines = LINES_BELOW, .lines_between = 1},
    {.counted_lines = LINES_BELOW, .has_indices = true},
    {.rows = ALL_ROWS, .counted_lines = LINES_AT_END},
    {.counted_lines = LINES_BELOW, .lines_between = 2},
    {.rows = ALL_ROWS, .has_indices = true},
    {.counted_lines = LINES_BELOW, .has_one_line_fewer = true},
    {.rows = 1, .counted_lines = LINES_AT_END, .has_one_line_fewer = true},
    {.has_indices = true},
};

static const struct graph_guess graph_guesses[] = {
    {.has_edge_count = false, .has_vertex_row = false},
    {.has_edge_count = true, .has_vertex_row = false},
    {.has_edge_count = false, .has_vertex_row = true},
    {.has_edge_count = true, .has_vertex_row = true},
};

/* Tries the text as it is marked. If that is kept, `text` becomes it, and so has other tokens and lines. */
static bool try_marks(struct shrinker *shrinker, struct token_lines *text)
{
    token_lines_write(text, shrinker->candidate.text);
    if (!shrinker_try(shrinker, FORM_TEXT))
        return false;
    token_lines_read(text, shrinker->best->text);
    return true;
}

/* Whether the token is still there, and the budget allows another step. */
static bool may_edit(const struct shrinker *shrinker, const struct token_lines *text, size_t token)
{
    return token < text->tokens->len && shrinker_may_go_on(shrinker);
}

static bool may_edit_count(const struct shrinker *shrinker, const struct token_lines *text, size_t token)
{
    return may_edit(shrinker, text, token) && could_be_count(text, token);
}

/* Counts */

/* Tries to drop each run of `length` elements, from the last to the first. */
static void drop_runs(struct shrinker *shrinker, struct token_lines *text, size_t count_token,
                      struct count_guess guess, int64_t length)
{
    const int most_misses = text->text->len > LONG_TEXT ? MOST_MISSES_IN_LONG_TEXT : MOST_MISSES;
    int misses = 0;
    for (int64_t end = token_at(text, count_token)->value; end > 0 && misses < most_misses; end -= length) {
        if (!may_edit(shrinker, text, count_token) || length > token_at(text, count_token)->value)
            return;
        const size_t from = (size_t)MAX(end - length, 0);
        const bool fits = mark_elements_dropped(text, count_token, guess, from, (size_t)length);
        if (fits && try_marks(shrinker, text))
            misses = 0;
        else
            misses++;
    }
}

static void lower_count(struct shrinker *shrinker, struct token_lines *text, size_t count_token,
                        struct count_guess guess)
{
    enum { SCALES_TO_JUDGE_BY = 2 };
    const uint64_t runs_before = shrinker->runs;
    int long_scales = 0;
    FOR_EACH_SCALE (length, MAX(token_at(text, count_token)->value - 1, 1)) {
        if (text->text->len > LONG_TEXT) {
            long_scales++;
            if (long_scales > SCALES_TO_JUDGE_BY && shrinker->runs == runs_before)
                return; /* the validator has let nothing through, so the guess is wrong */
        }
        drop_runs(shrinker, text, count_token, guess, length);
    }
}

static bool may_count_test_cases(const struct shrinker *shrinker, const struct token_lines *text)
{
    return may_edit_count(shrinker, text, 0) && line_at(text, 0)->token_count == 1 &&
           token_at(text, 0)->value >= 2;
}

/* A test case begins with a line like the one that the first begins with, and so does the next. */
static bool could_be_test_case(const struct token_lines *text, size_t first, size_t length)
{
    const size_t head_width = line_at(text, 1)->token_count;
    if (line_at(text, first)->token_count != head_width)
        return false;
    return first + length == text->lines->len || line_at(text, first + length)->token_count == head_width;
}

static bool keep_only_test_case(struct shrinker *shrinker, struct token_lines *text, size_t first,
                                size_t length)
{
    token_lines_mark_dropped(text, 1, first - 1);
    token_lines_mark_dropped(text, first + length, text->lines->len - first - length);
    token_mark_value(token_at(text, 0), 1);
    return try_marks(shrinker, text);
}

static bool drop_test_case(struct shrinker *shrinker, struct token_lines *text, size_t first, size_t length)
{
    token_lines_mark_dropped(text, first, length);
    token_mark_value(token_at(text, 0), token_at(text, 0)->value - 1);
    return try_marks(shrinker, text);
}

/* The first number may count test cases, each a block of lines whose length nothing states. */
static void drop_test_cases(struct shrinker *shrinker, struct token_lines *text)
{
    enum { LEAST_LENGTH = 2 };
    for (size_t first = 1; first < MIN(text->lines->len, MOST_LINES); first++) {
        size_t length = LEAST_LENGTH;
        while (first + length <= text->lines->len && length <= MOST_LINES) {
            if (!may_count_test_cases(shrinker, text))
                return;
            bool was_dropped = false;
            if (could_be_test_case(text, first, length)) {
                if (keep_only_test_case(shrinker, text, first, length))
                    return;
                if (length <= MOST_LINES_OF_CASE)
                    was_dropped = drop_test_case(shrinker, text, first, length);
            }
            length = was_dropped ? LEAST_LENGTH : length + 1;
        }
    }
}

void shrink_guess_counts(struct shrinker *shrinker)
{
    struct token_lines text = {0};
    token_lines_read(&text, shrinker->best->text);
    int counts_tried = 0;
    for (size_t token = 0; may_edit(shrinker, &text, token) && counts_tried < MOST_COUNTS; token++) {
        if (!could_be_count(&text, token))
            continue;
        counts_tried++;
        for (size_t i = 0; i < COUNT(count_guesses) && may_edit_count(shrinker, &text, token); i++)
            lower_count(shrinker, &text, token, count_guesses[i]);
        if (token == 0)
            drop_test_cases(shrinker, &text);
    }
    token_lines_free(&text);
}

/* Graphs */

static void contract_edge(struct shrinker *shrinker, struct token_lines *text, size_t count_token,
                          size_t line)
{
    if (!could_be_count(text, count_token) || !could_be_edge(text, line, token_at(text, count_token)->value))
        return;
    for (size_t i = 0; i < COUNT(graph_guesses); i++) {
        const bool fits = mark_edge_contracted(text, count_token, graph_guesses[i], line);
        if (fits && try_marks(shrinker, text))
            return;
    }
}

/* The count of vertices is the first token, or the second if the first counts test cases. */
void shrink_guess_vertices(struct shrinker *shrinker)
{
    struct token_lines text = {0};
    token_lines_read(&text, shrinker->best->text);
    for (size_t token = 0; token < 2; token++) {
        size_t line = text.lines->len - 1;
        for (; may_edit(shrinker, &text, token) && line > token_at(&text, token)->line; line--)
            contract_edge(shrinker, &text, token, line);
    }
    token_lines_free(&text);
}

/* Text that nothing counts */

static void drop_lines(struct shrinker *shrinker, struct token_lines *text, size_t length)
{
    size_t first = 0;
    int misses = 0;
    while (first + length <= text->lines->len && misses < MOST_MISSES) {
        token_lines_mark_dropped(text, first, length);
        if (try_marks(shrinker, text)) {
            misses = 0;
        } else {
            misses++;
            first += length;
        }
    }
}

/* Tries to cut each run of `length` letters out of a word, but never the whole word. */
static void cut_letters(struct shrinker *shrinker, struct token_lines *text, size_t token, size_t length)
{
    size_t from = 0;
    while (may_edit(shrinker, text, token)) {
        struct token *word = token_at(text, token);
        if (length >= word->length || from + length > word->length)
            return;
        token_mark_cut(word, from, length);
        if (!try_marks(shrinker, text))
            from += length;
    }
}

static void drop_or_cut_token(struct shrinker *shrinker, struct token_lines *text, size_t index)
{
    struct token *token = token_at(text, index);
    if (line_at(text, token->line)->token_count > 1) {
        token->marks.is_dropped = true;
        if (try_marks(shrinker, text))
            return;
    }
    if (token->is_integer)
        return;
    FOR_EACH_SCALE (length, (int64_t)token->length / 2)
        cut_letters(shrinker, text, index, (size_t)length);
}

void shrink_drop_text(struct shrinker *shrinker)
{
    struct token_lines text = {0};
    token_lines_read(&text, shrinker->best->text);
    FOR_EACH_SCALE (length, (int64_t)text.lines->len / 2)
        drop_lines(shrinker, &text, (size_t)length);
    for (size_t token = 0; token < MOST_TOKENS_CUT && may_edit(shrinker, &text, token); token++)
        drop_or_cut_token(shrinker, &text, token);
    token_lines_free(&text);
}

/* Values */

static bool try_value(struct shrinker *shrinker, struct token_lines *text, size_t token, int64_t value)
{
    token_mark_value(token_at(text, token), value);
    return try_marks(shrinker, text);
}

/* Tries 0, 1 and, for a negative value, -1. Then it bisects between the last of those and the value. */
static void lower_integer(struct shrinker *shrinker, struct token_lines *text, size_t token)
{
    int64_t failing = token_at(text, token)->value;
    int64_t passing = failing < 0 ? -1 : 1;
    const int64_t simplest[] = {0, 1, passing};
    for (size_t i = 0; i < COUNT(simplest); i++)
        if (try_value(shrinker, text, token, simplest[i]))
            return;
    while (llabs(failing - passing) > 1 && may_edit(shrinker, text, token)) {
        const int64_t middle = passing + (failing - passing) / 2;
        if (try_value(shrinker, text, token, middle))
            failing = middle;
        else
            passing = middle;
    }
}

void shrink_lower_tokens(struct shrinker *shrinker)
{
    struct token_lines text = {0};
    token_lines_read(&text, shrinker->best->text);
    for (size_t token = 0; token < MOST_TOKENS_LOWERED && may_edit(shrinker, &text, token); token++)
        if (token_at(&text, token)->is_integer && token_at(&text, token)->value != 0)
            lower_integer(shrinker, &text, token);
    token_lines_free(&text);
}
