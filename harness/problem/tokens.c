#include "harness/problem/tokens.h"

#include "harness/support/unicode.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

struct scanner {
    const char *start, *end; /* of the current token */
    const char *limit;
};

static struct scanner scanner_of(const GString *text)
{
    return (struct scanner){text->str, text->str, text->str + text->len};
}

static bool advance(struct scanner *scanner)
{
    const char *at = scanner->end;
    while (at < scanner->limit && isspace((unsigned char)*at))
        at++;
    scanner->start = at;
    while (at < scanner->limit && !isspace((unsigned char)*at))
        at++;
    scanner->end = at;
    return at > scanner->start;
}

static size_t length_of(const struct scanner *token)
{
    return (size_t)(token->end - token->start);
}

static bool read_real(const struct scanner *token, long double *value)
{
    char *end;
    *value = strtold(token->start, &end);
    return strspn(token->start, "0123456789+-.eE") == length_of(token) && end == token->end &&
           isfinite(*value);
}

static bool match(const struct scanner *found, const struct scanner *wanted, double tolerance)
{
    if (length_of(found) == length_of(wanted) && memcmp(found->start, wanted->start, length_of(found)) == 0)
        return true;
    long double a, b;
    const long double slack = 1 + 1e-9L; /* so that a difference of exactly the tolerance passes */
    return tolerance > 0 && read_real(found, &a) && read_real(wanted, &b) &&
           fabsl(a - b) <= tolerance * fmaxl(1, fabsl(b)) * slack;
}

/* Advances both to their first difference, and returns its number, from 1; or 0 if there is none. */
static size_t first_difference(struct scanner *found, struct scanner *wanted, double tolerance)
{
    for (size_t number = 1;; number++) {
        const bool has_found = advance(found);
        const bool has_wanted = advance(wanted);
        if (!has_found && !has_wanted)
            return 0;
        if (has_found != has_wanted || !match(found, wanted, tolerance))
            return number;
    }
}

static char *quote(const struct scanner *token)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    const size_t shown = unicode_prefix(token->start, length_of(token), 32);
    g_string_append_c(quoted, '"');
    unicode_add_harmless(quoted, token->start, shown, ONE_LINE);
    g_string_append(quoted, shown < length_of(token) ? "...\"" : "\"");
    return g_string_free(g_steal_pointer(&quoted), FALSE);
}

void tokens_compare(const GString *answer, double tolerance, struct outcome *outcome)
{
    struct scanner found = scanner_of(outcome->output);
    struct scanner wanted = scanner_of(answer);
    const size_t number = first_difference(&found, &wanted, tolerance);
    if (number == 0)
        return;
    char *is = quote(&found);
    char *should_be = quote(&wanted);
    if (length_of(&found) == 0 && number == 1)
        outcome_rule(outcome, VERDICT_WA, "the output is empty");
    else if (length_of(&found) == 0)
        outcome_rule(outcome, VERDICT_WA, "the output ends before token %zu, which should be %s", number,
                     should_be);
    else if (length_of(&wanted) == 0)
        outcome_rule(outcome, VERDICT_WA, "the output goes on after the answer, with %s", is);
    else
        outcome_rule(outcome, VERDICT_WA, "token %zu is %s, but should be %s", number, is, should_be);
    free(is);
    free(should_be);
}

size_t tokens_count(const GString *text)
{
    size_t count = 0;
    for (struct scanner scanner = scanner_of(text); advance(&scanner);)
        count++;
    return count;
}

bool tokens_end_with(const GString *output, const GString *answer)
{
    const size_t have = tokens_count(output);
    const size_t need = tokens_count(answer);
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    for (size_t i = need; i < have; i++)
        advance(&found);
    return need > 0 && have > need && first_difference(&found, &wanted, 0) == 0;
}

bool tokens_nearly_match(const GString *output, const GString *answer)
{
    struct scanner found = scanner_of(output);
    struct scanner wanted = scanner_of(answer);
    return strchr(answer->str, '.') && first_difference(&found, &wanted, 1e-3) == 0;
}
