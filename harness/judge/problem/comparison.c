/* The tokens must match in every mode. The modes differ only in what they ask of the gaps between them. */
#include "harness/judge/problem/comparison.h"

#include "harness/base/decode.h"

#include <math.h>
#include <string.h>

static const char *const mode_names[] = {
    [COMPARE_TOKENS] = "tokens",
    [COMPARE_LINES] = "lines",
    [COMPARE_EXACT] = "exact",
    [COMPARE_BOJ] = "boj",
};

bool compare_mode_parse(const char *name, enum compare_mode *mode, struct error *error)
{
    for (size_t i = 0; i < COUNT(mode_names); i++) {
        if (g_ascii_strcasecmp(name, mode_names[i]) == 0) {
            *mode = (enum compare_mode)i;
            return true;
        }
    }
    return fail(error, "outputs are compared as tokens, lines, exact or boj, and not as \"%s\"", name);
}

const char *compare_mode_name(enum compare_mode mode)
{
    return mode_names[mode];
}

void comparison_choose(struct comparison *comparison, const struct comparison_choice *choice)
{
    if (choice->has_mode)
        comparison->mode = choice->comparison.mode;
    if (choice->has_case)
        comparison->ignores_case = choice->comparison.ignores_case;
    if (choice->has_tolerance) {
        comparison->has_tolerance = choice->comparison.has_tolerance;
        comparison->absolute_error = choice->comparison.absolute_error;
        comparison->relative_error = choice->comparison.relative_error;
    }
}

bool comparison_set_tolerance(struct comparison *comparison, double tolerance, struct error *error)
{
    comparison->has_tolerance = tolerance > 0;
    comparison->absolute_error = tolerance;
    comparison->relative_error = tolerance;
    return tolerance < 1 || fail(error,
                                 "a tolerance of %g would pass numbers that are far apart; give an error, "
                                 "such as 1e-6, and not a number of digits",
                                 tolerance);
}

void comparison_tidy(const struct comparison *comparison, GString *text)
{
    if (comparison->mode == COMPARE_TOKENS)
        decode_spacing(text);
    else if (comparison->mode != COMPARE_EXACT)
        decode_lines(text);
    else
        decode_unicode(text);
}

/* Decimal notation only: "nan", "inf" and "0x1p3" are words. */
static bool read_real(struct slice token, long double *value)
{
    if (strspn(token.start, "0123456789+-.eE") != token.length)
        return false;
    char *end;
    *value = strtold(token.start, &end);
    return end == slice_end(token) && isfinite(*value);
}

static bool numbers_match(const struct comparison *comparison, struct slice found, struct slice wanted)
{
    long double actual, expected;
    if (!read_real(found, &actual) || !read_real(wanted, &expected))
        return false;
    const long double slack = 1 + 1e-9L; /* so that a difference of exactly the tolerance passes */
    const long double allowed =
        fmaxl(comparison->absolute_error, comparison->relative_error * fabsl(expected));
    return fabsl(actual - expected) <= allowed * slack;
}

static bool match_but_for_case(struct slice found, struct slice wanted)
{
    if (found.length != wanted.length)
        return false;
    for (size_t i = 0; i < found.length; i++)
        if (g_ascii_tolower(found.start[i]) != g_ascii_tolower(wanted.start[i]))
            return false;
    return true;
}

bool comparison_accepts_token(const struct comparison *comparison, struct slice found, struct slice wanted)
{
    if (slices_equal(found, wanted))
        return true;
    if (found.length == 0 || wanted.length == 0)
        return false;
    if (comparison->ignores_case && match_but_for_case(found, wanted))
        return true;
    return comparison->has_tolerance && numbers_match(comparison, found, wanted);
}

/* What follows the last newline, or all of it if there is none. */
static struct slice last_line_of(struct slice slice)
{
    const char *newline = memrchr(slice.start, '\n', slice.length);
    return newline ? slice_between(newline + 1, slice_end(slice)) : slice;
}

