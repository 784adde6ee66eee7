#include "harness/inputs/statement/term.h"

#include <inttypes.h>
#include <math.h>

enum { LEVEL_SUM, LEVEL_PRODUCT, LEVEL_POWER, LEVEL_ATOM, DEEPEST = 30 };

struct term_reader {
    struct term_context *context;
    const char *at;
    size_t reading, readings;
    int depth;
    bool is_in_bars;
};

static bool read_sum(struct term_reader *reader, struct term *term);

static bool is_small_integer(long double value)
{
    return fabsl(value) <= 9e18L && value == floorl(value);
}

bool expression_number(const char *expression, int64_t *value)
{
    if (!pattern_finds("^-?\\d+(e\\d+)?$", expression) || !is_small_integer(strtold(expression, NULL)))
        return false;
    *value = (int64_t)strtold(expression, NULL);
    return true;
}

const char *expression_plus(const char *expression, int64_t amount)
{
    int64_t value;
    if (expression_number(expression, &value))
        return draft_number(value + amount);
    struct capture found;
    if (pattern_find("^(.*) ([-+]) (\\d{1,9})$", expression, &found)) {
        expression = found.group[1];
        amount += g_ascii_strtoll(found.group[3], NULL, 10) * (*found.group[2] == '-' ? -1 : 1);
    }
    return amount == 0 ? expression
                       : draft_text("%s %c %" PRId64, expression, amount < 0 ? '-' : '+', ABS(amount));
}

bool term_add_uses(struct term *term, const struct term *other)
{
    if (term->use_count + other->use_count > MOST_USES)
        return false;
    for (size_t i = 0; i < other->use_count; i++)
        term->uses[term->use_count++] = other->uses[i];
    if (!term->inside || part_is_within(other->inside, term->inside))
        term->inside = other->inside;
    return true;
}

bool term_is_known_at(const struct term *term, const struct part *place)
{
    for (size_t i = 0; i < term->use_count; i++)
        if (!part_is_known_at(term->uses[i], place))
            return false;
    return !term->inside || part_is_within(place, term->inside);
}

static bool takes(struct term_reader *reader, char sign)
{
    reader->at += strspn(reader->at, " ");
    const bool is_there = *reader->at == sign;
    reader->at += is_there;
    return is_there;
}

/* Arithmetic */

/* Makes it an expression, and no longer a mere field. */
static void respell(struct term *term, const char *text, int level)
{
    term->text = text;
    term->level = level;
    term->field = NULL;
    term->magnitude = NULL;
    term->summand = NULL;
    if (!term->is_constant || !is_small_integer(term->value))
        return;
    const char *number = draft_number((int64_t)term->value);
    if (strlen(number) <= MAX(strlen(text), 6) || strchr(text, '.')) {
        term->text = number;
        term->level = term->value < 0 ? LEVEL_SUM : LEVEL_ATOM;
    }
}

static const char *operand(const struct term *term, int level)
{
    return term->level >= level ? term->text : draft_text("(%s)", term->text);
}

static long double work_out(long double a, char sign, long double b)
{
    switch (sign) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return floorl(a / b);
    case '%':
        return fmodl(a, b);
    default:
        return b < 0 ? powl(a, b) : roundl(powl(a, b));
    }
}

static bool combine(struct term *left, char sign, const struct term *right)
{
    const int level = strchr("+-", sign) ? LEVEL_SUM : sign == '^' ? LEVEL_POWER : LEVEL_PRODUCT;
    const char *text = sign == '^'
                           ? draft_text("%s^%s", operand(left, LEVEL_ATOM), operand(right, LEVEL_ATOM))
                           : draft_text("%s %c %s", operand(left, level), sign, operand(right, level + 1));
    left->is_constant &= right->is_constant;
    left->value = left->is_constant ? work_out(left->value, sign, right->value) : 0;
    const bool stays_below =
        sign == '%' ? !left->is_rounded && !right->is_rounded : !right->is_rounded || strchr("+*", sign);
    left->is_rounded |= right->is_rounded || sign == '/';
    respell(left, text, level);
    return stays_below && term_add_uses(left, right);
}

/* Names */

/* Notes what each index runs over. Two that run over the same rows compare one row with another, and one
 * that comes twice picks a diagonal; no bound can say either. */
