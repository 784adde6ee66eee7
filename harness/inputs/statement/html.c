#include "harness/inputs/statement/html.h"

#include "harness/inputs/statement/pattern.h"

#include <gumbo.h>

/* The parser's time grows with the square of the depth, and only the number of tags bounds that. */
enum { MOST_TAGS = 40000, DEEPEST = 200 };

enum treatment {
    SHOW,
    HIDE,
    SHOW_AS_IS,      /* with its spaces and line breaks */
    SHOW_AS_FORMULA, /* within which no other is begun */
    SHOW_AS_SCRIPT,  /* MathML: a base, and then what is raised or lowered */
};

/* An element is known by its tag, and by its classes and its type, as in "span.katex-html.". The first rule
 * that fits is taken. */
static const struct markup {
    const char *selector;
    enum treatment treatment;
    const char *before, *after;
} markups[] = {
    {"^script\\..*math/tex", SHOW_AS_FORMULA, "", ""},
    {"^(script|style|button|nav|footer|select|textarea|svg|noscript|s|del|mjx-math|annotation)\\.", HIDE, "",
     ""},
    {"\\.(lang-ja|katex-html|MathJax(_[A-Za-z]+)?|(div-)?btn-copy|input-output-copier|(in|out)put-file)\\.",
     HIDE, "", ""},
    {"^(var|math)\\.|\\.tex-span\\.", SHOW_AS_FORMULA, "", ""},
    {"^pre\\.", SHOW_AS_IS, "\n```\n", "\n```\n"},
    {"^(code|tt|samp)\\.|\\.(tex-font-style-tt|ttfamily)\\.", SHOW, "`", "`"},
    {"^h[1-6]\\.|\\.(section-title|title|h2)\\.", SHOW, "\n\n## ", "\n\n"},
    {"^title\\.", SHOW, "\n\n", "\n\n"},
    {"\\.property-title\\.", SHOW, "", " "},
    {"^li\\.", SHOW, "\n- ", "\n"},
    {"^br\\.", SHOW, "\n", ""},
    {"^sup\\.", SHOW, "^{", "}"},
    {"^sub\\.", SHOW, "_{", "}"},
    {"^msup\\.", SHOW_AS_SCRIPT, "^{", "}"},
    {"^msub\\.", SHOW_AS_SCRIPT, "_{", "}"},
    {"^mfrac\\.", SHOW, "\\frac", ""},
    {"^m(sqrt|root|subsup|under|over|underover)\\.", SHOW, "\\unread{", "}"},
    {"^(div|p|tr|t[dh]|d[td]|[ou]l|section|center|blockquote)\\.", SHOW, "\n\n", "\n\n"},
    {"", SHOW, "", ""},
};

struct rendering {
    GString *out;
    int depth;
    bool is_verbatim, is_formula;
};

static void render(const GumboNode *node, struct rendering rendering);

static const char *attribute(const GumboElement *element, const char *name)
{
    const GumboAttribute *found = gumbo_get_attribute(&element->attributes, name);
    return found ? found->value : "";
}

static const char *tag_of(const GumboElement *element)
{
    if (element->tag != GUMBO_TAG_UNKNOWN)
        return gumbo_normalized_tagname(element->tag);
    GumboStringPiece name = element->original_tag;
    gumbo_tag_from_original_text(&name);
    return name.data ? string_between(name.data, name.data + name.length) : "";
}

static const struct markup *markup_of(const GumboElement *element)
{
    g_autofree char *selector = g_strdup_printf("%s.%s.%s.", tag_of(element), attribute(element, "class"),
                                                attribute(element, "type"));
    g_strdelimit(selector, " \t\n", '.');
    const struct markup *markup = markups;
    while (!pattern_finds(markup->selector, selector))
        markup++;
    return markup;
}

/* The TeX that a formula was made from, if it has been kept. */
static const GumboElement *find_source(const GumboElement *element, int depth)
{
    if (strstr(attribute(element, "encoding"), "x-tex"))
        return element;
    const GumboElement *source = NULL;
    for (size_t i = 0; i < element->children.length && !source && depth < DEEPEST; i++) {
        const GumboNode *child = element->children.data[i];
        source = child->type == GUMBO_NODE_ELEMENT ? find_source(&child->v.element, depth + 1) : NULL;
    }
    return source;
}

