/* What the parts of the format parser share. Every function here reports failure through parser_fail(). */
#pragma once

#include "harness/inputs/format/format.h"

enum token_kind { TOKEN_END, TOKEN_NEWLINE, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL };

struct token {
    enum token_kind kind;
    struct position position;
    const char *start; /* of a string: just inside the quotes */
    size_t length;
};

static inline bool token_is(const struct token *token, const char *text)
{
    return token->kind != TOKEN_STRING && token->length == strlen(text) &&
           memcmp(token->start, text, token->length) == 0;
}

/* What an expression is for, which decides what it may hold. */
enum purpose {
    PURPOSE_BOUND,
    PURPOSE_CONDITION, /* may compare */
    PURPOSE_TERM,      /* of a total; may mention names whose block has ended */
};

/* A sequence, and how many scopes were open where it began. */
struct holder {
    struct item *sequence;
    int level;
};

struct parser {
    struct format *format;
    GArray *tokens; /* of struct token; the last is TOKEN_END */
    size_t at;
    /* For the constructs that hold items. It puts one at `**tail`, which moves past it; a join makes several.
     */
    bool (*parse_item)(struct parser *parser, struct item ***tail);
    int scope[MAX_FORMAT_NAMES]; /* the names that are visible, innermost last */
    int scope_size;
    int first_name_of_block;
    int depth;
    int level;            /* how many scopes are open */
    struct holder holder; /* the innermost array, repeat, tree or graph; no sequence if there is none */
    struct visible_pool {
        struct pool *pool;
        int level;
    } pools[MAX_FORMAT_NAMES]; /* that can be picked from here */
    int pool_count;
    /* Of the expression that is being read: */
    enum purpose purpose;
    int most_digits;
    int terms;
    struct error *error;
};

/* lexer.c */
bool parser_tokenize(struct parser *parser, const GString *source);
const struct token *parser_peek(const struct parser *parser, size_t ahead);
bool parser_sees(const struct parser *parser, size_t ahead, const char *text);
char *token_text(const struct token *token); /* shortened, if it is too long for a message */
bool parser_accept(struct parser *parser, const char *text);
bool parser_expect(struct parser *parser, const char *text);
void parser_error(struct parser *parser, struct position position, const char *format, ...) PRINTF_LIKE(3, 4);
bool parser_unexpected(struct parser *parser, const char *expected); /* returns false */
bool parser_descend(struct parser *parser);
#define parser_fail(...) (parser_error(__VA_ARGS__), false)

/* hints.c: what was probably meant, as the end of a message, or NULL. */
const char *hint_for_character(uint32_t character);
const char *hint_for_token(const struct token *token);
const char *hint_for_item(const struct token *token);
const char *hint_for_flag(const struct token *token);

/* parse_expression.c. `digits` is 0 where only integers are allowed. */
bool parse_expression(struct parser *parser, enum purpose purpose, int digits, struct expression **result);
bool parse_constant(struct parser *parser, const char *what, struct range range, int64_t *value);
bool parse_integer_token(struct parser *parser, int64_t *value);
struct expression *parser_constant(struct parser *parser, int64_t value);
struct expression *parser_combine(struct parser *parser, enum operation operation, struct expression *left,
                                  struct expression *right);
struct expression *parser_one_less(struct parser *parser, struct expression *expression);

/* names.c */
struct outer_scope {
    int size, first_name_of_block;
};
struct outer_scope parser_enter_scope(struct parser *parser);
void parser_leave_scope(struct parser *parser, struct outer_scope outer);
const struct token *parser_accept_name(struct parser *parser); /* and its "="; NULL if there is none */
bool parser_declare(struct parser *parser, const struct token *name, struct item *item);
int parser_find_visible_name(const struct parser *parser, const struct token *token);
bool parse_name(struct parser *parser, int *name);
bool parse_summary_name(struct parser *parser, int *name); /* as in sum(a) */
/* Lets generators meet a condition as they draw the last name in it. */
void parser_attach_condition(struct parser *parser, const struct expression *condition);

/* implied.c: attaches what earlier names must keep to, so that a condition on a sum or the like can be met.
 */
void parser_attach_implied(struct parser *parser, const struct expression *condition);

/* parse_parts.c */
struct item *parser_new_item(struct parser *parser, enum item_kind kind, struct position position);
bool parse_bounds(struct parser *parser, struct item *item);
bool parse_fixed_count(struct parser *parser, struct item *item);
bool parse_count(struct parser *parser, struct item *item);
bool parser_check_square(struct parser *parser, const struct item *rows, const struct item *columns);
char parse_escape(const char **at); /* takes one character, with any backslash before it */
bool parse_characters(struct parser *parser, bool allows_space, GString *characters);
bool parse_marks(struct parser *parser, struct word_item *word);
bool parse_required_letters(struct parser *parser, struct word_item *word);

/* Each of these reads what follows a construct's name, but for its parentheses. */
typedef bool construct_parser(struct parser *parser, struct item *item);

/* parse_word.c */
construct_parser parse_literal, parse_string, parse_line, parse_grid;

/* parse_column.c */
construct_parser parse_pick, parse_take;
/* Gives an item that has just been read the series and the pools that the format needs. `name` is optional.
 */
bool parser_link_columns(struct parser *parser, struct item *item, const struct token *name);

/* parse_bigint.c */
construct_parser parse_bigint;

/* parse_join.c */
bool parse_join(struct parser *parser, struct item ***tail);

/* parse_sequence.c */
construct_parser parse_array, parse_permutation, parse_matrix, parse_tree, parse_graph, parse_repeat;

/* parse_flags.c. These add to the flags of a number, a word or a sequence. */
bool parse_flag(struct parser *parser, struct item *item, unsigned allowed);
bool parse_flags(struct parser *parser, struct item *item, unsigned allowed); /* each after a comma */

/* parse_block.c */
construct_parser parse_either;
bool parse_lines(struct parser *parser, struct item **line); /* up to a closing brace, or the end */
bool parse_block(struct parser *parser, struct item **block);
/* Takes the newlines from the branches of an either, if each is a single line. */
bool either_fold_into_line(struct either_item *either);

/* resolve.c: what can be known only once the whole format is read. */
bool parser_resolve(struct parser *parser);
