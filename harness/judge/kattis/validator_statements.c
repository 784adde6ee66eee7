#include "harness/judge/kattis/validator_statements.h"

#include "harness/judge/kattis/validator_expression.h"

struct script {
    GString *code;
    const struct format *format;
    const GPtrArray *variables;
    int depth;
    size_t branches; /* so far */
};

static void write_block(struct script *script, const struct item *block);

PRINTF_LIKE(2, 3) static void add(struct script *script, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(script->code, format, arguments);
    va_end(arguments);
}

static void start_line(struct script *script, const char *text)
{
    add(script, "\n%*s%s", 4 * script->depth, "", text);
}

static void add_quoted(struct script *script, const char *text)
{
    g_autofree char *escaped = g_strescape(text, NULL);
    add(script, "\"%s\"", escaped);
}

static void add_expression(struct script *script, const struct expression *expression, int digits)
{
    validator_add_expression(script->code, script->variables, expression, digits);
}

static void add_bounds(struct script *script, const struct item *item)
{
    add_expression(script, item->low, item->digits);
    add(script, ", ");
    add_expression(script, item->high, item->digits);
}

static void add_flags(struct script *script, unsigned flags)
{
    static const struct {
        unsigned bit;
        const char *argument;
    } arguments[] = {
        {FLAG_ZERO_BASED, "first=0"},
        {GRAPH_DIRECTED, "directed=True"},
        {GRAPH_CONNECTED, "connected=True"},
        {GRAPH_ACYCLIC, "acyclic=True"},
        {GRAPH_LOOPS, "loops=True"},
        {GRAPH_PARALLEL, "parallel=True"},
        {FLAG_ORDERED, "ordered=True"},
        {FLAG_DISTINCT, "distinct=True"},
        {FLAG_ADJACENT_DIFFER, "adjacent_differ=True"},
        {FLAG_BALANCED, "balanced=True"},
        {FLAG_SYMMETRIC, "symmetric=True"},
        {FLAG_ZERO_DIAGONAL, "zero_diagonal=True"},
        {FLAG_ANY_SPACES, "any_spaces=True"},
    };
    for (size_t i = 0; i < COUNT(arguments); i++)
        if (flags & arguments[i].bit)
            add(script, ", %s", arguments[i].argument);
}

static const char *variable_of(const struct script *script, int name)
{
    return name == NO_NAME ? "_" : words_at(script->variables, (size_t)name);
}

/* A total goes by its text, and also by its place if an earlier one has the same text. */
static void start_total(struct script *script, const char *function, int index)
{
    const struct total *totals = script->format->totals;
    const char *text = totals[index].item->text;
    int first = 0;
    while (!g_str_equal(totals[first].item->text, text))
        first++;
    g_autofree char *key = first == index ? g_strdup(text) : g_strdup_printf("%s (%d)", text, index + 1);
    start_line(script, function);
    add_quoted(script, key);
    add(script, ", ");
}

static void write_limit(struct script *script, const struct total_item *total)
{
    start_total(script, "limit_total(", total->index);
    add_expression(script, total->limit, 0);
    add(script, ")");
}

static bool holds_from_start(const struct script *script, const struct total_item *total)
{
    return total == script->format->totals[total->index].item && expression_is_constant(total->limit);
}

static void write_term(struct script *script, const struct item *item, int index)
{
    const struct total *total = &script->format->totals[index];
    start_total(script, "add_to_total(", index);
    if (total->item->term) {
        add_expression(script, total->item->term, 0);
        add(script, "%s)", total->never_falls ? "" : ", may_fall=True");
        return;
    }
    add(script, "%s", variable_of(script, item->name));
    if (item->kind == ITEM_NUMBER && expression_value_or(item->low, NULL, 0, -1) < 0) {
        add(script, ", may_fall=");
        add_expression(script, item->low, 0);
        add(script, " < 0");
    }
    add(script, ")");
}

static void add_number(struct script *script, const struct item *item, bool is_zero)
{
    add(script, "%s(", item->digits ? "scaled_real" : item->number.width ? "padded_integer" : "integer");
    if (is_zero)
        add(script, "0, 0");
    else
        add_bounds(script, item);
    if (item->digits)
        add(script, ", places=%d", item->digits);
    if (item->number.width)
        add(script, ", width=%d", item->number.width);
    add(script, ")");
}