static void render_children(const GumboElement *element, struct rendering rendering)
{
    const bool is_fraction = g_str_equal(tag_of(element), "mfrac");
    for (size_t i = 0; i < element->children.length; i++) {
        g_string_append(rendering.out, is_fraction ? "{" : "");
        render(element->children.data[i], rendering);
        g_string_append(rendering.out, is_fraction ? "}" : "");
    }
}

static void render_formula(const GumboElement *element, struct rendering rendering)
{
    const GumboElement *source = find_source(element, rendering.depth);
    const char *mark = rendering.is_formula ? "" : "$";
    rendering.is_formula = true;
    g_string_append(rendering.out, mark);
    render_children(source ? source : element, rendering);
    g_string_append(rendering.out, mark);
}

static void render_script(const GumboElement *element, const struct markup *markup,
                          struct rendering rendering)
{
    for (size_t i = 0; i < element->children.length; i++) {
        g_string_append(rendering.out, i > 0 ? markup->before : "");
        render(element->children.data[i], rendering);
        g_string_append(rendering.out, i > 0 ? markup->after : "");
    }
}

/* In a sample, a block is a line, and other markup is nothing. */
static void add_mark(const char *mark, struct rendering rendering)
{
    const GString *out = rendering.out;
    if (*mark == '\n' && mark[1] && rendering.is_verbatim)
        mark = out->str[out->len - 1] == '\n' ? "" : "\n";
    else if (*mark == '`' && (rendering.is_verbatim || rendering.is_formula))
        mark = "";
    g_string_append(rendering.out, mark);
}

static void render_element(const GumboElement *element, struct rendering rendering)
{
    const struct markup *markup = markup_of(element);
    if (markup->treatment == SHOW_AS_FORMULA) {
        render_formula(element, rendering);
    } else if (markup->treatment == SHOW_AS_SCRIPT) {
        render_script(element, markup, rendering);
    } else if (markup->treatment != HIDE) {
        struct rendering within = rendering;
        within.is_verbatim |= markup->treatment == SHOW_AS_IS;
        add_mark(markup->before, rendering);
        render_children(element, within);
        add_mark(markup->after, rendering);
    }
}

static void render_text(const char *text, struct rendering rendering)
{
    GString *out = rendering.out;
    for (; *text; text++) {
        if (rendering.is_verbatim || !g_ascii_isspace(*text))
            g_string_append_c(out, *text);
        else if (!g_ascii_isspace(out->str[out->len - 1]))
            g_string_append_c(out, ' ');
    }
}

static void render(const GumboNode *node, struct rendering rendering)
{
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        render_text(node->v.text.text, rendering);
    else if (node->type == GUMBO_NODE_ELEMENT && rendering.depth++ < DEEPEST)
        render_element(&node->v.element, rendering);
}

/* Markdown may hold tags too, but has fences or a heading for the input of its own. */
bool html_is_likely(const GString *text)
{
    return pattern_finds("(?i)^\\s*(<!--(?s:.*?)-->\\s*)*<(!doctype html|html|head|body)\\b", text->str) ||
           (pattern_finds("(?i)</(div|p|pre|section|h[1-6])>", text->str) &&
            !pattern_finds("(?m)^(```|#+ Input)", text->str));
}

bool html_to_markdown(GString *text, struct error *error)
{
    size_t tags = 0;
    for (const char *at = strchr(text->str, '<'); at; at = strchr(at + 1, '<'))
        tags += g_ascii_isalpha(at[1]);
    if (tags > MOST_TAGS)
        return fail(error, "a page may have %d tags at most; save only the statement", MOST_TAGS);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *parsed = gumbo_parse_with_options(&options, text->str, text->len);
    g_autoptr(GString) out = g_string_new("\n");
    render(parsed->root, (struct rendering){.out = out});
    gumbo_destroy_output(&options, parsed);
    text_copy(text, out);
    return true;
}
