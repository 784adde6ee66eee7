#include "harness/inputs/statement/notation.h"

#define COMMAND(names) "\\\\(?:" names ")(?![a-zA-Z])"

static const struct rewrite signs[] = {
    {COMMAND("color|textcolor|[hv]space|phantom") "\\s*\\{[^{}]*\\}", " "},
    {COMMAND("left|right|[bB]igg?[lr]?|displaystyle|limits|rm|it|bf|q?quad") "|\\\\[,;:! ]|~", " "},
    {COMMAND("ne|neq") "|\\\\not\\s*=|≠|\\x{338} ?=", "!="},
    {COMMAND("le|leqq?|leqslant") "|[≤≦⩽]", "<="},
    {COMMAND("ge|geqq?|geqslant") "|[≥≧⩾]", ">="},
    {COMMAND("lt"), "<"},
    {COMMAND("gt"), ">"},
    {COMMAND("in"), "∈"},
    {COMMAND("Rightarrow|implies") "|[⇒⟹]", "⇒"},
    {COMMAND("[lcv]?dots[bc]?") "|[⋯⋮]|\\.{2,}", "..."},
    {COMMAND("times|cdot") "|[×⋅·∗]", "*"},
    {COMMAND("[lr]?vert|mid") "|∣", "|"},
    {COMMAND("b?mod") "|\\\\%", "%"},
    {COMMAND("lfloor") "|⌊", " floor("},
    {COMMAND("rbrace|rfloor") "|\\\\\\}|⌋", ")"},
    {COMMAND("lbrace") "|\\\\\\{", "("},
    {COMMAND("ell"), " l"},
    {"∑", "\\\\sum "},
    {"[−–]", "-"},
    {"\\\\(min|max|gcd)(?![a-zA-Z])", " \\1"},
    {COMMAND("text[a-z]*|math[a-z]+|operatorname") "\\s*\\{([^{}]*)\\}", " \\1"},
    {"\\{\\s*([A-Za-z]{4,})\\s*\\}", "\\1"},
    {"(?<=\\d)(?:\\{,\\}|,| +)(?=\\d{3}(?!\\d))", ""},
    {"\\s*_\\s*([A-Za-z]|\\d+)", "[\\1]"},
};

/* These work from the inside out. */
static const struct rewrite groups[] = {
    {"\\s*_\\s*\\{([^{}]*)\\}", "[\\1]"},
    {"\\^\\s*\\{\\s*(\\d+|[A-Za-z])\\s*\\}", "^\\1"},
    {"\\^\\s*\\{([^{}]*)\\}", "^(\\1)"},
    {"\\\\[dt]?frac\\s*(?:\\{([^{}]*)\\}|(\\w))\\s*(?:\\{([^{}]*)\\}|(\\w))", "((\\1\\2)/(\\3\\4))"},
};

static const struct rewrite finish[] = {
    {"^\\s*\\{([^{}]*[<>=][^{}]*)\\}\\s*$", "\\1"},
    {"\\{", "("},
    {"\\}", ")"},
    {"\\s+", " "},
    {"(?<![\\w\\]']) | (?!\\w)", ""},
    {"\\]\\[", ","},
    {"\\[([ij])([jk])\\]", "[\\1,\\2]"},
    {"\\\\sum\\[([a-z])=(\\d)\\]\\^(\\w) ?(\\|?[A-Za-z]+\\[(?:\\w,)?)\\1(\\]\\|?)(?=[<>=]|$)",
     "sum(\\4\\2~\\3\\5)"},
    {"\\\\sum(?:\\[[a-z]\\])? ?([^<>=^[][^<>=]*)", "sum(\\1)"},
};

const char *notation_from_tex(const char *formula)
{
    formula = pattern_rewrite(formula, signs, COUNT(signs));
    for (const char *before = NULL; formula != before && strchr(formula, '{');) {
        before = formula;
        formula = pattern_rewrite(formula, groups, COUNT(groups));
    }
    return pattern_rewrite(formula, finish, COUNT(finish));
}

