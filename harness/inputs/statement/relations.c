#include "harness/inputs/statement/relations.h"

#include <math.h>

#define SIGN "([<>!]=|[<>=])"

enum { MOST_LINKS = 16 };

/* 1 <= l, r < N has three links. It never falls. */
struct chain {
    struct chain_link {
        GArray *terms;
        const char *sign; /* before it */
    } links[MOST_LINKS];
    size_t length;
};

static void chain_free(struct chain *chain)
{
    for (size_t i = 0; i < chain->length; i++)
        g_array_unref(chain->links[i].terms);
}

static const struct term *term_at(const struct chain_link *link, size_t index)
{
    return &g_array_index(link->terms, struct term, index);
}

static int gap_before(const struct chain_link *link)
{
    return g_str_equal(link->sign, "<");
}

/* Bounds */

static const char *tighter(const char *old, const char *bound, bool is_low)
{
    int64_t a;
    int64_t b;
    if (!old || old == bound)
        return bound;
    if (expression_number(old, &a) && expression_number(bound, &b))
        return (a > b) == is_low ? old : bound;
    struct capture found;
    if (pattern_find(is_low ? "^max\\((.*), ([^()]*)\\)$" : "^min\\((.*), ([^()]*)\\)$", old, &found) &&
        pattern_finds("^([^()]|\\((?1)*\\))*$", found.group[1]) &&
        (found.group[1] == bound || found.group[2] == bound))
        return old;
    return draft_text("%s(%s, %s)", is_low ? "max" : "min", old, bound);
}

static bool set_bound(struct part *field, const struct term *bound, int shift, bool is_low)
{
    if (!field || field->type == FIELD_KEYWORD || !term_is_known_at(bound, field) ||
        (is_low && bound->is_rounded))
        return false;
    if (field->type == FIELD_INT && bound->is_constant && fabsl(bound->value) > 9.2e18L)
        field->type = FIELD_BIGINT;
    const char **own = is_low ? &field->low : &field->high;
    *own = tighter(*own, expression_plus(bound->text, shift), is_low);
    return true;
}

static bool bound_below(const struct term *term, const struct term *low, int gap)
{
    if (term->magnitude && low->is_constant && low->value + gap <= 0)
        return true;
    return set_bound(term->field, low, gap, true);
}

static bool bound_above(const struct term *term, const struct term *high, int gap)
{
    if (!term->magnitude)
        return set_bound(term->field, high, -gap, false);
    struct term low = *high;
    low.text = draft_text(strchr(high->text, ' ') ? "-(%s)" : "-%s", high->text);
    low.is_rounded = false;
    return set_bound(term->magnitude, high, -gap, false) && set_bound(term->magnitude, &low, gap, true);
}

/* Rules */

static void add_rule(struct part *holder, const char *rule)
{
    for (size_t i = 0; i < holder->parts->len; i++)
        if (part_at(holder->parts, i)->text == rule)
            return;
    part_add(holder, PART_RULE)->text = rule;
}

/* It goes where the last of its names is read. */
static bool require(const struct term *names, const char *condition)
{
    struct part *last = NULL;
    for (size_t i = 0; i < names->use_count; i++)
        if (!last || part_is_known_at(last, names->uses[i]))
            last = names->uses[i];
    if (!last || (names->inside && !part_is_within(last, names->inside)))
        return false;
    for (size_t i = 0; i < names->use_count; i++)
        if (names->uses[i] != last && !part_is_known_at(names->uses[i], last))
            return false;
    add_rule(last->parent, draft_text("require(%s)", condition));
    return true;
}

static bool require_pair(const struct term *left, const char *sign, const struct term *right)
{
    struct term names = *left;
    const bool may_round = *sign == '<';
    return !left->is_rounded && (may_round || !right->is_rounded) && term_add_uses(&names, right) &&
           require(&names, draft_text("%s %s %s", left->text, *sign == '=' ? "==" : sign, right->text));
}

/* Chains */

/* Two kinds of query, or two lists of rows, may each have an l and an r. */
static bool never_meet(const struct term *a, const struct term *b)
{
    if (a->use_count == 0 || b->use_count == 0)
        return false;
    return parts_exclude(a->uses[0], b->uses[0]) || (a->readings == b->readings && a->reading != b->reading &&
                                                     part_sequence(a->uses[0]) != part_sequence(b->uses[0]));
}