/* 10^1000 is written as "1" + "0" * 1000. */
static void add_big_integer(struct script *script, const char *digits)
{
    enum { LONG_RUN = 20 };
    if (*digits == '-') {
        add(script, "\"-\" + ");
        digits++;
    }
    const size_t run = strspn(digits + 1, (const char[]){digits[1], '\0'});
    if (run < LONG_RUN)
        add_quoted(script, digits);
    else if (digits[1 + run] == '\0')
        add(script, "\"%c\" + \"%c\" * %zu", digits[0], digits[1], run);
    else
        add(script, "\"%c\" + \"%c\" * %zu + \"%s\"", digits[0], digits[1], run, digits + 1 + run);
}

/* The last arguments of string(), line() and grid(). */
static void add_letters(struct script *script, const struct word_item *word)
{
    add(script, ", ");
    add_quoted(script, word->alphabet);
    if (word->mark_count > 0) {
        add(script, ", once=");
        add_quoted(script, word->alphabet + word->letter_count);
    }
    if (word_required_count(word) > word->mark_count) {
        add(script, ", at_least=");
        add_quoted(script, word->required + word->mark_count);
    }
    add_flags(script, word->flags);
    add(script, ")");
}

static void add_word(struct script *script, const struct item *item)
{
    const struct word_item *word = &item->word;
    if (word->role == WORD_BIGINT) {
        add(script, "big_integer(");
        add_big_integer(script, word->least);
        add(script, ", ");
        add_big_integer(script, word->most);
        add(script, ")");
        return;
    }
    /* A string in a join cannot be empty. */
    const bool needs_floor = (item->joins_previous || item->joins_next) && !expression_is_constant(item->low);
    add(script, "%s(%s", word->role == WORD_LINE ? "line" : "string", needs_floor ? "max(1, " : "");
    add_expression(script, item->low, 0);
    add(script, "%s, ", needs_floor ? ")" : "");
    add_expression(script, item->high, 0);
    add_letters(script, word);
}

static void write_terms(struct script *script, const struct item *item)
{
    for (int i = 0; i < script->format->total_count; i++)
        if (name_of(script->format, item)->adds_to_totals >> i & 1)
            write_term(script, item, i);
}

static const char *comparison_of(unsigned flags)
{
    if (flags & FLAG_SORTED)
        return flags & FLAG_DISTINCT ? "lt, \"the elements rise\"" : "le, \"the elements never fall\"";
    return flags & FLAG_DISTINCT ? "gt, \"the elements fall\"" : "ge, \"the elements never rise\"";
}

/* The rules of a number or a word that has been read into `variable`. */
static void write_rules(struct script *script, const struct item *item, const char *variable)
{
    static const char *const uses[] = {
        [POOL_ADD] = "add_to_pool", [POOL_PICK] = "pick_from_pool", [POOL_TAKE] = "take_from_pool"};
    const unsigned flags = number_flags(item);
    if (flags & FLAG_PRIME) {
        start_line(script, "");
        add(script, "require(is_prime(%s), \"the number is a prime\")", variable);
    }
    if (item->series) {
        start_line(script, "");
        add(script, "add_to_column(column_%zu, %s", item->series->id + 1, variable);
        add(script, "%s%s)", flags & FLAGS_OF_ORDER ? ", " : "",
            flags & FLAGS_OF_ORDER ? comparison_of(flags) : "");
    }
    if (item->pool) {
        start_line(script, uses[item->pool_use]);
        add(script, "(pool_%zu, %s%s)", item->pool->id + 1, variable,
            flags & FLAG_DISTINCT ? ", distinct=True" : "");
    }
}

/* A number or a word. The name of a word stands for its length. */
static void write_value(struct script *script, const struct item *item, bool is_zero_on_diagonal)
{
    const char *variable = variable_of(script, item->name);
    start_line(script, "");
    if (item->name != NO_NAME || item->series || item->pool || number_flags(item))
        add(script, "%s = ", variable);
    if (is_zero_on_diagonal) {
        add_number(script, item, true);
        add(script, " if row == column else ");
    }
    if (item->kind == ITEM_NUMBER)
        add_number(script, item, false);
    else
        add_word(script, item);
    write_rules(script, item, variable);
    if (item->kind == ITEM_WORD && item->name != NO_NAME) {
        start_line(script, variable);
        add(script, " = len(%s)", variable);
    }
    write_terms(script, item);
}

