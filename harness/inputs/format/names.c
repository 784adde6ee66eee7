/* Declares names, and looks them up. A name lives from its item to the end of its block. */
#include "harness/inputs/format/parser.h"

#include "harness/base/suggest.h"

struct outer_scope parser_enter_scope(struct parser *parser)
{
    const struct outer_scope outer = {parser->scope_size, parser->first_name_of_block};
    parser->first_name_of_block = parser->format->name_count;
    parser->level++;
    return outer;
}

void parser_leave_scope(struct parser *parser, struct outer_scope outer)
{
    for (int i = outer.size; i < parser->scope_size; i++)
        parser->format->names[parser->scope[i]].scope_end = parser->format->name_count;
    parser->scope_size = outer.size;
    parser->first_name_of_block = outer.first_name_of_block;
    parser->level--;
    while (parser->pool_count > 0 && parser->pools[parser->pool_count - 1].level > parser->level)
        parser->pool_count--;
}

const struct token *parser_accept_name(struct parser *parser)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_NAME || !parser_sees(parser, 1, "="))
        return NULL;
    parser->at += 2;
    return token;
}

bool parser_declare(struct parser *parser, const struct token *name, struct item *item)
{
    struct format *format = parser->format;
    if (format->name_count == MAX_FORMAT_NAMES)
        return parser_fail(parser, name->position, "a format may have %d names at most", MAX_FORMAT_NAMES);
    item->name = format->name_count++;
    format->names[item->name] =
        (struct name){.text = format_keep(format, g_strndup(name->start, name->length)),
                      .item = item,
                      .scope_end = MAX_FORMAT_NAMES,
                      .ceiling = INT64_MAX};
    parser->scope[parser->scope_size++] = item->name;
    return true;
}

int parser_find_visible_name(const struct parser *parser, const struct token *token)
{
    for (int i = parser->scope_size - 1; i >= 0; i--)
        if (token_is(token, parser->format->names[parser->scope[i]].text))
            return parser->scope[i];
    return NO_NAME;
}

static int find_latest_name(const struct format *format, const struct token *token)
{
    for (int name = format->name_count - 1; name >= 0; name--)
        if (token_is(token, format->names[name].text))
            return name;
    return NO_NAME;
}

static bool names_array(const struct parser *parser, const char *name)
{
    for (const struct token *token = parser_peek(parser, 0) - parser->at; token + 2 < parser_peek(parser, 0);
         token++)
        if (token_is(token, name) && token_is(token + 1, "=") && token_is(token + 2, "array"))
            return true;
    return false;
}

static bool unknown_name(struct parser *parser, const struct token *token)
{
    g_autofree char *typed = token_text(token);
    if (names_array(parser, typed))
        return parser_fail(parser, token->position, "%s is an array; write sum(%s), min(%s) or max(%s)",
                           typed, typed, typed, typed);
    parser_error(parser, token->position, "unknown name \"%s\"", typed);
    if (parser->purpose == PURPOSE_TERM) {
        error_append(parser->error, "; the total of an expression comes after its names");
        return false;
    }
    error_append(parser->error, " (a name lives from its item to the end of its block)");
    if (token_is(token, "i") || token_is(token, "j")) {
        error_append(parser->error, "; for the position, write array(n as %s, ...) or repeat n as %s { ... }",
                     typed, typed);
        return false;
    }
    g_autoptr(GPtrArray) visible = words_new();
    for (int i = 0; i < parser->scope_size; i++)
        words_add(visible, parser->format->names[parser->scope[i]].text);
    suggest(parser->error, typed, visible);
    return false;
}

/* Finds a name for the expression that is being read, and takes note of that use. */
static int use_name(struct parser *parser, const struct token *token)
{
    int name = parser_find_visible_name(parser, token);
    if (name == NO_NAME && parser->purpose == PURPOSE_TERM)
        name = find_latest_name(parser->format, token);
    if (name != NO_NAME) {
        parser->format->names[name].bounds_others |= parser->purpose == PURPOSE_BOUND;
        parser->format->names[name].is_in_condition |= parser->purpose == PURPOSE_CONDITION;
    }
    return name;
}

bool parse_name(struct parser *parser, int *name)
{
    *name = use_name(parser, parser_peek(parser, 0));
    if (*name == NO_NAME)
        return unknown_name(parser, parser_peek(parser, 0));
    parser->at++;
    return true;
}

bool parse_summary_name(struct parser *parser, int *name)
{
    const struct token *function = parser_peek(parser, 0);
    const struct token *column = parser_peek(parser, 2);
    g_autofree char *text = g_strdup_printf("%.*s(%.*s)", (int)function->length, function->start,
                                            (int)column->length, column->start);
    *name = use_name(parser, &(struct token){.kind = TOKEN_NAME, .start = text, .length = strlen(text)});
    if (*name == NO_NAME)
        return parser_fail(
            parser, function->position,
            "%s needs an array of numbers, as in a=array(n, int(1, 9)), or a named number of a "
            "repeat that has ended",
            text);
    parser->at += 4;
    return true;
}

void parser_attach_condition(struct parser *parser, const struct expression *condition)
{
    if (condition->operation == OP_AND) {
        parser_attach_condition(parser, condition->left);
        parser_attach_condition(parser, condition->right);
        return;
    }
    /* A name from an outer block is drawn even where this block is not reached. */
    if (condition->last_name < parser->first_name_of_block)
        return;
    struct name *name = &parser->format->names[condition->last_name];
    struct condition *entry = format_allocate(parser->format, sizeof *entry);
    *entry = (struct condition){condition, name->conditions};
    name->conditions = entry;
}