typedef bool gap_rule(struct slice found, struct slice wanted);

static bool gaps_are_any(struct slice found, struct slice wanted)
{
    (void)found;
    (void)wanted;
    return true;
}

static bool gaps_match_as_lines(struct slice found, struct slice wanted)
{
    return slice_count_newlines(found) == slice_count_newlines(wanted) &&
           slices_equal(last_line_of(found), last_line_of(wanted));
}

static bool gaps_match_with_newlines_as_spaces(struct slice found, struct slice wanted)
{
    if (found.length != wanted.length)
        return false;
    for (size_t i = 0; i < found.length; i++)
        if ((found.start[i] == '\n' ? ' ' : found.start[i]) !=
            (wanted.start[i] == '\n' ? ' ' : wanted.start[i]))
            return false;
    return true;
}

/* Takes the first character off the gap, passing over one space that ends a line. 0 if it is empty. */
static char take_character(struct slice *gap)
{
    if (gap->length == 0)
        return '\0';
    const char *at = gap->start;
    if (gap->length > 1 && at[0] == ' ' && at[1] == '\n')
        at++;
    *gap = slice_between(at + 1, slice_end(*gap));
    return *at;
}

static bool gaps_match_but_for_a_last_space(struct slice found, struct slice wanted)
{
    while (found.length > 0 || wanted.length > 0)
        if (take_character(&found) != take_character(&wanted))
            return false;
    return true;
}

static bool trimmed_gaps_are_as_wide(struct slice found, struct slice wanted)
{
    return slice_count_newlines(found) + last_line_of(found).length ==
           slice_count_newlines(wanted) + last_line_of(wanted).length;
}

static enum difference scan(const struct comparison *comparison, gap_rule *gaps_match, struct scanner *found,
                            struct scanner *wanted)
{
    do {
        scanner_advance(found);
        scanner_advance(wanted);
        if (!comparison_accepts_token(comparison, found->token, wanted->token))
            return DIFFERENCE_IN_TOKEN;
        const bool gap_counts = wanted->token.length > 0 || comparison->mode == COMPARE_EXACT;
        if (gap_counts && !gaps_match(found->gap, wanted->gap))
            return DIFFERENCE_IN_GAP;
    } while (wanted->token.length > 0);
    return DIFFERENCE_NONE;
}

/* testcase.ac has two rules, and one of them must hold for the whole text. Of two differences, the later
 * says more. */
static enum difference scan_by_two_rules(const struct comparison *comparison, struct scanner *found,
                                         struct scanner *wanted)
{
    struct scanner other_found = *found;
    struct scanner other_wanted = *wanted;
    const enum difference first = scan(comparison, gaps_match_with_newlines_as_spaces, found, wanted);
    if (first != DIFFERENCE_IN_GAP)
        return first;
    gap_rule *const other_rule =
        comparison->trims_lines ? trimmed_gaps_are_as_wide : gaps_match_but_for_a_last_space;
    const enum difference second = scan(comparison, other_rule, &other_found, &other_wanted);
    if (other_found.number < found->number)
        return first;
    *found = other_found;
    *wanted = other_wanted;
    return second;
}

enum difference comparison_find_difference(const struct comparison *comparison, struct scanner *found,
                                           struct scanner *wanted)
{
    static gap_rule *const rules[] = {
        [COMPARE_TOKENS] = gaps_are_any,
        [COMPARE_LINES] = gaps_match_as_lines,
        [COMPARE_EXACT] = slices_equal,
    };
    if (comparison->mode == COMPARE_BOJ)
        return scan_by_two_rules(comparison, found, wanted);
    return scan(comparison, rules[comparison->mode], found, wanted);
}

bool comparison_accepts(const struct comparison *comparison, const GString *output, const GString *answer)
{
    if (g_string_equal(output, answer))
        return true;
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    return comparison_find_difference(comparison, &found, &wanted) == DIFFERENCE_NONE;
}