/* What yields the position of each element. */
static void add_positions(struct script *script, const struct item *item)
{
    const struct sequence_item *sequence = &item->sequence;
    if (sequence->vertices) {
        const bool is_tree = sequence->shape == SHAPE_TREE;
        add(script, "%s(", is_tree ? "tree" : "graph");
        add_expression(script, sequence->vertices, 0);
        if (!is_tree) {
            add(script, ", ");
            add_expression(script, item->low, 0);
        }
        add_flags(script, is_tree ? sequence->flags & ~(unsigned)GRAPH_TREE : sequence->flags);
    } else if (!item_is_open(item)) {
        add(script, "repeat(");
        add_expression(script, item->low, 0);
    } else if (sequence->terminator) {
        add(script, "until_line(");
        add_quoted(script, sequence->terminator_text + 1);
        add(script, ", ");
        add_bounds(script, item);
    } else {
        add(script, "%s(", item_is_row(item) ? "until_end_of_line" : "until_end_of_input");
        add_bounds(script, item);
    }
    add(script, ")");
}

/* The last arguments of neighbours(). */
static void add_order(struct script *script, const struct sequence_item *array)
{
    add(script, ", %s", comparison_of(array->flags));
    if (array->body->kind == ITEM_NUMBER)
        add(script, ", as_number)");
    else
        add(script, ", %s)", array->body->word.role == WORD_BIGINT ? "as_big_integer" : "str");
}

/* The positions may go through a function that checks each element once the loop's body has read it. */
static void add_checked_positions(struct script *script, const struct item *item)
{
    const unsigned flags = item->sequence.flags;
    if (flags & FLAGS_OF_POINTS) {
        add(script, "%s(", flags & FLAG_CONVEX ? "convex_polygon" : "no_three_in_line");
        add_positions(script, item);
        add(script, ")");
    } else if (flags & FLAGS_OF_ORDER) {
        add(script, "neighbours(");
        add_positions(script, item);
        add_order(script, &item->sequence);
    } else if (flags & (FLAG_DISTINCT | FLAG_SYMMETRIC)) {
        add(script, "%s(", flags & FLAG_DISTINCT ? "distinct_elements" : "symmetric_rows");
        add_positions(script, item);
        add(script, ")");
    } else if (flags & FLAG_ADJACENT_DIFFER) {
        add(script, "neighbours(");
        add_positions(script, item);
        add(script, ", ne, \"neighbours differ\", str)");
    } else {
        add_positions(script, item);
    }
}

static void start_loop(struct script *script, const char *variable, const struct item *item)
{
    start_line(script, "for ");
    add(script, "%s in ", variable);
    add_checked_positions(script, item);
    add(script, ":");
    script->depth++;
}

static void write_grid(struct script *script, const struct item *grid)
{
    start_line(script, "grid(");
    add_expression(script, grid->low, 0);
    add(script, ", ");
    add_expression(script, grid->sequence.body->low, 0);
    add_letters(script, &grid->sequence.body->word);
}

static void write_matrix_with_zeros(struct script *script, const struct item *matrix)
{
    const struct item *row = matrix->sequence.body;
    start_loop(script, "row", matrix);
    start_loop(script, "column", row);
    write_value(script, row->sequence.body, true);
    write_block(script, row->sequence.body->next);
    script->depth--;
    write_block(script, row->next);
    script->depth--;
}

/* Whether it has one value for the whole array, which can be worked out even if the array is empty. */
static bool is_plain_bound(const struct expression *bound, const struct sequence_item *array)
{
    return expression_is_constant(bound) || (bound->operation == OP_NAME && bound->name != array->index);
}

static bool is_line_of_integers(const struct item *item)
{
    const struct sequence_item *array = &item->sequence;
    const struct item *element = array->body;
    const bool ends_line = item->next && item->next->kind == ITEM_NEWLINE;
    if (array->shape != SHAPE_ARRAY || array->flags || item_is_open(item) || !ends_line)
        return false;
    if (element->series || element->pool || number_flags(element))
        return false;
    return element->kind == ITEM_NUMBER && !element->next && element->name == NO_NAME && !element->digits &&
           !element->number.width && is_plain_bound(element->low, array) &&
           is_plain_bound(element->high, array);
}

