/* Saying where an output parts from the answer, and what the likely cause is. */
#include "harness/judge/problem/comparison.h"

#include "harness/base/decode.h"
#include "harness/base/unicode.h"

#include <string.h>

enum { QUOTED_BYTES = 32 };

/* Numbers that are this close were probably meant to be the same. */
static const double tiny_error = 1e-3;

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
    const enum difference difference = comparison_find_difference(comparison, &found, &wanted);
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
    const size_t line = 1 + slice_count_newlines(slice_between(found->text->str, found->token.start));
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
    const enum difference difference = comparison_find_difference(comparison, &found, &wanted);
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
        scanner_advance(&found);
    return comparison_find_difference(&(struct comparison){0}, &found, &wanted) == DIFFERENCE_NONE;
}

/* Two integers that differ are simply different, however close they are. */
static bool has_only_tiny_real_errors(const struct comparison *comparison, const GString *output,
                                      const GString *answer)
{
    const struct comparison loose = {
        .has_tolerance = true, .absolute_error = tiny_error, .relative_error = tiny_error};
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    while (comparison_find_difference(comparison, &found, &wanted) != DIFFERENCE_NONE) {
        if (found.token.length == 0 || wanted.token.length == 0)
            return false;
        const bool both_are_integers = strspn(found.token.start, "-0123456789") == found.token.length &&
                                       strspn(wanted.token.start, "-0123456789") == wanted.token.length;
        if (both_are_integers || !comparison_accepts_token(&loose, found.token, wanted.token))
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
