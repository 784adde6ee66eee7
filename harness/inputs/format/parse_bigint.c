/* Reads bigint(low, high), which is a word of digits. Its bounds are constants of any length:
 *
 *   bound = ["-"] (number | number "^" number) [("+" | "-") number] */
#include "harness/inputs/format/parser.h"

enum { MOST_DIGITS = 10 * 1000 * 1000, MOST_DIGITS_OF_POWER = 5000 };

/* While a bound is worked out, its digits are in reverse order, so that it grows at its end. Returns false
 * if the result is negative. */
static bool multiply_and_add(GString *digits, int64_t factor, int64_t addend)
{
    wide_int carry = addend;
    for (size_t i = 0; i < digits->len || carry > 0; i++) {
        if (i == digits->len)
            g_string_append_c(digits, '0');
        carry += (wide_int)(digits->str[i] - '0') * factor;
        const int digit = (int)((carry % 10 + 10) % 10);
        digits->str[i] = (char)('0' + digit);
        carry = (carry - digit) / 10;
    }
    return carry == 0;
}

static bool append_zeros(struct parser *parser, struct position position, GString *digits, int64_t count)
{
    if (count > MOST_DIGITS)
        return parser_fail(parser, position, "a bigint may have %d digits at most", MOST_DIGITS);
    g_autofree char *zeros = g_strnfill((size_t)count, '0');
    g_string_prepend(digits, zeros);
    return true;
}

/* Digits, and perhaps an exponent, as in 1e1000. */
static bool parse_plain(struct parser *parser, GString *digits)
{
    const struct token *token = parser_peek(parser, 0);
    g_autofree char *text = g_strndup(token->start, token->length);
    const size_t length = strspn(text, "0123456789");
    guint64 exponent = 0;
    const bool has_exponent =
        g_ascii_tolower(text[length]) == 'e' &&
        g_ascii_string_to_unsigned(text + length + 1, 10, 0, INT64_MAX, &exponent, NULL);
    if (token->kind != TOKEN_NUMBER || (text[length] && !has_exponent))
        return parser_unexpected(parser, "a constant, such as 1e1000 or 2^64 - 1");
    text[length] = '\0';
    g_string_assign(digits, g_strreverse(text));
    parser->at++;
    return append_zeros(parser, token->position, digits, (int64_t)exponent);
}

static bool parse_power(struct parser *parser, GString *digits)
{
    const struct position position = parser_peek(parser, 0)->position;
    int64_t base, exponent;
    if (!parse_integer_token(parser, &base) || !parser_expect(parser, "^") ||
        !parse_integer_token(parser, &exponent))
        return false;
    g_string_assign(digits, "1");
    if (base == 10)
        return append_zeros(parser, position, digits, exponent);
    if (base < 2)
        return parser_fail(parser, position, "the base of this power must be 2 or more");
    while (exponent > 0) {
        int64_t factor = 1;
        for (; exponent > 0 && factor <= INT64_MAX / base; exponent--)
            factor *= base;
        multiply_and_add(digits, factor, 0);
        if (digits->len > MOST_DIGITS_OF_POWER)
            return parser_fail(parser, position, "only a power of 10 may have more than %d digits",
                               MOST_DIGITS_OF_POWER);
    }
    return true;
}

static bool parse_bound(struct parser *parser, const char **bound)
{
    const struct position position = parser_peek(parser, 0)->position;
    g_autoptr(GString) digits = g_string_new(NULL);
    const bool is_negative = parser_accept(parser, "-");
    const bool is_read =
        parser_sees(parser, 1, "^") ? parse_power(parser, digits) : parse_plain(parser, digits);
    if (!is_read)
        return false;
    const bool subtracts = parser_accept(parser, "-");
    if (subtracts || parser_accept(parser, "+")) {
        int64_t offset = 0;
        if (!parse_integer_token(parser, &offset))
            return false;
        if (!multiply_and_add(digits, 1, subtracts != is_negative ? -offset : offset))
            return parser_fail(parser, position, "write this bound as one number");
    }
    while (digits->len > 1 && digits->str[digits->len - 1] == '0')
        g_string_truncate(digits, digits->len - 1);
    if (is_negative && !g_str_equal(digits->str, "0"))
        g_string_append_c(digits, '-');
    *bound = format_keep(parser->format, g_strreverse(g_strdup(digits->str)));
    return true;
}

/* The lengths that numbers of this sign can have, with that sign; {INT64_MAX, 0} if there are none. */
static struct range lengths_of(const struct word_item *word, bool is_negative)
{
    const struct magnitudes bounds = bigint_magnitudes(word, is_negative);
    if (!bounds.most)
        return (struct range){INT64_MAX, 0};
    const struct range digits = {(int64_t)strlen(bounds.least), (int64_t)strlen(bounds.most)};
    if (digits.low > digits.high || (digits.low == digits.high && strcmp(bounds.least, bounds.most) > 0))
        return (struct range){INT64_MAX, 0};
    return (struct range){digits.low + is_negative, digits.high + is_negative};
}

bool parse_bigint(struct parser *parser, struct item *item)
{
    struct word_item *word = &item->word;
    *word = (struct word_item){.role = WORD_BIGINT, .alphabet = "0123456789", .letter_count = 10};
    if (!parse_bound(parser, &word->least) || !parser_expect(parser, ",") ||
        !parse_bound(parser, &word->most))
        return false;
    if (*word->least == '-') {
        word->alphabet = "0123456789-";
        word->letter_count++;
    }
    const struct range above = lengths_of(word, false);
    const struct range below = lengths_of(word, true);
    const struct range length = {MIN(above.low, below.low), MAX(above.high, below.high)};
    if (length.low > length.high)
        return parser_fail(parser, item->position, "no input can satisfy this: the range is empty");
    item->is_dimension = length.low < length.high;
    item->low = parser_constant(parser, length.low);
    item->high = item->is_dimension ? parser_constant(parser, length.high) : item->low;
    return true;
}
