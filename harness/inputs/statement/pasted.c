#include "harness/inputs/statement/pasted.h"

/* KaTeX puts what is lowered or raised on a line of its own, and a zero-width space after the first kind.
 * MathJax breaks the line after a formula. */
const char *pasted_join_lines(const char *text)
{
    static const struct rewrite rules[] = {
        {"(?<=\\S) \\n(\\S+)\\n\\x{200b}\\n ", "_{\\1}"},
        {"(?<=\\S) \\n(\\S+)\\n\\x{200b}\\n ", "_{\\1}"},
        {"(?<=[\\dA-Z]) \\n([−\\w]{1,3})\\n (?![a-z—(])", "^{\\1}"},
        {"(?<=[^\\s.:]) \\n(?=\\S)", " "},
        {"(?<=\\S)\\n(?=[),;]|\\.( [A-Z]|\\n)|-th| [a-z—(])", ""},
    };
    return pattern_rewrite(text, rules, COUNT(rules));
}

bool pasted_is_doubled(const char *text)
{
    return pattern_finds("(?<![^\\s(])([^\\s(]{1,40}≤\\S{1,80})\\1", text);
}

const char *pasted_halve(const char *text)
{
    return pattern_replace("(?<![^\\s(])(\\S{1,100}?)\\1(?=[).,;:]*(\\s|$)|-)", text, "\\1");
}

bool pasted_is_flat(const char *text)
{
    return !pattern_finds("\\w[_^]", text);
}

#define FLAT_POWER "10([1-9]|1[0-8])(?![\\w]|[.,]\\d| \\d{3})"

const char *pasted_unflatten(const char *text, GPtrArray *doubts)
{
    static const struct rewrite rules[] = {
        {"\\b([a-zA-Z])(i,j|ij|[ij],\\d|[ij]\\+1|[ij])\\b", "\\1_{\\2}"},
        {"(?<=\\.\\.\\.)(\\W{1,3})([a-zA-Z])((?:i,)?\\d?[a-zA-Z](?:[−-]1)?)\\b", "\\1\\2_{\\3}"},
        {"\\b([a-zA-Z])(\\d)\\b", "\\1_\\2"},
        {"\\b10[−-](\\d+)\\b", "10^{-\\1}"},
        {"(?<=\\d[⋅·×*]|\\d [⋅·×*] )" FLAT_POWER, "10^{\\1}"},
    };
    text = pattern_rewrite(text, rules, COUNT(rules));
    struct capture found;
    for (const char *at = text; pattern_find("(?<![\\w.])" FLAT_POWER, at, &found); at = found.rest) {
        const char *doubt = draft_text("%s as 10^%s", found.group[0], found.group[1]);
        if (doubts && !words_contain(doubts, doubt))
            strings_add(doubts, doubt);
    }
    return pattern_replace("(?<![\\w.])" FLAT_POWER, text, "10^{\\1}");
}

static const char *quote_lines(const struct capture *found)
{
    return draft_text("%s%s", found->group[1], pattern_replace("(?m)^(?=.)", found->group[2], "> "));
}

/* They follow a line that speaks of a format, and have no two words in a row. */
const char *pasted_quote_layout(const char *text)
{
    return pattern_map("(?m)(\\bformats?\\b.*\\n)((?:(?!>|.*[a-z]{2},? [a-z]{2}).*\\n)+)", text, quote_lines);
}

/* "a" and "I" are words, unless what follows could only follow a name. */
#define ARTICLE "[aAI] (?!(?:and|is|or|of|has|lines|integers|consists|contains)\\b)(?:[A-Za-z]{2}|[`$])"
#define NAME "(?<![A-Za-z'’\\\\])(?!" ARTICLE ")(?:min|max|gcd|[A-Za-z])(?![A-Za-z]|\\.[a-z]\\b)"
#define SCRIPT "(?:[_^](?:\\{[^{}]*(?:\\{[^{}]*\\})?\\}|-?\\w+)|\\[[\\w,]+\\])"
#define ATOM                                                                                                 \
    "(?:(?:" NAME "|\\d++(?:\\.\\d+|e\\d+)?(?![a-z]{2})|\\((?1)\\)|[|∣](?1)[|∣])" SCRIPT "*+|\\.\\.\\.)"
#define OPERATOR "(?:[<>!]=|[-−+*×⋅·/,<>=≤≥≦≧≠])"

static const char *mark_run(const struct capture *found)
{
    return *found->group[1] ? draft_text("$%s$", found->group[1]) : found->group[0];
}

const char *pasted_mark_formulas(const char *text)
{
    return pattern_map("`[^`]*`|[$][^$]*[$]|((?:(?<![\\w$])[-−](?=\\w))?" ATOM "(?: ?" OPERATOR
                       "? ?(?:[-−] ?)?" ATOM ")*)",
                       text, mark_run);
}