GPtrArray *notation_list(const char *formula)
{
    GPtrArray *members = g_ptr_array_new();
    int depth = 0;
    for (const char *at = formula, *start = at;; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (!*at || (*at == ',' && depth == 0)) {
            if (at > start)
                strings_add(members, string_between(start, at));
            start = at + 1;
        }
        if (!*at)
            return members;
    }
}

bool symbol_parse(const char *text, struct symbol *symbol)
{
    struct capture found;
    if (!pattern_find("^([A-Za-z]+'*)(?:\\[(" SUBSCRIPT ")\\])?$", text, &found))
        return false;
    g_autoptr(GPtrArray) subscripts = notation_list(found.group[2]);
    *symbol = (struct symbol){.base = found.group[1], .count = MIN(subscripts->len, MOST_SUBSCRIPTS)};
    for (size_t i = 0; i < symbol->count; i++)
        symbol->subscripts[i] = string_at(subscripts, i);
    return subscripts->len <= MOST_SUBSCRIPTS;
}

const char *symbol_spell(const struct symbol *symbol)
{
    const char *text = symbol->base;
    for (size_t i = 0; i < symbol->count; i++)
        text = draft_text("%s%c%s", text, i == 0 ? '[' : ',', symbol->subscripts[i]);
    return symbol->count > 0 ? draft_text("%s]", text) : text;
}

bool subscripts_agree(const char *a, const char *b)
{
    static const char nested[] = "\\[.*?\\]";
    return a == b ||
           (subscript_is_span(a) && pattern_replace(nested, a, "") == pattern_replace(nested, b, ""));
}

int symbol_difference(const struct symbol *a, const struct symbol *b)
{
    int place = -1;
    int differences = 0;
    for (size_t i = 0; i < a->count && a->count == b->count; i++) {
        if (!subscripts_agree(a->subscripts[i], b->subscripts[i])) {
            place = (int)i;
            differences++;
        }
    }
    return a->base == b->base && differences == 1 ? place : -1;
}

static const char *collapse_run(const struct capture *found)
{
    const char *bar = found->group[1];
    const char *sign = found->group[4];
    struct symbol first;
    struct symbol last;
    const bool are_symbols = symbol_parse(draft_text("%s[%s]", found->group[2], found->group[3]), &first) &&
                             symbol_parse(draft_text("%s[%s]", found->group[2], found->group[5]), &last);
    const int place = are_symbols ? symbol_difference(&first, &last) : -1;
    if (place < 0)
        return found->group[0];
    first.subscripts[place] = draft_text("%s~%s", first.subscripts[place], last.subscripts[place]);
    const char *span = draft_text("%s%s%s", bar, symbol_spell(&first), bar);
    if (*sign == '+')
        return draft_text("sum(%s)", span);
    return *sign == ',' ? span : draft_text("%s{%s}", span, sign);
}

const char *notation_collapse(const char *formula)
{
#define NEXT "\\1\\2\\[" SUBSCRIPT "\\]\\1"
    if (!strstr(formula, "..."))
        return formula;
    formula =
        pattern_replace("\\((\\w)\\[1\\],(\\w)\\[1\\]\\),.*\\.\\.\\.,\\(\\1\\[([^]]*)\\],\\2\\[\\3\\]\\)",
                        formula, "(\\1[1~\\3],\\2[1~\\3])");
    return pattern_map("(?<![A-Za-z])(\\|?)([A-Za-z]+)\\[(" SUBSCRIPT ")\\]\\1(?=([,+]|[<>]=?))(?:\\4" NEXT
                       ")*\\4?\\.\\.\\.\\4?(?:" NEXT "\\4)*\\1\\2\\[(" SUBSCRIPT ")\\]\\1",
                       formula, collapse_run);
}
