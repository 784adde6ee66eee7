/* Both texts are read as tokens, each with the gap of white space that comes before it. The tokens must
 * match in every mode. The modes differ only in what they ask of the gaps. */
#include "harness/judge/problem/comparison.h"

#include "harness/base/decode.h"
#include "harness/base/unicode.h"

#include <math.h>
#include <string.h>

enum { QUOTED_BYTES = 32 };

/* Numbers that are this close were probably meant to be the same. */
static const double tiny_error = 1e-3;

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

struct slice {
    const char *start;
    size_t length;
};

struct scanner {
    const GString *text;
    struct slice gap, token; /* past the last token, the token is empty */
    size_t number;           /* of the token, from 1 */
};

static const char *end_of(struct slice slice)
{
    return slice.start + slice.length;
}

static struct slice slice_between(const char *start, const char *end)
{
    return (struct slice){start, (size_t)(end - start)};
}

static bool slices_equal(struct slice a, struct slice b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static struct scanner scanner_of(const GString *text)
{
    return (struct scanner){.text = text, .token = {.start = text->str}};
}

/* Moves to the next token. Returns false if there is none. */
static bool advance(struct scanner *scanner)
{
    const char *limit = scanner->text->str + scanner->text->len;
    const char *at = end_of(scanner->token);
    while (at < limit && is_space(*at))
        at++;
    scanner->gap = slice_between(end_of(scanner->token), at);
    while (at < limit && !is_space(*at))
        at++;
    scanner->token = slice_between(end_of(scanner->gap), at);
    scanner->number++;
    return scanner->token.length > 0;
}

size_t count_tokens(const GString *text)
{
    struct scanner scanner = scanner_of(text);
    size_t count = 0;
    while (advance(&scanner))
        count++;
    return count;
}

/* Decimal notation only: "nan", "inf" and "0x1p3" are words. */
static bool read_real(struct slice token, long double *value)
{
    if (strspn(token.start, "0123456789+-.eE") != token.length)
        return false;
    char *end;
    *value = strtold(token.start, &end);
    return end == end_of(token) && isfinite(*value);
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

static bool tokens_match(const struct comparison *comparison, struct slice found, struct slice wanted)
{
    if (slices_equal(found, wanted))
        return true;
    if (found.length == 0 || wanted.length == 0)
        return false;
    if (comparison->ignores_case && match_but_for_case(found, wanted))
        return true;
    return comparison->has_tolerance && numbers_match(comparison, found, wanted);
}

static size_t count_newlines(struct slice slice)
{
    size_t count = 0;
    for (size_t i = 0; i < slice.length; i++)
        count += slice.start[i] == '\n';
    return count;
}

/* What follows the last newline, or all of it if there is none. */
static struct slice last_line_of(struct slice slice)
{
    const char *newline = memrchr(slice.start, '\n', slice.length);
    return newline ? slice_between(newline + 1, end_of(slice)) : slice;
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
    return count_newlines(found) == count_newlines(wanted) &&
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
    *gap = slice_between(at + 1, end_of(*gap));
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
    return count_newlines(found) + last_line_of(found).length ==
           count_newlines(wanted) + last_line_of(wanted).length;
}

enum difference { DIFFERENCE_NONE, DIFFERENCE_IN_TOKEN, DIFFERENCE_IN_GAP };

static enum difference scan(const struct comparison *comparison, gap_rule *gaps_match, struct scanner *found,
                            struct scanner *wanted)
{
    do {
        advance(found);
        advance(wanted);
        if (!tokens_match(comparison, found->token, wanted->token))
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

/* Leaves both scanners at the first difference. */
static enum difference find_difference(const struct comparison *comparison, struct scanner *found,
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
    return find_difference(comparison, &found, &wanted) == DIFFERENCE_NONE;
}

/* How far two tokens agree, in whole characters. Short ones differ as a whole. */
static size_t bytes_alike(const struct comparison *comparison, struct slice a, struct slice b)
{
    if (MAX(a.length, b.length) <= QUOTED_BYTES)
        return 0;
    size_t count = 0;
    while (count < MIN(a.length, b.length) &&
           (comparison->ignores_case ? g_ascii_tolower(a.start[count]) == g_ascii_tolower(b.start[count])
                                     : a.start[count] == b.start[count]))
        count++;
    return unicode_prefix(a.start, a.length, count);
}

bool comparison_locate(const struct comparison *comparison, const GString *output, const GString *answer,
                       size_t *in_output, size_t *in_answer)
{
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    const enum difference difference = find_difference(comparison, &found, &wanted);
    const bool is_in_gap = difference == DIFFERENCE_IN_GAP;
    const size_t alike = bytes_alike(comparison, found.token, wanted.token);
    *in_output = (size_t)((is_in_gap ? found.gap.start : found.token.start + alike) - output->str);
    *in_answer = (size_t)((is_in_gap ? wanted.gap.start : wanted.token.start + alike) - answer->str);
    return difference != DIFFERENCE_NONE;
}

/* Quotes the part around the byte at `place`. */
static char *quote_token(struct slice token, size_t place)
{
    const size_t skipped = place < QUOTED_BYTES - QUOTED_BYTES / 4
                               ? 0
                               : unicode_prefix(token.start, token.length, place - QUOTED_BYTES / 2);
    token = slice_between(token.start + skipped, token.start + token.length);
    GString *quoted = g_string_new(skipped > 0 ? "\"..." : "\"");
    const size_t shown = unicode_prefix(token.start, token.length, QUOTED_BYTES);
    unicode_add_harmless(quoted, token.start, shown, ONE_LINE);
    g_string_append(quoted, shown < token.length ? "...\"" : "\"");
    return g_string_free(quoted, FALSE);
}

static void reject_token(const struct comparison *comparison, const struct scanner *found,
                         const struct scanner *wanted, struct outcome *outcome)
{
    const size_t alike = bytes_alike(comparison, found->token, wanted->token);
    g_autofree char *actual = quote_token(found->token, alike);
    g_autofree char *expected = quote_token(wanted->token, alike);
    if (found->token.length == 0 && found->number == 1)
        outcome_set(outcome, VERDICT_WA, "the output is empty");
    else if (found->token.length == 0)
        outcome_set(outcome, VERDICT_WA, "the output ends before token %zu, which should be %s",
                    found->number, expected);
    else if (wanted->token.length == 0)
        outcome_set(outcome, VERDICT_WA, "the output goes on after the answer, with %s", actual);
    else
        outcome_set(outcome, VERDICT_WA, "token %zu is %s, but should be %s", found->number, actual,
                    expected);
}

/* As a string of C, since white space cannot be seen. */
static char *quote_gap(struct slice gap)
{
    if (gap.length == 0)
        return g_strdup("nothing");
    g_autofree char *shown = g_strndup(gap.start, MIN(gap.length, QUOTED_BYTES));
    g_autofree char *escaped = g_strescape(shown, NULL);
    if (gap.length > QUOTED_BYTES)
        return g_strdup_printf("\"%s...\" (%zu bytes)", escaped, gap.length);
    return g_strdup_printf("\"%s\"", escaped);
}

static void reject_gap(const struct scanner *found, const struct scanner *wanted, struct outcome *outcome)
{
    g_autofree char *actual = quote_gap(found->gap);
    g_autofree char *expected = quote_gap(wanted->gap);
    g_autofree char *token = quote_token(found->token, 0);
    const size_t line = 1 + count_newlines(slice_between(found->text->str, found->token.start));
    if (found->token.length == 0)
        outcome_set(outcome, VERDICT_WA, "the spacing at the end is %s, but should be %s", actual, expected);
    else
        outcome_set(outcome, VERDICT_WA, "on line %zu, the spacing before %s is %s, but should be %s", line,
                    token, actual, expected);
}

void comparison_judge(const struct comparison *comparison, const GString *output, const GString *answer,
                      struct outcome *outcome)
{
    if (g_string_equal(output, answer))
        return;
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    const enum difference difference = find_difference(comparison, &found, &wanted);
    if (difference == DIFFERENCE_IN_TOKEN)
        reject_token(comparison, &found, &wanted, outcome);
    else if (difference == DIFFERENCE_IN_GAP)
        reject_gap(&found, &wanted, outcome);
}

static bool has_output_before_answer(const GString *output, const GString *answer)
{
    const size_t printed = count_tokens(output);
    const size_t needed = count_tokens(answer);
    if (needed == 0 || printed <= needed)
        return false;
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    for (size_t i = needed; i < printed; i++)
        advance(&found);
    return find_difference(&(struct comparison){0}, &found, &wanted) == DIFFERENCE_NONE;
}

/* Two integers that differ are simply different, however close they are. */
static bool has_only_tiny_real_errors(const struct comparison *comparison, const GString *output,
                                      const GString *answer)
{
    const struct comparison loose = {.absolute_error = tiny_error, .relative_error = tiny_error};
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    while (find_difference(comparison, &found, &wanted) != DIFFERENCE_NONE) {
        if (found.token.length == 0 || wanted.token.length == 0)
            return false;
        const bool both_are_integers = strspn(found.token.start, "-0123456789") == found.token.length &&
                                       strspn(wanted.token.start, "-0123456789") == wanted.token.length;
        if (both_are_integers || !numbers_match(&loose, found.token, wanted.token))
            return false;
    }
    return true;
}

static bool differs_in_unseen_characters(const struct comparison *comparison, const GString *output,
                                         const GString *answer)
{
    g_autoptr(GString) plain_output = g_string_new_len(output->str, (gssize)output->len);
    g_autoptr(GString) plain_answer = g_string_new_len(answer->str, (gssize)answer->len);
    decode_spacing(plain_output);
    decode_spacing(plain_answer);
    return comparison_accepts(comparison, plain_output, plain_answer);
}

const char *comparison_hint(const struct comparison *comparison, const GString *output, const GString *answer)
{
    struct comparison by_lines = *comparison;
    by_lines.mode = COMPARE_LINES;
    struct comparison by_tokens = *comparison;
    by_tokens.mode = COMPARE_TOKENS;
    struct comparison in_any_case = by_tokens;
    in_any_case.ignores_case = true;

    if (comparison_accepts(comparison, output, answer))
        return NULL;
    if (comparison_accepts(&by_lines, output, answer))
        return "only the ends of lines differ; if the judge forgives that, use --compare lines";
    if (comparison_accepts(&by_tokens, output, answer))
        return "only the spacing differs; if the judge forgives that, use --compare tokens";
    if (comparison_accepts(&in_any_case, output, answer))
        return "only the letter case differs; if the problem allows any case, add --ignore-case";
    if (has_output_before_answer(output, answer))
        return "the right answer is there, but after other output; remove the debug lines, or send them to "
               "standard error";
    if (has_only_tiny_real_errors(&by_tokens, output, answer))
        return comparison->has_tolerance
                   ? "the numbers are close, but not within the --tolerance; print more digits, or compute "
                     "more precisely"
                   : "the numbers are close; if the problem allows an error, give it with --tolerance";
    if (differs_in_unseen_characters(&by_tokens, output, answer))
        return "the two differ only in what cannot be seen, such as a byte-order mark or a non-breaking "
               "space";
    return NULL;
}