static bool apply_pair(struct part *draft, const struct term *low, const struct chain_link *link,
                       const struct term *high)
{
    const int gap = gap_before(link);
    if (never_meet(low, high))
        return true;
    if (*link->sign == '!')
        return require_pair(low, link->sign, high);
    if (low->is_constant && high->is_constant)
        return low->value + gap <= high->value;
    if ((low->text == high->text && gap == 0) || bound_below(high, low, gap) || bound_above(low, high, gap))
        return true;
    if (!low->summand || !high->is_constant)
        return *link->sign == '=' && strcmp(low->text, high->text) < 0 ? require_pair(high, "=", low)
                                                                       : require_pair(low, link->sign, high);
    add_rule(draft, draft_text("total(%s, %s)", low->summand, expression_plus(high->text, -gap)));
    return true;
}

/* In 1 <= l < r <= N, l cannot be bounded by r, which comes later; so it gets N - 1. Rows that may not be
 * there imply nothing for what is outside them. */
static void bound_from_afar(const struct chain *chain, size_t at, const struct term *term, int step)
{
    const struct part *field = term->field ? term->field : term->magnitude;
    int gap = 0;
    for (size_t i = at + (size_t)step; field && i < chain->length; i += (size_t)step) {
        const struct chain_link *link = &chain->links[i];
        gap += gap_before(step > 0 ? link : link + 1);
        bool is_over = false;
        for (size_t k = 0; k < link->terms->len; k++) {
            const struct term *other = term_at(link, k);
            is_over |= step > 0 ? bound_above(term, other, gap) : bound_below(term, other, gap);
            const struct part *rows = other->use_count > 0 ? part_sequence(other->uses[0]) : NULL;
            is_over |= rows && !part_is_within(field, rows) && rows->kind != PART_ARRAY;
        }
        if (is_over)
            return;
    }
}

static bool apply_chain(struct part *draft, const struct chain *chain)
{
    const bool is_ordered = chain->length > 1 && *chain->links[1].sign != '!';
    for (size_t i = 0; i < chain->length; i++) {
        const struct chain_link *link = &chain->links[i];
        for (size_t k = 0; k < link->terms->len; k++) {
            for (size_t j = 0; i > 0 && j < link[-1].terms->len; j++)
                if (!apply_pair(draft, term_at(link - 1, j), link, term_at(link, k)))
                    return false;
            if (is_ordered) {
                bound_from_afar(chain, i, term_at(link, k), 1);
                bound_from_afar(chain, i, term_at(link, k), -1);
            }
        }
    }
    return true;
}

static bool read_link(struct term_context *context, const char *list, GArray *terms)
{
    g_autoptr(GPtrArray) members = notation_list(list);
    bool is_read = members->len > 0;
    for (size_t i = 0; i < members->len; i++) {
        struct term term = {.readings = 1};
        for (size_t reading = 0; reading < term.readings; reading++) {
            if (!term_read(context, string_at(members, i), reading, &term)) {
                is_read = false;
                break;
            }
            g_array_append_val(terms, term);
        }
    }
    return is_read;
}

/* `pieces` has the lists at its even places, and the signs between them. */
static bool read_chain(struct name_scope scope, const GPtrArray *pieces, bool is_reversed,
                       struct chain *chain)
{
    struct term_context context = {.scope = scope};
    g_autoptr(GArray) unused = g_array_new(FALSE, FALSE, sizeof(struct term));
    for (size_t i = 0; i < pieces->len; i += 2)
        read_link(&context, string_at(pieces, i), unused);
    for (size_t i = 0; i < pieces->len; i += 2) {
        const size_t at = is_reversed ? pieces->len - 1 - i : i;
        const char *sign = i == 0 ? "" : string_at(pieces, is_reversed ? at + 1 : at - 1);
        struct chain_link *link = &chain->links[chain->length++];
        *link = (struct chain_link){g_array_new(FALSE, FALSE, sizeof(struct term)),
                                    pattern_replace(">", sign, "<")};
        if (!read_link(&context, string_at(pieces, at), link->terms))
            return false;
    }
    return true;
}