static bool bind_indices(struct term_context *context, const struct symbol *symbol, const struct part *field)
{
    const struct symbol own = field_symbol(field);
    struct part *sequence = part_sequence(field);
    for (size_t i = symbol->count; i-- > 0 && sequence;) {
        const char *index = symbol->subscripts[i];
        if (i < own.count && !subscript_is_span(own.subscripts[i]))
            continue;
        if (subscript_is_index(index)) {
            if (index[1] || !g_ascii_islower(*index) || (i > 0 && symbol->subscripts[i - 1] == index))
                return false;
            for (size_t other = 0; other < COUNT(context->indices); other++)
                if (context->indices[other].sequence == sequence && other != (size_t)(*index - 'a'))
                    return false;
            context->indices[*index - 'a'] = (struct running_index){
                sequence, i < own.count ? g_ascii_strtoll(own.subscripts[i], NULL, 10) : 1};
        }
        sequence = part_sequence(sequence);
    }
    return true;
}

static bool read_index(struct term_reader *reader, const struct symbol *symbol, struct term *term)
{
    if (symbol->count > 0 || symbol->base[1] || !g_ascii_islower(*symbol->base))
        return false;
    const struct running_index *index = &reader->context->indices[*symbol->base - 'a'];
    if (!index->sequence)
        return false;
    if (!index->sequence->index)
        index->sequence->index = symbol->base;
    *term = (struct term){.text = expression_plus(index->sequence->index, index->first - 1),
                          .level = index->first == 1 ? LEVEL_ATOM : LEVEL_SUM,
                          .inside = index->sequence};
    return true;
}

/* The field that the symbol stands for in this reading; or NULL. */
static struct part *choose_field(struct term_reader *reader, const struct symbol *symbol)
{
    g_autoptr(GPtrArray) fields = fields_named(reader->context->scope, symbol);
    if (fields->len == 0 || (fields->len > 1 && reader->readings > 1 && fields->len != reader->readings))
        return NULL;
    reader->readings = MAX(reader->readings, fields->len);
    return part_at(fields, MIN(reader->reading, fields->len - 1));
}

static struct term term_of(struct part *field)
{
    return (struct term){
        .text = field->name, .level = LEVEL_ATOM, .field = field, .uses = {field}, .use_count = 1};
}

/* Letters that are no name together are a product, as HW is. */
static bool read_name(struct term_reader *reader, struct term *term)
{
    struct capture found;
    struct symbol symbol;
    const char *start = reader->at;
    if (!pattern_take("[A-Za-z]+'*(?:\\[" SUBSCRIPT "\\])?", &reader->at, &found) ||
        !symbol_parse(found.group[0], &symbol))
        return false;
    struct part *field = choose_field(reader, &symbol);
    if (!field && g_ascii_isalpha(symbol.base[1])) {
        reader->at = start + 1;
        symbol = (struct symbol){.base = string_between(start, reader->at)};
        field = choose_field(reader, &symbol);
    }
    if (!field)
        return read_index(reader, &symbol, term);
    *term = term_of(field);
    return !field_is_word(field) && !symbol_is_letter_of(&symbol, field) &&
           bind_indices(reader->context, &symbol, field);
}

/* A word whose length is given has no name for it. */
static bool read_length(struct term_reader *reader, struct term *term)
{
    struct capture found;
    struct symbol symbol;
    if (!pattern_find("^([^|]*)\\|", reader->at, &found) || !symbol_parse(found.group[1], &symbol))
        return false;
    struct part *word = choose_field(reader, &symbol);
    if (!word || !field_is_word(word) || !bind_indices(reader->context, &symbol, word))
        return false;
    reader->at = found.rest;
    *term = term_of(word);
    if (part_is_counted(word))
        respell(term, word->low, strchr(word->low, ' ') ? LEVEL_SUM : LEVEL_ATOM);
    return true;
}

static bool read_bars(struct term_reader *reader, struct term *term)
{
    if (read_length(reader, term))
        return true;
    reader->is_in_bars = true;
    if (!read_sum(reader, term) || !takes(reader, '|') || term->is_rounded)
        return false;
    reader->is_in_bars = false;
    struct part *field = term->field;
    term->value = fabsl(term->value);
    respell(term, draft_text("abs(%s)", term->text), LEVEL_ATOM);
    term->magnitude = field;
    return true;
}

