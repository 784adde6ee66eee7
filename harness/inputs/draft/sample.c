#include "harness/inputs/draft/sample.h"

#include <errno.h>

int token_places(const struct sample_token *token)
{
    const char *const digits = token->start + (*token->start == '-');
    const char *const end = token->start + token->length;
    const char *const point = digits + strspn(digits, G_CSET_DIGITS);
    if (point == digits || (*digits == '0' && point > digits + 1))
        return -1;
    if (point == end)
        return 0;
    const size_t places = strspn(point + 1, G_CSET_DIGITS);
    return *point == '.' && places > 0 && point + 1 + places == end ? (int)MIN(places, INT_MAX) : -1;
}

static struct sample_token read_token(const char *start)
{
    struct sample_token token = {.start = start, .length = strcspn(start, " \n")};
    if (token_places(&token) == 0) {
        errno = 0;
        token.value = g_ascii_strtoll(start, NULL, 10);
        token.is_integer = errno == 0;
    }
    return token;
}

/* Returns where the next line starts. */
static const char *add_line(GArray *tokens, const char *at)
{
    const size_t first = tokens->len;
    for (at += strspn(at, " "); *at && *at != '\n'; at += strspn(at, " ")) {
        const struct sample_token token = read_token(at);
        g_array_append_val(tokens, token);
        at += token.length;
    }
    for (size_t i = first; i < tokens->len; i++)
        g_array_index(tokens, struct sample_token, i).line_end = tokens->len;
    return at + (*at == '\n');
}

static void free_sample(void *pointer)
{
    struct sample *sample = pointer;
    g_array_unref(sample->tokens);
    g_free(sample);
}

GPtrArray *samples_new(const GPtrArray *texts)
{
    GPtrArray *samples = g_ptr_array_new_with_free_func(free_sample);
    for (size_t i = 0; i < texts->len; i++) {
        struct sample *sample = g_new(struct sample, 1);
        sample->text = g_ptr_array_index(texts, i);
        sample->tokens = g_array_new(FALSE, FALSE, sizeof(struct sample_token));
        for (const char *at = sample->text->str; *at;)
            at = add_line(sample->tokens, at);
        g_ptr_array_add(samples, sample);
    }
    return samples;
}
