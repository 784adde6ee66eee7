#include "harness/judge/problem/scanner.h"

#include <string.h>

const char *slice_end(struct slice slice)
{
    return slice.start + slice.length;
}

struct slice slice_between(const char *start, const char *end)
{
    return (struct slice){start, (size_t)(end - start)};
}

bool slices_equal(struct slice a, struct slice b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

struct scanner scanner_of(const GString *text)
{
    return (struct scanner){.text = text, .token = {.start = text->str}};
}

bool scanner_advance(struct scanner *scanner)
{
    const char *limit = scanner->text->str + scanner->text->len;
    const char *at = slice_end(scanner->token);
    while (at < limit && is_space(*at))
        at++;
    scanner->gap = slice_between(slice_end(scanner->token), at);
    while (at < limit && !is_space(*at))
        at++;
    scanner->token = slice_between(slice_end(scanner->gap), at);
    scanner->number++;
    return scanner->token.length > 0;
}

size_t count_tokens(const GString *text)
{
    struct scanner scanner = scanner_of(text);
    size_t count = 0;
    while (scanner_advance(&scanner))
        count++;
    return count;
}

size_t slice_count_newlines(struct slice slice)
{
    size_t count = 0;
    for (size_t i = 0; i < slice.length; i++)
        count += slice.start[i] == '\n';
    return count;
}