/* An equality holds both ways. Both are read before either is applied, as a word may gain a length. */
static bool apply_pieces(struct name_scope scope, const char *formula, const GPtrArray *pieces)
{
    const bool falls = strchr(formula, '>') != NULL;
    const bool is_equality = !falls && !strpbrk(formula, "<!");
    AUTO(chain) chain = {0};
    AUTO(chain) reversed = {0};
    if ((falls && strchr(formula, '<')) || (strchr(formula, '!') && pieces->len != 3) ||
        !read_chain(scope, pieces, falls, &chain) ||
        (is_equality && !read_chain(scope, pieces, true, &reversed)) || !apply_chain(scope.draft, &chain) ||
        !apply_chain(scope.draft, &reversed))
        return false;
    for (size_t i = 1; i < pieces->len && !is_equality; i += 2)
        if (*string_at(pieces, i) == '=' &&
            !relation_apply(scope, draft_text("%s=%s", string_at(pieces, i - 1), string_at(pieces, i + 1))))
            return false;
    return true;
}

/* In 1<=a,b<=9 a comma makes a list, and in 1<=a<=9,1<=b<=9 it ends a chain. A list is of different names. */
static bool ends_chain(const GPtrArray *pieces, size_t at, const GPtrArray *members)
{
    const char *signs = draft_text(" %s %s", string_at(pieces, at - 1), string_at(pieces, at + 1));
    bool ends = strstr(signs, " =") || strchr(signs, '!') || (strchr(signs, '<') && strchr(signs, '>'));
    for (size_t i = 0; i < members->len; i++) {
        const char *member = string_at(members, i);
        ends |= !pattern_finds("^\\|?[A-Za-z]+'*(\\[" SUBSCRIPT "\\])?\\|?$", member);
        for (size_t earlier = 0; earlier < at; earlier += 2) {
            g_autoptr(GPtrArray) others = notation_list(string_at(pieces, earlier));
            ends |= words_contain(others, member);
        }
    }
    return ends && members->len > 1;
}

static const char *join_pieces(const GPtrArray *pieces, size_t from, size_t to)
{
    const char *text = "";
    for (size_t i = from; i < to; i++)
        text = draft_text("%s%s", text, string_at(pieces, i));
    return text;
}

bool relation_apply(struct name_scope scope, const char *formula)
{
    g_autoptr(GPtrArray) pieces = pattern_split(SIGN, formula);
    if (pieces->len < 3 || pieces->len % 2 == 0 || pieces->len >= 2 * MOST_LINKS ||
        pattern_finds("(^|[<>=])([<>!]|=(?<![<>]=))|[<>=]$", formula))
        return false;
    for (size_t i = 2; i + 1 < pieces->len; i += 2) {
        g_autoptr(GPtrArray) members = notation_list(string_at(pieces, i));
        if (!ends_chain(pieces, i, members))
            continue;
        const char *last = g_ptr_array_steal_index(members, 0);
        return relation_apply(scope, draft_text("%s%s", join_pieces(pieces, 0, i), last)) &&
               relation_apply(scope, draft_text("%s%s", strings_join(members, ","),
                                                join_pieces(pieces, i + 1, pieces->len)));
    }
    if (pieces->len != 5 || strpbrk(formula, "<>!"))
        return apply_pieces(scope, formula, pieces);
    /* In |S|=|T|=N, both words are as long as N. */
    const char *last = string_at(pieces, 4);
    return relation_apply(scope, draft_text("%s,%s=%s", string_at(pieces, 0), string_at(pieces, 2), last));
}

bool relation_require_either(struct name_scope scope, const char *formulas)
{
    g_autoptr(GPtrArray) pieces = pattern_split(" (or) |" SIGN, formulas);
    struct term_context context = {.scope = scope};
    struct term names = {.readings = 1};
    for (size_t reading = 0; reading < names.readings; reading++) {
        g_autoptr(GPtrArray) condition = g_ptr_array_new();
        names = (struct term){.readings = names.readings};
        for (size_t i = 0; i < pieces->len; i++) {
            const char *piece = string_at(pieces, i);
            struct term term = {.text = *piece == '=' ? "==" : piece};
            if (i % 2 == 0 && (!term_read(&context, piece, reading, &term) || term.is_rounded ||
                               !term_add_uses(&names, &term)))
                return false;
            names.readings = MAX(names.readings, term.readings);
            strings_add(condition, term.text);
        }
        if (!require(&names, strings_join(condition, " ")))
            return false;
    }
    return true;
}
