#include "harness/inputs/statement/phrases.h"

#include "harness/inputs/statement/english.h"
#include "harness/inputs/statement/notation.h"

/* As english.txt spells them. */
static const char *const kind_names[] = {
    [CLAIM_FORMULA] = "formula",   [CLAIM_CONDITION] = "condition",
    [CLAIM_EITHER] = "either",     [CLAIM_QUERY] = "query",
    [CLAIM_GRAPH] = "graph",       [CLAIM_ROWS] = "rows",
    [CLAIM_INTEGER] = "integer",   [CLAIM_REAL] = "real",
    [CLAIM_WORD] = "word",         [CLAIM_LETTERS] = "letters",
    [CLAIM_ONE_OF] = "one_of",     [CLAIM_FLAG] = "flag",
    [CLAIM_DISTINCT] = "distinct", [CLAIM_PERMUTATION] = "permutation",
};

struct phrase_reader {
    const char *at;
    GArray *claims;
    const char *subject; /* a list, or NULL */
    bool is_of_length;   /* what is said of a number is said of the subject's length */
    bool awaits_predicate;
};

/* Letters */

static void add_range(GPtrArray *values, char first, char last)
{
    for (int letter = (unsigned char)first; letter <= last; letter++)
        strings_add(values, draft_text("%c", letter));
}

/* A class that is followed by its range is only that range. */
static void add_class(GPtrArray *values, const char *words)
{
    struct capture found;
    if (pattern_find("`(\\w)(?:-|`[^`]+`)(\\w)`", words, &found)) {
        add_range(values, *found.group[1], *found.group[2]);
        return;
    }
    if (pattern_finds("(?i)digit", words))
        add_range(values, '0', '9');
    if (pattern_finds("(?i)upper|capital", words))
        add_range(values, 'A', 'Z');
    if (pattern_finds("(?i)lower|small", words))
        add_range(values, 'a', 'z');
}

const char *phrases_list_values(const char *phrase)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    struct capture found;
    for (const char *at = phrase; pattern_find(english("LISTED"), at, &found); at = found.rest) {
        add_class(values, found.group[1]);
        if (*found.group[2] || *found.group[3])
            strings_add(values, *found.group[2] ? found.group[2] : pattern_replace(",", found.group[3], " "));
    }
    return strings_join(values, " ");
}

/* Rows of the tables */

/* Moves past the first row that fits, and gives its result; or NULL. */
static const char *take_row(struct phrase_reader *reader, const char *name, struct capture *found)
{
    const struct english_table table = english_table(name);
    for (size_t i = 0; i < table.count; i++)
        if (pattern_take(table.rows[i].pattern, &reader->at, found))
            return table.rows[i].replacement;
    return NULL;
}

static const char *fill(const char *text, const struct capture *found, const char *subject)
{
    static const char *const marks[] = {"@", "\\1", "\\2", "\\3", "\\4"};
    const char *const values[] = {subject, found->group[1], found->group[2], found->group[3],
                                  found->group[4]};
    g_autoptr(GString) filled = g_string_new(NULL);
    text_add_filled(filled, text, marks, values, COUNT(marks));
    return g_intern_string(filled->str);
}

static struct claim claim_from(const char *result, const struct capture *found, const char *subject)
{
    struct claim claim = {.subject = subject};
    while (!g_str_has_prefix(result, kind_names[claim.kind]))
        claim.kind++;
    const char *text = result + strcspn(result, " ");
    claim.text = fill(text + (*text == ' '), found, subject);
    if (claim.kind == CLAIM_LETTERS || claim.kind == CLAIM_ONE_OF)
        claim.text = phrases_list_values(claim.text);
    return claim;
}

static void add_claims(struct phrase_reader *reader, const char *result, const struct capture *found,
                       const char *subject)
{
    g_autoptr(GPtrArray) results = pattern_split(";", result);
    for (size_t i = 0; i < results->len; i++) {
        const struct claim claim = claim_from(string_at(results, i), found, subject);
        g_array_append_val(reader->claims, claim);
    }
}

/* Sentences */

static bool take_clause(struct phrase_reader *reader)
{
    struct capture found;
    const char *result = take_row(reader, "clauses", &found);
    if (!result)
        return false;
    add_claims(reader, result, &found, "");
    reader->awaits_predicate &= !g_str_has_prefix(result, kind_names[CLAIM_GRAPH]);
    return true;
}

/* The sum of n and m may mean either's or both's; to bound both's is safe. */
static const char *subject_from(const char *result, struct capture found)
{
    struct capture sum;
    const bool is_sum = pattern_find("^(\\w+)\\((.*)\\)$", result, &sum);
    g_autoptr(GPtrArray) members = notation_list(sentence_values(found.group[1]));
    g_autoptr(GPtrArray) filled = g_ptr_array_new();
    for (size_t i = 0; i < members->len; i++) {
        found.group[1] = string_at(members, i);
        strings_add(filled, pattern_replace("\\]\\[", fill(is_sum ? sum.group[2] : result, &found, ""), ","));
    }
    return is_sum ? draft_text("%s(%s)", sum.group[1], strings_join(filled, "+")) : strings_join(filled, ",");
}

static bool take_subject(struct phrase_reader *reader)
{
    struct capture found;
    const char *result = reader->awaits_predicate ? NULL : take_row(reader, "subjects", &found);
    if (!result)
        return false;
    reader->subject = *found.group[1] ? subject_from(result, found) : result;
    reader->is_of_length = false;
    reader->awaits_predicate = true;
    return true;
}

static void say_of_subject(struct phrase_reader *reader, const char *result, const struct capture *found)
{
    const bool takes_list = g_str_equal(result, kind_names[CLAIM_DISTINCT]);
    const bool is_of_length = reader->is_of_length && !pattern_finds("^(word|letters)|\\|", result);
    g_autoptr(GPtrArray) members = notation_list(reader->subject);
    for (size_t i = 0; i < (takes_list ? 1 : members->len); i++) {
        const char *member = takes_list ? reader->subject : string_at(members, i);
        add_claims(reader, result, found, is_of_length ? draft_text("|%s|", member) : member);
    }
    reader->awaits_predicate = false;
}

static bool take_predicate(struct phrase_reader *reader)
{
    if (!reader->subject)
        return false;
    struct capture found;
    const char *result = take_row(reader, "predicates", &found);
    if (result)
        say_of_subject(reader, result, &found);
    else if (pattern_take(english("OF_LENGTH"), &reader->at, &found))
        reader->is_of_length = true;
    else
        return false;
    return true;
}

GArray *phrases_read(const char *sentence)
{
    const struct english_table synonyms = english_table("synonyms");
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(struct claim));
    struct phrase_reader reader = {.at = pattern_rewrite(sentence, synonyms.rows, synonyms.count),
                                   .claims = claims};
    struct capture found;
    while (*reader.at)
        if (!take_clause(&reader) && !take_predicate(&reader) && !take_subject(&reader) &&
            !pattern_take(english("FILLER"), &reader.at, &found))
            return NULL;
    return reader.awaits_predicate ? NULL : g_steal_pointer(&claims);
}
