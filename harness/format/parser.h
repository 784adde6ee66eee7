/* What the parts of the format parser share: lexer.c, parse_expression.c, parse_item.c, parse_block.c
 * and resolve.c. Every function here reports failure through parser_fail(). */
#pragma once

#include "harness/format/format.h"

enum token_kind { TOKEN_END, TOKEN_NEWLINE, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL };

struct token {
    enum token_kind kind;
    struct position position;
    const char *start; /* of a string: just inside the quotes */
    size_t length;
};

struct parser {
    struct format *format;
    struct {
        struct token *items;
        size_t count, capacity;
    } tokens;
    size_t at;
    int scope[MAX_FORMAT_NAMES]; /* the names that are visible, innermost last */
    int plan_options_size;
    int depth;
    int terms; /* in the expression being read */
    struct error *error;
};

/* lexer.c */
bool parser_tokenize(struct parser *parser, const GString *source);
const struct token *parser_peek(const struct parser *parser, size_t ahead);
bool token_is(const struct token *token, const char *text);
bool parser_accept(struct parser *parser, const char *text);
bool parser_expect(struct parser *parser, const char *text);
void parser_error(struct parser *parser, struct position position, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_unexpected(struct parser *parser, const char *expected);
bool parser_descend(struct parser *parser);
#define parser_fail(...) (parser_error(__VA_ARGS__), false)

/* parse_expression.c. `digits` is 0 where only integers are allowed. */
bool parse_expression(struct parser *parser, int digits, struct expression **result);
bool parse_constant(struct parser *parser, const char *what, struct range range, int64_t *value);
struct expression *parser_constant(struct parser *parser, int64_t value);
struct expression *parser_one_less(struct parser *parser, struct expression *expression);

/* parse_item.c */
bool parse_item(struct parser *parser, struct item **result);
struct item *parser_new_item(struct parser *parser, enum item_kind kind, struct position position);
bool parse_count(struct parser *parser, struct item *item);

/* parse_block.c */
bool parse_repeat(struct parser *parser, struct item *item);
bool parse_either(struct parser *parser, struct item *item);

/* resolve.c: what can be known only once the whole format is read. */
bool parser_resolve(struct parser *parser);
