/* Cuts a format into tokens, and lets the parser step through them. */
#include "harness/format/parser.h"

#include "harness/support/unicode.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void parser_error(struct parser *parser, struct position position, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(parser->error, "%s:%d:%d: %s", parser->format->label, position.line, position.column, cause);
}

static bool is_name_part(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static const char *end_of_word(const char *at, bool is_number)
{
    while (is_name_part(*at) || (is_number && *at == '.') ||
           (is_number && (*at == '-' || *at == '+') && tolower((unsigned char)at[-1]) == 'e'))
        at++;
    return at;
}

static const char *end_of_string(const char *at)
{
    while (*at && *at != '"' && *at != '\n')
        at += at[0] == '\\' && at[1] && at[1] != '\n' ? 2 : 1;
    return at;
}

/* Completes the token that begins at `token->start`, and moves `*next` past it. */
static bool scan(struct parser *parser, struct token *token, const char **next)
{
    const char *at = token->start;
    if (is_name_part(*at)) {
        token->kind = isdigit((unsigned char)*at) ? TOKEN_NUMBER : TOKEN_NAME;
        *next = end_of_word(at, token->kind == TOKEN_NUMBER);
    } else if (*at == '"') {
        const char *end = end_of_string(at + 1);
        if (*end != '"')
            return parser_fail(parser, token->position, "this quote is never closed");
        *token = (struct token){TOKEN_STRING, token->position, at + 1, (size_t)(end - at - 1)};
        *next = end + 1;
        return true;
    } else if (*at && strchr("\n(){},=+-*/", *at)) {
        token->kind = *at == '\n' ? TOKEN_NEWLINE : TOKEN_SYMBOL;
        *next = at + 1;
    } else {
        if (*at == '\0')
            return parser_fail(parser, token->position, "unexpected NUL byte");
        uint32_t character;
        const size_t size = unicode_next(at, strnlen(at, 4), &character);
        const bool is_quote = character == '\'' || (character >= 0x2018 && character <= 0x201d);
        return parser_fail(parser, token->position, "unexpected character '%.*s'%s", (int)MAX(size, 1), at,
                           is_quote     ? "; use plain double quotes"
                           : *at == '^' ? "; write 10^5 as 1e5"
                                        : "");
    }
    token->length = (size_t)(*next - at);
    return true;
}

bool parser_tokenize(struct parser *parser, const GString *source)
{
    const char *at = source->str;
    const char *const end = at + source->len;
    const char *line_start = at;
    int line = 1;
    int open_parentheses = 0;
    for (;;) {
        at += strspn(at, " ");
        if (*at == '#')
            at += strcspn(at, "\n");
        struct token token = {TOKEN_END, {line, (int)(at - line_start) + 1}, at, 0};
        if (at < end && !scan(parser, &token, &at))
            return false;
        open_parentheses += token_is(&token, "(") - token_is(&token, ")");
        /* Inside parentheses, a line may break after a comma or an opening parenthesis. */
        const struct token *last =
            parser->tokens.count ? &parser->tokens.items[parser->tokens.count - 1] : NULL;
        const bool continues = open_parentheses > 0 && last && (token_is(last, ",") || token_is(last, "("));
        if (token.kind != TOKEN_NEWLINE || !continues)
            LIST_PUSH(&parser->tokens, token);
        if (token.kind == TOKEN_END)
            return true;
        if (token.kind == TOKEN_NEWLINE) {
            line++;
            line_start = at;
        }
    }
}

const struct token *parser_peek(const struct parser *parser, size_t ahead)
{
    return &parser->tokens.items[MIN(parser->at + ahead, parser->tokens.count - 1)];
}

bool token_is(const struct token *token, const char *text)
{
    return token->kind != TOKEN_STRING && token->length == strlen(text) &&
           memcmp(token->start, text, token->length) == 0;
}

bool parser_accept(struct parser *parser, const char *text)
{
    const bool found = token_is(parser_peek(parser, 0), text);
    parser->at += found;
    return found;
}

void parser_unexpected(struct parser *parser, const char *expected)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE)
        parser_error(parser, token->position, "expected %s, but the %s ends", expected,
                     token->kind == TOKEN_END ? "file" : "line");
    else
        parser_error(parser, token->position, "expected %s, but found \"%.*s\"", expected,
                     (int)MIN(token->length, 40), token->start);
}

bool parser_expect(struct parser *parser, const char *text)
{
    if (parser_accept(parser, text))
        return true;
    char quoted[8];
    snprintf(quoted, sizeof quoted, "\"%s\"", text);
    parser_unexpected(parser, quoted);
    return false;
}

bool parser_descend(struct parser *parser)
{
    return ++parser->depth <= MAX_FORMAT_DEPTH ||
           parser_fail(parser, parser_peek(parser, 0)->position, "nested deeper than the limit of %d",
                       MAX_FORMAT_DEPTH);
}