static void write_elements(struct script *script, const struct item *item)
{
    const struct sequence_item *sequence = &item->sequence;
    if (sequence->shape == SHAPE_GRID) {
        write_grid(script, item);
    } else if (sequence->flags & FLAG_ZERO_DIAGONAL) {
        write_matrix_with_zeros(script, item);
    } else if (is_line_of_integers(item)) {
        start_line(script, "integers(");
        add_expression(script, item->low, 0);
        add(script, ", ");
        add_bounds(script, sequence->body);
        add(script, ")");
    } else {
        start_loop(script, sequence->vertices ? "edge" : variable_of(script, sequence->index), item);
        write_block(script, sequence->body);
        script->depth--;
    }
}

static void write_summaries(struct script *script, const struct value_series *series)
{
    static const char *const functions[] = {
        [SUMMARY_MIN] = "min", [SUMMARY_MAX] = "max", [SUMMARY_SUM] = "sum"};
    for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
        if (!series->summaries[kind])
            continue;
        start_line(script, variable_of(script, series->summaries[kind]->name));
        add(script, " = %s(column_%zu%s)", functions[kind], series->id + 1,
            kind == SUMMARY_SUM ? "" : ", default=0");
        write_terms(script, series->summaries[kind]);
    }
}

static void write_sequence(struct script *script, const struct item *item)
{
    for (const struct value_series *series = item->sequence.series; series; series = series->next) {
        start_line(script, "");
        add(script, "column_%zu: list[int] = []", series->id + 1);
    }
    for (const struct pool *pool = item->sequence.pools; pool; pool = pool->next) {
        start_line(script, "");
        add(script, "pool_%zu: Counter[Any] = Counter()", pool->id + 1);
    }
    write_elements(script, item);
    for (const struct value_series *series = item->sequence.series; series; series = series->next)
        write_summaries(script, series);
}

static void write_either(struct script *script, const struct either_item *either)
{
    const size_t first = script->branches + 1;
    script->branches += either->branch_count;
    for (size_t i = 0; i < either->branch_count; i++) {
        start_line(script, "def ");
        add(script, "branch_%zu() -> None:", first + i);
        const size_t start = script->code->len;
        script->depth++;
        write_block(script, either->branches[i]);
        if (script->code->len == start)
            start_line(script, "pass");
        script->depth--;
    }
    start_line(script, "either(");
    for (size_t i = 0; i < either->branch_count; i++)
        add(script, "%sbranch_%zu", i > 0 ? ", " : "", first + either->reading_order[i]);
    add(script, ")");
}

static void write_item(struct script *script, const struct item *item)
{
    if (item->joins_previous)
        start_line(script, "no_space()");
    switch (item->kind) {
    case ITEM_NUMBER:
    case ITEM_WORD:
        if (!item_is_vertex(item))
            write_value(script, item, false);
        else if (item_is_vertex(item->next))
            start_line(script, "edge()"); /* it reads both ends */
        break;
    case ITEM_LITERAL:
        start_line(script, "literal(");
        add_quoted(script, item->literal.text);
        add(script, ")");
        break;
    case ITEM_NEWLINE:
        start_line(script, "end_line()");
        break;
    case ITEM_SEQUENCE:
        write_sequence(script, item);
        break;
    case ITEM_EITHER:
        write_either(script, &item->either);
        break;
    case ITEM_TOTAL:
        if (!holds_from_start(script, &item->total))
            write_limit(script, &item->total);
        break;
    case ITEM_REQUIRE:
        start_line(script, "require(");
        add_expression(script, item->requirement, 0);
        add(script, ", ");
        add_quoted(script, item->requirement->text);
        add(script, ")");
        break;
    }
}

static void write_block(struct script *script, const struct item *block)
{
    for (const struct item *item = block; item; item = item->next)
        write_item(script, item);
}

void validator_add_statements(GString *code, const struct format *format, const GPtrArray *variables)
{
    struct script script = {.code = code, .format = format, .variables = variables, .depth = 1};
    for (int i = 0; i < format->total_count; i++)
        if (holds_from_start(&script, format->totals[i].item))
            write_limit(&script, format->totals[i].item);
    write_block(&script, format->items);
}
