#include "harness/inputs/statement/sentences.h"

#include "harness/base/decode.h"
#include "harness/inputs/statement/notation.h"
#include "harness/inputs/statement/pasted.h"

/* In a pattern that begins with this, nothing within code or a formula matches. */
#define OUTSIDE "(?:`[^`\\n]*`|[$][^$]*[$])(*SKIP)(*FAIL)|"

enum { LONGEST_SENTENCE = 2000 };

static const struct rewrite markup[] = {
    {"(?s)<(s|del)>.*?</\\1>|</?(span|p|b|strong|em|i|font|details|summary)\\b[^<>]*>|\\*\\*", ""},
    {"<br ?/?>|</?(ul|li)>", "\n\n"},
    {"</?var>", "$"},
    {"</?code>", "`"},
    {"&(amp;)*lt;", "<"},
    {"&(amp;)*gt;", ">"},
    {"&amp;", "&"},
    {"(?m)^%.*$|\\\\[$]", ""},
    {"[$]{6}|[$]{3}|(?<!\\\\)\\\\[][()]", "$"},
    {"(?<!\\S)[$]{2}([^$]+)[$]{2}", "$\\1$"},
    {"(?:``?(?=\\\\))?(?|[$]\\\\texttt\\{\\\\?([^{}$]*)\\}[$]|\\\\texttt\\{\\\\?([^{}]*)\\}|\\\\verb\\W(.)"
     "\\W)",
     "`\\1`"},
    {"\\{\\\\tt +[`']?([^{}`']+)'?\\}", "`\\1`"},
    {"[\"'“‘]?(`[^`\\s]+`)(?:''?|[\"”’])(?!s\\b)", "\\1"},
    {OUTSIDE "(?<!\\w)[\"'“‘]([^\\s\"'$`]{1,10})[\"'”’](?!\\w)", "`\\1`"},
    {"\\\\(?:emph|textbf|textit)\\{([^{}]*)\\}", "\\1"},
    {"\\\\(begin|end)\\{\\w+\\}", "\n"},
    {"\\\\item\\b|-(?: +-)+ ", "\n- "},
    {OUTSIDE " - (?=[a-z]{2})|-{2,3}|–(?= [a-z]{2})", " — "},
    {OUTSIDE "~", " "},
    {"(?m)^ *(?:(?:[-*•]|\\d+\\.) +)+(?=\\S)", "\n"},
};

/* What Unicode raises or lowers would be flattened as it is normalized. */
static const char *normalized(const char *text)
{
    static const struct rewrite scripts[] = {{"[⁰¹²³⁴-⁹⁻ⁿ]+", "^{\\0}"}, {"[₀-₉₋ᵢⱼₖₘₙ]+", "_{\\0}"}};
    g_autoptr(GString) spaced = g_string_new(pattern_rewrite(text, scripts, COUNT(scripts)));
    decode_spacing(spaced);
    g_autofree char *plain = g_utf8_normalize(spaced->str, -1, G_NORMALIZE_NFKC);
    return g_intern_string(plain);
}

/* A condition in brackets after a formula, and each side of an implication, is a formula of its own. */
static const char *respell(const struct capture *found)
{
    static const struct rewrite splits[] = {
        {"([,.;:]) ?[$]$", "$\\1"},
        {"(?<=[^$]),?\\(((?:[^()]|\\([^()]*\\))*[<>=](?:[^()]|\\([^()]*\\))*)\\)[$]", "$ ($\\1$)"},
        {"^[$]\\(((?:[^()]|\\([^()]*\\))*[<>=](?:[^()]|\\([^()]*\\))*)\\)[$]", "($\\1$)"},
        {"⇒", "$ implies $"},
        {";", "$; $"},
        {"[$][$]", ""},
    };
    const char *formula = draft_text("$%s$", notation_from_tex(found->group[1]));
    return pattern_rewrite(pattern_replace("(?<=\\.\\.\\.)[$]$", formula, " $"), splits, COUNT(splits));
}

/* Formulas that were written in pieces. Each rule passes over whole formulas, to keep its place among the
 * dollar signs. */
