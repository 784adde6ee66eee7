#include "harness/shrink/token_lines.h"

/* Values stay below 2 * 10^18, so that the difference of any two fits in 64 bits. */
static const int64_t most_value = 1999999999999999999;

static void read_integer(struct token *token)
{
    const char *digits = token->start + (token->start[0] == '-');
    const bool has_leading_zero = digits[0] == '0' && token->length > 1;
    if (!g_ascii_isdigit(digits[0]) || has_leading_zero)
        return;
    char *end;
    token->value = strtoll(token->start, &end, 10);
    token->is_integer =
        end == token->start + token->length && -most_value <= token->value && token->value <= most_value;
}

static void read_line(struct token_lines *text, const char *at, const char *end)
{
    struct line line = {.first_token = text->tokens->len};
    while (at < end) {
        const char *space = memchr(at, ' ', (size_t)(end - at));
        const char *token_end = space ? space : end;
        if (token_end > at) {
            struct token token = {.start = at, .length = (size_t)(token_end - at), .line = text->lines->len};
            read_integer(&token);
            g_array_append_val(text->tokens, token);
            line.token_count++;
        }
        at = token_end + 1;
    }
    g_array_append_val(text->lines, line);
}

void token_lines_read(struct token_lines *text, const GString *source)
{
    if (!text->text) {
        text->text = g_string_new(NULL);
        text->tokens = g_array_new(FALSE, FALSE, sizeof(struct token));
        text->lines = g_array_new(FALSE, FALSE, sizeof(struct line));
    }
    text_copy(text->text, source);
    g_array_set_size(text->tokens, 0);
    g_array_set_size(text->lines, 0);
    const char *const end = text->text->str + text->text->len;
    for (const char *at = text->text->str; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        const char *line_end = newline ? newline : end;
        read_line(text, at, line_end);
        at = line_end + 1;
    }
}

static void write_token(const struct token *token, GString *output)
{
    const struct token_marks *marks = &token->marks;
    if (output->len > 0 && output->str[output->len - 1] != '\n')
        g_string_append_c(output, ' ');
    if (marks->has_new_value) {
        text_add_integer(output, marks->new_value);
        return;
    }
    const size_t cut_end = marks->cut_from + marks->cut_length;
    g_string_append_len(output, token->start, (gssize)marks->cut_from);
    g_string_append_len(output, token->start + cut_end, (gssize)(token->length - cut_end));
}

void token_lines_write(struct token_lines *text, GString *output)
{
    g_string_truncate(output, 0);
    for (size_t i = 0; i < text->lines->len; i++) {
        const struct line *line = line_at(text, i);
        if (line->is_dropped)
            continue;
        for (size_t j = line->first_token; j < line->first_token + line->token_count; j++)
            if (!token_at(text, j)->marks.is_dropped)
                write_token(token_at(text, j), output);
        g_string_append_c(output, '\n');
    }
    token_lines_clear_marks(text);
}

void token_lines_clear_marks(struct token_lines *text)
{
    for (size_t i = 0; i < text->tokens->len; i++)
        token_at(text, i)->marks = (struct token_marks){0};
    for (size_t i = 0; i < text->lines->len; i++)
        line_at(text, i)->is_dropped = false;
}

void token_lines_free(struct token_lines *text)
{
    if (!text->text)
        return;
    text_free(text->text);
    g_array_unref(text->tokens);
    g_array_unref(text->lines);
}
