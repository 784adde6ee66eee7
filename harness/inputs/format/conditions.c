/* The value's neighbours are tried first, which settles parity, coprimality and inequality. Then each
 * comparison proposes values: where its two sides cross, and where a remainder in it would be right. */
#include "harness/inputs/format/conditions.h"

#include "harness/base/primes.h"

enum { NEIGHBOURS = 8 };

struct value_search {
    const struct format *format;
    const struct item *item;
    int64_t *names;
    struct range range;
    int64_t wish;
    bool is_found;
    int64_t best;
};

bool conditions_hold(const struct format *format, const struct item *item, int64_t *names, int64_t value)
{
    for (const struct condition *condition = name_of(format, item)->conditions; condition;
         condition = condition->next) {
        bool holds;
        struct error ignored;
        names[item->name] = value;
        if (!expression_decide(condition->expression, names, &holds, &ignored) || !holds)
            return false;
    }
    return !(number_flags(item) & FLAG_PRIME) || is_prime(value);
}

static wide_int distance(wide_int a, wide_int b)
{
    return a < b ? b - a : a - b;
}

static void consider(struct value_search *search, wide_int value)
{
    if (value < search->range.low || value > search->range.high)
        return;
    if (search->is_found && distance(value, search->wish) >= distance(search->best, search->wish))
        return;
    if (conditions_hold(search->format, search->item, search->names, (int64_t)value)) {
        search->is_found = true;
        search->best = (int64_t)value;
    }
}

static void consider_around(struct value_search *search, wide_int centre)
{
    consider(search, centre);
    const int reach = number_flags(search->item) & FLAG_PRIME ? WIDEST_PRIME_GAP : NEIGHBOURS;
    for (int step = 1; step <= NEIGHBOURS || (step <= reach && !search->is_found); step++) {
        consider(search, centre - step);
        consider(search, centre + step);
    }
}

/* An expression's value if the number were `value`, or 0 if it has none. */
static wide_int value_at(struct value_search *search, const struct expression *expression, int digits,
                         int64_t value)
{
    wide_int result;
    struct error ignored;
    search->names[search->item->name] = value;
    return expression_evaluate_wide(expression, search->names, digits, &result, &ignored) ? result : 0;
}

/* -1, 0 or 1, as the left side is below, at or above the right. */
static int order_at(struct value_search *search, const struct expression *comparison, int64_t value)
{
    const wide_int left = value_at(search, comparison->left, comparison->digits, value);
    const wide_int right = value_at(search, comparison->right, comparison->digits, value);
    return (left > right) - (left < right);
}

/* Bisects for where the order of the sides changes, between the wish and `far`. */
static void consider_crossing(struct value_search *search, const struct expression *comparison, int64_t far)
{
    int64_t near = search->wish;
    const int order = order_at(search, comparison, near);
    if (order_at(search, comparison, far) == order)
        return;
    while (distance(near, far) > 1) {
        const int64_t middle = (int64_t)(((wide_int)near + far) / 2);
        if (order_at(search, comparison, middle) == order)
            near = middle;
        else
            far = middle;
    }
    consider_around(search, far);
}

/* For `a % m == wanted`: shifts the number by what the remainder lacks, or makes it a divisor of a. */
static void consider_remainder(struct value_search *search, const struct expression *modulo,
                               const struct expression *wanted)
{
    if (modulo->operation != OP_MODULO)
        return;
    const int digits = search->item->digits;
    const wide_int modulus = value_at(search, modulo->right, digits, search->wish);
    const wide_int target = value_at(search, wanted, digits, search->wish);
    if (expression_mentions(modulo->right, search->item->name)) {
        const wide_int dividend = value_at(search, modulo->left, digits, search->wish);
        consider(search, greatest_common_divisor(dividend - target, search->wish));
    } else if (modulus > 0 && modulus <= INT64_MAX) {
        const wide_int lack = (target - value_at(search, modulo, digits, search->wish)) % modulus;
        for (int laps = -1; laps <= 1; laps++) {
            consider(search, search->wish + lack + laps * modulus);
            consider(search, search->wish - lack + laps * modulus);
        }
    }
}

static void consider_comparisons(struct value_search *search, const struct expression *condition)
{
    if (!expression_mentions(condition, search->item->name))
        return;
    if (!expression_is_comparison(condition)) {
        consider_comparisons(search, condition->left);
        consider_comparisons(search, condition->right);
        return;
    }
    consider_remainder(search, condition->left, condition->right);
    consider_remainder(search, condition->right, condition->left);
    consider_crossing(search, condition, search->range.low);
    consider_crossing(search, condition, search->range.high);
    consider_crossing(search, condition, range_clamp(search->range, 0)); /* for squares, and abs */
}

/* For a condition that holds only near another number, such as abs(x - y) <= 100. */
static void consider_other_names(struct value_search *search, const struct expression *expression)
{
    if (!expression)
        return;
    if (expression->operation == OP_NAME && expression->name != search->item->name)
        consider(search, search->names[expression->name]);
    consider_other_names(search, expression->left);
    consider_other_names(search, expression->right);
}

bool conditions_meet(const struct format *format, const struct item *item, int64_t *names, struct range range,
                     int64_t *value)
{
    if (conditions_hold(format, item, names, *value))
        return true;
    struct value_search search = {
        .format = format, .item = item, .names = names, .range = range, .wish = *value};
    consider_around(&search, number_flags(item) & FLAG_PRIME ? MAX(search.wish, 2) : search.wish);
    if (!search.is_found) {
        for (const struct condition *condition = name_of(format, item)->conditions; condition;
             condition = condition->next) {
            consider_comparisons(&search, condition->expression);
            consider_other_names(&search, condition->expression);
        }
        consider(&search, range.low);
        consider(&search, range.high);
    }
    if (search.is_found)
        *value = search.best;
    return search.is_found;
}
