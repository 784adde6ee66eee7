#include "harness/inputs/statement/claims.h"

#include "harness/inputs/statement/edges.h"
#include "harness/inputs/statement/relations.h"
#include "harness/inputs/statement/subjects.h"

static bool apply_claim(struct name_scope scope, struct claim claim);

/* Formulas */

/* Formulas that say what a claim of another kind does. */
static const struct {
    const char *pattern;
    enum claim_kind kind;
    const char *subject, *text;
} idioms[] = {
    {"^([A-Za-z]+)\\[([a-z]'?)\\]!=\\1\\[(?!\\2\\])[a-z]'?\\]$", CLAIM_FLAG, "\\1[_]", "distinct"},
    {"^\\(((\\w+)\\[([a-z])\\],(\\w+)\\[\\3\\])\\)!=\\(\\2\\[(?!\\3)([a-z])\\],\\4\\[\\5\\]\\)$",
     CLAIM_DISTINCT, "(\\1)", ""},
    {"^\\(((\\w)\\[i\\],(\\w)\\[i\\],(\\w)\\[i\\])\\)!=\\(\\2\\[j\\],\\3\\[j\\],\\4\\[j\\]\\)$",
     CLAIM_DISTINCT, "(\\1)", ""},
    {"^\\(([^(),]+),([^(),]+)\\)!=\\(([^(),]+),([^(),]+)\\)$", CLAIM_EITHER, "", "\\1!=\\3 or \\2!=\\4"},
    {"^([A-Za-z]+)\\[([a-z])\\]!=\\1\\[\\2[-+]1\\]$", CLAIM_FLAG, "\\1[_]", "adjacent_differ"},
    {"^([A-Za-z]+)\\[(?|([a-z])\\](<=?|>=?)\\1\\[\\2\\+1|([a-z])-1\\](<=?|>=?)\\1\\[\\2)\\]$", CLAIM_FORMULA,
     "", "\\1[_]{\\3}"},
    {"^([A-Za-z]+)\\[i,j\\]=\\1\\[j,i\\]$", CLAIM_FLAG, "\\1[i,j]", "symmetric"},
    {"^([A-Za-z]+)\\[i,i\\]=0$", CLAIM_FLAG, "\\1[i,j]", "zero_diagonal"},
    {"^([^<>=∈]+)(?|∈\\(([-\\d,]+)\\)|=(\\d+(?:,\\d+)+))$", CLAIM_ONE_OF, "\\1", "\\2"},
};

/* In 1<=A[1~N]{<}<=9, the order is a flag, and the rest is a chain. */
static bool apply_order(struct name_scope scope, const char *formula, const struct capture *found)
{
    const char *run = found->group[1];
    const char *rest = draft_text("%s%s%s", string_between(formula, found->start), run, found->rest);
    const char *order = *found->group[2] == '<' ? "sorted" : "descending";
    return subject_apply(scope, (struct claim){CLAIM_FLAG, run, order}) &&
           (found->group[2][1] || subject_apply(scope, (struct claim){CLAIM_FLAG, run, "distinct"})) &&
           (rest == run || apply_claim(scope, (struct claim){CLAIM_FORMULA, "", rest}));
}

static bool apply_formula(struct name_scope scope, const char *formula)
{
    for (size_t i = 0; i < COUNT(idioms); i++) {
        if (!pattern_finds(idioms[i].pattern, formula))
            continue;
        const char *text = pattern_replace(idioms[i].pattern, formula, idioms[i].text);
        g_autoptr(GPtrArray) subjects =
            notation_list(pattern_replace(idioms[i].pattern, formula, idioms[i].subject));
        struct claim claim = {idioms[i].kind, "",
                              idioms[i].kind == CLAIM_ONE_OF ? pattern_replace(",", text, " ") : text};
        bool holds = subjects->len > 0 || apply_claim(scope, claim);
        for (size_t k = 0; k < subjects->len && holds; k++) {
            claim.subject = string_at(subjects, k);
            holds = apply_claim(scope, claim);
        }
        return holds;
    }
    struct capture found;
    if (pattern_find("([A-Za-z]+\\[" SUBSCRIPT "\\])\\{([<>]=?)\\}", formula, &found))
        return apply_order(scope, formula, &found);
    return subject_bound_digits(scope, formula) || relation_apply(scope, formula);
}

static bool apply_claim(struct name_scope scope, struct claim claim)
{
    switch (claim.kind) {
    case CLAIM_FORMULA:
        return apply_formula(scope, notation_collapse(claim.text));
    case CLAIM_EITHER:
        return relation_require_either(scope, claim.text);
    case CLAIM_GRAPH:
        return edges_mark(scope.draft, claim.text);
    case CLAIM_ROWS:
        return subject_flag_rows(scope.draft, claim.text);
    case CLAIM_DISTINCT:
        return subject_make_distinct(scope, claim.subject);
    default:
        return subject_apply(scope, claim);
    }
}

/* Sentences */

/* Whether it says what an index runs over, as 1<=j<=K[i] does. To leave it out only asks more of an input. */
static bool is_about_index(struct name_scope scope, const char *formula, const char *sentence)
{
    const char *outside = pattern_replace("\\[" SUBSCRIPT "\\]|[A-Za-z]{2,}", formula, " ");
    const char *own_indices = pattern_replace("(^|\\])[^[]*", formula, "");
    const char *all_indices = pattern_replace("(^|\\])[^[]*", sentence, "");
    for (const char *at = outside; *at; at++) {
        if (!g_ascii_islower(*at) || strchr(own_indices, *at) ||
            !(strchr(all_indices, *at) || strchr("ij", *at)))
            continue;
        g_autoptr(GPtrArray) fields =
            fields_named(scope, &(struct symbol){.base = string_between(at, at + 1)});
        if (fields->len == 0)
            return true;
    }
    return false;
}

static const struct part *find_query(struct part *draft, const char *type)
{
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};
    for (size_t i = 0; i < COUNT(ordinals); i++)
        type = g_ascii_strcasecmp(type, ordinals[i]) == 0 ? draft_number((int64_t)i + 1) : type;
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++)
        if (part_at(parts, i)->kind == PART_LITERAL && part_at(parts, i)->text == type)
            return part_at(parts, i)->parent;
    return NULL;
}

static struct claim claim_at(const GArray *claims, size_t index)
{
    return g_array_index(claims, struct claim, index);
}

bool claims_apply(struct part *draft, const GArray *claims)
{
    struct name_scope scope = {.draft = draft};
    const char *sentence = "";
    for (size_t i = 0; i < claims->len; i++)
        sentence = draft_text("%s %s %s", sentence, claim_at(claims, i).subject, claim_at(claims, i).text);
    for (size_t i = 0; i < claims->len; i++) {
        const struct claim claim = claim_at(claims, i);
        const bool is_formula = claim.kind == CLAIM_FORMULA || claim.kind == CLAIM_CONDITION;
        if (claim.kind == CLAIM_QUERY) {
            scope.branch = find_query(draft, claim.text);
            if (!scope.branch)
                return false;
        } else if (!(is_formula && is_about_index(scope, claim.text, sentence))) {
            if (claim.kind == CLAIM_CONDITION || !apply_claim(scope, claim))
                return false;
        }
    }
    return true;
}

bool claims_tell_of_words(const GArray *claims)
{
    for (size_t i = 0; i < claims->len; i++)
        if (claim_at(claims, i).kind == CLAIM_WORD || claim_at(claims, i).kind == CLAIM_LETTERS ||
            claim_at(claims, i).kind == CLAIM_ONE_OF)
            return true;
    return false;
}