/* Functions */

/* total() is the sum over the whole input, and has no value. sum() is that of one array or one column. */
static bool make_sum(struct term *term, bool is_total)
{
    struct part *field = term->field;
    struct part *sequence = term->use_count > 0 ? part_sequence(term->uses[0]) : NULL;
    if (!sequence || term->is_rounded)
        return false;
    const char *summand = term->text;
    const bool is_of_array = sequence->kind == PART_ARRAY && !is_total;
    const bool is_of_matrix = field && is_of_array && field_symbol(field).count > 1;
    *term = (struct term){
        .text = draft_text(field && !is_total && !is_of_matrix ? "sum(%s)" : "total(%s)", summand),
        .level = LEVEL_ATOM,
        .summand = is_of_array && !is_of_matrix ? NULL : summand,
        .uses = {sequence},
        .use_count = 1};
    return true;
}

static bool read_call(struct term_reader *reader, const char *function, struct term *term)
{
    if (!read_sum(reader, term))
        return false;
    if (g_str_equal(function, "sum") || g_str_equal(function, "total"))
        return takes(reader, ')') && make_sum(term, *function == 't');
    if (g_str_equal(function, "floor")) {
        term->is_rounded = term->is_rounded && strchr(term->text, '/') != strrchr(term->text, '/');
        return takes(reader, ')');
    }
    struct term next;
    size_t arguments = 1;
    for (; takes(reader, ','); arguments++) {
        if (!read_sum(reader, &next) || !term_add_uses(term, &next))
            return false;
        term->is_constant = false;
        term->is_rounded |= next.is_rounded;
        respell(term, draft_text("%s(%s, %s)", function, term->text, next.text), LEVEL_ATOM);
    }
    return arguments > 1 && takes(reader, ')');
}

static bool read_atom(struct term_reader *reader, struct term *term)
{
    struct capture found;
    if (takes(reader, '('))
        return read_sum(reader, term) && takes(reader, ')');
    if (takes(reader, '|'))
        return read_bars(reader, term);
    if (pattern_take("(min|max|gcd|floor|sum|total)\\(", &reader->at, &found))
        return read_call(reader, found.group[1], term);
    if (!pattern_take("[0-9]+(\\.[0-9]+|e[0-9]+)?", &reader->at, &found))
        return read_name(reader, term);
    *term = (struct term){.is_constant = true, .value = strtold(found.group[0], NULL)};
    respell(term, found.group[0], LEVEL_ATOM);
    return true;
}

static bool read_power(struct term_reader *reader, struct term *term)
{
    struct term exponent;
    if (!read_atom(reader, term))
        return false;
    return !takes(reader, '^') || (read_atom(reader, &exponent) && combine(term, '^', &exponent));
}

static bool read_product(struct term_reader *reader, struct term *term)
{
    if (!read_power(reader, term))
        return false;
    for (struct term factor;;) {
        char sign = '*';
        if (takes(reader, '/') || takes(reader, '%'))
            sign = reader->at[-1];
        const bool is_written = sign != '*' || takes(reader, '*');
        const char next = *reader->at;
        if (!is_written && !g_ascii_isalpha(next) && next != '(' && (next != '|' || reader->is_in_bars))
            return true;
        if (!read_power(reader, &factor) || !combine(term, sign, &factor))
            return false;
    }
}

static bool read_sum(struct term_reader *reader, struct term *term)
{
    const bool is_negated = takes(reader, '-');
    if (++reader->depth > DEEPEST || !read_product(reader, term) || (is_negated && term->is_rounded))
        return false;
    if (is_negated) {
        term->value = -term->value;
        respell(term, draft_text("-%s", operand(term, LEVEL_POWER)), LEVEL_SUM);
    }
    for (struct term next; *reader->at == '+' || *reader->at == '-';) {
        const char sign = *reader->at++;
        if (!read_product(reader, &next) || !combine(term, sign, &next))
            return false;
    }
    reader->depth--;
    return true;
}

bool term_read(struct term_context *context, const char *text, size_t reading, struct term *term)
{
    struct term_reader reader = {.context = context, .at = text, .reading = reading, .readings = 1};
    if (!read_sum(&reader, term) || *reader.at)
        return false;
    term->readings = reader.readings;
    term->reading = reading;
    return true;
}
