#include "harness/judge/problem/constants.h"

#include <glib.h>
#include <string.h>

static const wide_int too_large = (wide_int)1 << 63;

static void add(struct constants *constants, wide_int value)
{
    size_t at = 0;
    while (at < constants->count && constants->items[at] < value)
        at++;
    const bool is_known = at < constants->count && constants->items[at] == value;
    if (is_known || value < 3 || value >= too_large || constants->count == MAX_CONSTANTS)
        return;
    memmove(constants->items + at + 1, constants->items + at, (constants->count++ - at) * sizeof(int64_t));
    constants->items[at] = (int64_t)value;
}

static bool is_word_part(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '.';
}

static wide_int power_of(wide_int base, wide_int exponent)
{
    wide_int power = 1;
    for (int i = 0; i < MIN(exponent, 64); i++)
        power = MIN(power * base, too_large);
    return power;
}

/* Digits may be grouped, as in 1_000 and 1'000. Returns how many it has taken. */
static int take_digits(const char **at, int base, wide_int *value)
{
    for (int digits = 0;; ++*at) {
        const int digit = g_ascii_xdigit_value(**at);
        if (digit >= 0 && digit < base) {
            *value = MIN(*value * base + digit, too_large);
            digits++;
        } else if ((**at != '_' && **at != '\'') || !g_ascii_isdigit((*at)[1])) {
            return digits;
        }
    }
}

/* It starts at a digit, and takes any suffix too. A fraction is rounded down. */
static wide_int take_literal(const char **at)
{
    const bool is_hexadecimal = g_ascii_strncasecmp(*at, "0x", 2) == 0;
    wide_int value = 0;
    wide_int exponent = 0;
    *at += is_hexadecimal ? 2 : 0;
    take_digits(at, is_hexadecimal ? 16 : 10, &value);
    const bool has_point = **at == '.' && (*at)[1] != '.';
    *at += has_point;
    const int places = has_point ? take_digits(at, 10, &value) : 0;
    if (g_ascii_tolower(**at) == 'e') {
        const bool is_negative = (*at)[1] == '-';
        *at += is_negative || (*at)[1] == '+' ? 2 : 1;
        take_digits(at, 10, &exponent);
        value = is_negative ? 0 : value;
    }
    while (g_ascii_isalnum(**at) || **at == '_')
        ++*at;
    if (value == too_large)
        return value;
    value = exponent >= places ? value * power_of(10, exponent - places)
                               : value / power_of(10, places - exponent);
    return MIN(value, too_large);
}

/* Moves to the literal after the operator, if both are there. */
static bool take_operator(const char **at, const char *operator)
{
    const char *next = *at + strspn(*at, " )");
    if (!g_str_has_prefix(next, operator))
        return false;
    next += strlen(operator);
    next += strspn(next, " (");
    if (g_ascii_isdigit(*next))
        *at = next;
    return *at == next;
}

static wide_int take_power(const char **at)
{
    const wide_int base = take_literal(at);
    if (take_operator(at, "**"))
        return power_of(base, take_literal(at));
    const wide_int factor = take_operator(at, "<<") ? power_of(2, take_literal(at)) : 1;
    return MIN(base * factor, too_large);
}

static wide_int take_product(const char **at)
{
    wide_int product = take_power(at);
    while (take_operator(at, "*")) {
        const wide_int factor = take_power(at);
        product = MIN(product * factor, too_large);
    }
    return product;
}

/* Both ends of 200000 + 5 matter. */
static void take_sum(struct constants *constants, const char **at)
{
    const wide_int first = take_product(at);
    add(constants, first);
    if (take_operator(at, "+"))
        add(constants, first + take_product(at));
    else if (take_operator(at, "-"))
        add(constants, first - take_product(at));
}

/* It starts at any quotation mark, so what lies between two strings may pass for a third. */
static void add_phrase(struct constants *constants, const char *mark)
{
    const size_t length = strspn(mark + 1, G_CSET_a_2_z G_CSET_A_2_Z " ");
    if (length < 2 || length > LONGEST_PHRASE || mark[length + 1] != *mark || mark[1] == ' ' ||
        constants->phrase_count == MAX_PHRASES)
        return;
    char *phrase = constants->phrases[constants->phrase_count];
    g_strlcpy(phrase, mark + 1, length + 1);
    size_t first = 0;
    while (!g_str_equal(constants->phrases[first], phrase))
        first++;
    constants->phrase_count += first == constants->phrase_count;
}

void constants_scan(struct constants *constants, const char *source)
{
    for (const char *at = source; *at;) {
        const bool ends_range = at - source >= 2 && at[-1] == '.' && at[-2] == '.'; /* as in 0..100 */
        if (*at == '"' || *at == '\'')
            add_phrase(constants, at);
        if (g_ascii_isdigit(*at) && (at == source || !is_word_part(at[-1]) || ends_range))
            take_sum(constants, &at);
        else
            at++;
    }
}