#define OR_PASS "|(?:`[^`]*`|[$][^$]*[$])(*SKIP)(*FAIL)"
static const struct rewrite joins[] = {
    {"([$][^$]*)[$] ?([<>=≤≥≦≧≠]) ?[$]([^$]*[$])" OR_PASS, "\\1\\2\\3"},
    {"([$][^$]*[<>=≤≥,]|[$][^$]*\\\\[lg]eq?) *[$] ?[$]([^$]*[$])" OR_PASS, "\\1 \\2"},
    {"([$][^$]*)[$] ?[$]( *(?:[<>=≤≥]|\\\\[lgn]eq?\\b)[^$]*[$])" OR_PASS, "\\1 \\2"},
    {"([$][^$]*\\d)[$] [$](\\d{3}[$])" OR_PASS, "\\1\\2"},
    {"([$][^$]*)[$], ?[$]((?:\\\\[lc]?dots|\\.\\.\\.)[^$]*[$])" OR_PASS, "\\1,\\2"},
    {"([$][^$]*(?:dots|\\.\\.\\.)),? *[$],? (?:and )?[$]([^$]*[$])" OR_PASS, "\\1,\\2"},
};

static const char *plain_sentence(const char *sentence)
{
    if (strlen(sentence) > LONGEST_SENTENCE)
        return sentence;
    sentence = pasted_mark_formulas(pattern_replace("\\s+", sentence, " "));
    for (const char *before = NULL; sentence != before;) {
        before = sentence;
        sentence = pattern_rewrite(sentence, joins, COUNT(joins));
    }
    return pattern_map("[$]([^$]*)[$]|`[^`]*`(*SKIP)(*FAIL)", sentence, respell);
}

static void add_paragraph(GPtrArray *sentences, const char *paragraph)
{
    g_autoptr(GPtrArray) pieces =
        pattern_split("(?m)^>.*(*SKIP)(*FAIL)|" OUTSIDE
                      "(?:(?<=[^.][.?!])|(?<=\\.\\)))(?<!i\\.e\\.|e\\.g\\.)\\s+(?=[A-Z$(])|\\n(?=>)",
                      paragraph);
    for (size_t i = 0; i < pieces->len; i++) {
        const char *piece = string_at(pieces, i);
        strings_add(sentences, *piece == '>' ? piece : plain_sentence(piece));
    }
    strings_add(sentences, "");
}

/* A paragraph may be wrapped, but a list of constraints that has lost its bullets has one on each line. */
static GPtrArray *split_section(const char *text, enum section section)
{
    if (section == SECTION_CONSTRAINTS)
        text = pattern_replace(OUTSIDE "\\n(?! *[a-z]{2,} )", text, "\n\n");
    text = pattern_replace("(?m)^(>.*\\n)(?!>)", text, "\\1\n");
    g_autoptr(GPtrArray) paragraphs = pattern_split("\\n *\\n", text);
    GPtrArray *sentences = g_ptr_array_new();
    for (size_t i = 0; i < paragraphs->len; i++)
        add_paragraph(sentences, string_at(paragraphs, i));
    return sentences;
}

struct sentences sentences_of(const struct page *page)
{
    struct sentences sentences = {.doubts = g_ptr_array_new()};
    const char *texts[SECTIONS];
    for (size_t i = 0; i < SECTIONS; i++)
        texts[i] = normalized(page->is_plain ? pasted_join_lines(page->sections[i]) : page->sections[i]);
    const char *bounds = draft_text("%s%s", texts[SECTION_CONSTRAINTS], texts[SECTION_INPUT]);
    for (enum section i = 0; i < SECTIONS; i++) {
        const char *text = texts[i];
        const bool has_bounds = i == SECTION_CONSTRAINTS || i == SECTION_INPUT;
        if (page->is_plain && pasted_is_doubled(bounds))
            text = pasted_halve(text);
        if (page->is_plain && pasted_is_flat(bounds))
            text = pasted_unflatten(text, has_bounds ? sentences.doubts : NULL);
        if (page->is_plain && i == SECTION_INPUT)
            text = pasted_quote_layout(text);
        sentences.of[i] = split_section(pattern_rewrite(text, markup, COUNT(markup)), i);
    }
    return sentences;
}

void sentences_free(struct sentences *sentences)
{
    for (size_t i = 0; i < SECTIONS; i++)
        g_ptr_array_unref(sentences->of[i]);
    g_ptr_array_unref(sentences->doubts);
}

const char *sentence_values(const char *values)
{
    return notation_collapse(pattern_replace("[$]", pattern_replace("[$](,|,? and)? [$]", values, ","), ""));
}

const char *sentence_spell(const char *sentence)
{
    static const struct rewrite rules[] = {{"(?<=[^\\s`])([<>!]=|[<>=∈])(?=[^\\s`=])", " \\1 "},
                                           {"[$]|\\.$", ""},
                                           {"\\pC", " "},
                                           {"^(.{400}).+", "\\1..."}};
    return pattern_rewrite(sentence, rules, COUNT(rules));
}
