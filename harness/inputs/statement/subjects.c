#include "harness/inputs/statement/subjects.h"

#include "harness/inputs/draft/write.h"
#include "harness/inputs/statement/edges.h"
#include "harness/inputs/statement/relations.h"

/* A claim about one of the fields that its subject stands for. */
struct field_claim {
    struct name_scope scope;
    struct claim claim;
    struct symbol symbol;
    struct part *field;
};

/* Letters and values */

static bool set_letters(struct part *word, const char *values)
{
    if (!pattern_finds("^[!-~]( [!-~])*$", values) || !field_make_word(word))
        return false;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = values; *at; at++)
        if (*at != ' ' && !strchr(letters->str, *at) && (!word->text || strchr(word->text, *at)))
            g_string_append_c(letters, *at);
    word->text = g_intern_string(letters->str);
    return letters->len > 0;
}

static bool choose_among_numbers(struct name_scope scope, const char *subject, const char *values)
{
    g_autoptr(GPtrArray) numbers = pattern_split(" ", values);
    g_autoptr(GHashTable) different = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    struct range range = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < numbers->len; i++) {
        int64_t number;
        if (!expression_number(string_at(numbers, i), &number))
            return false;
        range = (struct range){MIN(range.low, number), MAX(range.high, number)};
        g_hash_table_add(different, g_ptr_array_index(numbers, i));
        strings_add(cases, draft_text("%s=%s", subject, string_at(numbers, i)));
    }
    return relation_apply(
               scope, draft_text("%s<=%s<=%s", draft_number(range.low), subject, draft_number(range.high))) &&
           ((wide_int)range.high - range.low < g_hash_table_size(different) ||
            relation_require_either(scope, strings_join(cases, " or ")));
}

static bool apply_one_of(const struct field_claim *about)
{
    struct part *field = about->field;
    const char *values = about->claim.text;
    if (symbol_is_letter_of(&about->symbol, field))
        return set_letters(field, values);
    if (!field_is_word(field))
        return choose_among_numbers(about->scope, about->claim.subject, values);
    if (field->low || field->high || field->text)
        return field->low == draft_number(1) && part_is_counted(field) && set_letters(field, values);
    if (set_letters(field, values)) {
        part_set_count(field, draft_number(1));
    } else {
        field->type = FIELD_KEYWORD;
        field->text = values;
    }
    return true;
}

bool subject_bound_digits(struct name_scope scope, const char *formula)
{
    struct capture found;
    struct symbol symbol;
    if (!pattern_find("^(\\d)<=([^<>=]+)<=(\\d)$", formula, &found) || !symbol_parse(found.group[2], &symbol))
        return false;
    g_autoptr(GPtrArray) fields = fields_named(scope, &symbol);
    return fields->len == 1 && symbol_is_letter_of(&symbol, part_at(fields, 0)) &&
           set_letters(part_at(fields, 0),
                       phrases_list_values(draft_text("`%s-%s`", found.group[1], found.group[3])));
}

/* Flags */

static size_t count_fields(const struct part *holder)
{
    size_t count = 0;
    for (size_t i = 0; i < holder->parts->len; i++)
        count += part_at(holder->parts, i)->kind != PART_RULE;
    return count;
}

static bool is_all_of_a_row(const struct part *line, size_t fields)
{
    return line->parent->kind == PART_REPEAT && count_fields(line->parent) == 1 &&
           count_fields(line) == fields;
}

/* Where a flag about the order of the field's values goes: on a word, an array, a repeat or a column. */
static struct part *holder_of_order(const struct field_claim *about)
{
    struct part *field = about->field;
    if (symbol_is_letter_of(&about->symbol, field))
        return field_make_word(field) ? field : NULL;
    if (field->parent->kind == PART_ARRAY)
        return field->parent;
    if (field->parent->parent->kind != PART_REPEAT)
        return NULL;
    if (field_is_word(field))
        return is_all_of_a_row(field->parent, 1) ? field->parent->parent : NULL;
    return field;
}

/* Of a matrix or a grid, only a row that is spelt out is meant row by row. */
static bool runs_one_way(const struct field_claim *about)
{
    const struct symbol *symbol = &about->symbol;
    const struct symbol own = field_symbol(about->field);
    size_t spans = symbol_is_letter_of(symbol, about->field);
    for (size_t i = 0; i < own.count; i++)
        spans += subscript_is_span(own.subscripts[i]);
    return spans <= 1 || (symbol->count == 2 && subscript_is_index(symbol->subscripts[0]) &&
                          subscript_is_span(symbol->subscripts[1]));
}

/* once("S") and once("G") make once("SG"). */
static void add_letter_flag(struct part *word, const char *name, const char *letter)
{
    const char *flag = draft_text("%s(%s)", name, draft_quote(letter));
    for (size_t i = 0; i < word->flags->len; i++) {
        const char *old = g_intern_string(words_at(word->flags, i));
        if (old != flag && g_str_has_prefix(old, name)) {
            flag = draft_text("%.*s%s)", (int)strlen(old) - 2, old, draft_quote(letter) + 1);
            part_remove_flag(word, old);
        }
    }
    part_add_flag(word, flag);
}

static bool apply_flag(const struct field_claim *about)
{
    const char *flag = about->claim.text;
    struct capture found;
    if (pattern_find("^(\\w+)\\((.)\\)$", flag, &found)) {
        add_letter_flag(about->field, found.group[1], found.group[2]);
        return !symbol_is_letter_of(&about->symbol, about->field) && field_make_word(about->field);
    }
    struct part *holder = about->field;
    if (g_str_equal(flag, "symmetric") || g_str_equal(flag, "zero_diagonal"))
        holder = about->field->parent->kind == PART_ARRAY ? part_sequence(about->field->parent) : NULL;
    else if (!g_str_equal(flag, "prime") && !g_str_equal(flag, "balanced"))
        holder = runs_one_way(about) ? holder_of_order(about) : NULL;
    if (holder)
        part_add_flag(holder, flag);
    return holder != NULL;
}

bool subject_flag_rows(struct part *draft, const char *flag)
{
    struct capture letter;
    const bool is_of_grid = pattern_find("^(\\w+)\\((.)\\)$", flag, &letter);
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    size_t count = 0;
    for (size_t i = 0; i < parts->len; i++) {
        struct part *line = part_at(parts, i);
        if (line->kind != PART_LINE || !is_all_of_a_row(line, is_of_grid ? 1 : 2) ||
            part_at(line->parts, 0)->type != (is_of_grid ? FIELD_STRING : FIELD_INT))
            continue;
        if (is_of_grid)
            add_letter_flag(line->parent, letter.group[1], letter.group[2]);
        else
            part_add_flag(line->parent, flag);
        count++;
    }
    return count == 1;
}

/* There must be as many values as elements. */
static bool apply_permutation(const struct field_claim *about)
{
    const struct part *sequence = part_sequence(about->field);
    const char *subject = about->claim.subject;
    if (!sequence || !part_is_counted(sequence) || about->field->type != FIELD_INT)
        return false;
    if (*about->claim.text && !relation_apply(about->scope, about->claim.text))
        return false;
    if (!about->field->low && !about->field->high) {
        about->field->low = draft_number(1);
        about->field->high = sequence->low;
    }
    const bool is_from_zero = about->field->low == draft_number(0);
    return (is_from_zero || about->field->low == draft_number(1)) &&
           about->field->high == expression_plus(sequence->low, -is_from_zero) &&
           subject_apply(about->scope, (struct claim){CLAIM_FLAG, subject, "distinct"});
}

static bool apply_to_field(const struct field_claim *about)
{
    struct part *field = about->field;
    switch (about->claim.kind) {
    case CLAIM_INTEGER:
        return field->type != FIELD_REAL;
    case CLAIM_REAL:
        field->digits = *about->claim.text ? g_ascii_digit_value(*about->claim.text) : field->digits;
        field->type = field->type == FIELD_INT ? FIELD_REAL : field->type;
        return field->type == FIELD_REAL;
    case CLAIM_WORD:
        return field_make_word(field);
    case CLAIM_LETTERS:
        return set_letters(field, about->claim.text);
    case CLAIM_ONE_OF:
        return apply_one_of(about);
    case CLAIM_FLAG:
        return apply_flag(about);
    default:
        return apply_permutation(about);
    }
}

/* P=(P[1],...,P[N]) and (P[1],...,P[N]) are both P[1~N]. */
bool subject_apply(struct name_scope scope, struct claim claim)
{
    struct field_claim about = {.scope = scope, .claim = claim};
    const char *bare = pattern_replace("^\\(([^()]*)\\)$", claim.subject, "\\1");
    about.claim.text = pattern_replace("\\(([A-Za-z]+\\[[^]]*\\])\\)", claim.text, "\\1");
    if (!symbol_parse(bare, &about.symbol))
        return (claim.kind == CLAIM_INTEGER && *bare == '*') ||
               (claim.kind == CLAIM_ONE_OF && choose_among_numbers(scope, claim.subject, claim.text));
    g_autoptr(GPtrArray) fields = fields_named(scope, &about.symbol);
    for (size_t i = 0; i < fields->len; i++) {
        about.field = part_at(fields, i);
        if (!apply_to_field(&about))
            return false;
    }
    return fields->len > 0;
}

/* Distinctness */

static GPtrArray *fields_listed(struct name_scope scope, const char *list)
{
    g_autoptr(GPtrArray) members = notation_list(list);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (size_t i = 0; i < members->len; i++) {
        struct symbol symbol;
        g_autoptr(GPtrArray) found =
            symbol_parse(string_at(members, i), &symbol) ? fields_named(scope, &symbol) : NULL;
        if (!found || found->len == 0 || symbol_is_letter_of(&symbol, part_at(found, 0)))
            return NULL;
        g_ptr_array_extend(fields, found, NULL, NULL);
    }
    return g_steal_pointer(&fields);
}

/* The rows differ in these columns, which are all of them, or the ends of an edge. */
static bool make_rows_distinct(struct name_scope scope, const char *columns)
{
    g_autoptr(GPtrArray) fields = fields_listed(scope, columns);
    if (!fields || fields->len < 2)
        return false;
    struct part *line = part_at(fields, 0)->parent;
    for (size_t i = 0; i < fields->len; i++)
        if (part_at(fields, i)->parent != line || line->kind != PART_LINE)
            return false;
    if (!is_all_of_a_row(line, fields->len))
        return fields->len == 2 && edges_make_distinct(part_at(fields, 0), part_at(fields, 1));
    part_add_flag(line->parent, "distinct");
    return true;
}

/* Of A[i] and B[i] it is not plain whether each row is meant, each column, or all at once. */
bool subject_make_distinct(struct name_scope scope, const char *subject)
{
    struct capture found;
    if (pattern_find("^\\(([^()]*\\],[^()]*)\\)$", subject, &found))
        return make_rows_distinct(scope, found.group[1]);
    g_autoptr(GPtrArray) fields = fields_listed(scope, subject);
    if (!fields || fields->len == 1)
        return subject_apply(scope, (struct claim){CLAIM_FLAG, subject, "distinct"});
    for (size_t i = 0; i < fields->len; i++) {
        const struct part *field = part_at(fields, i);
        if (field->parent->kind != PART_LINE || (strchr(field->label, '~') && strchr(subject, '[')))
            return false;
        for (size_t j = 0; j < i; j++)
            if (!relation_apply(scope, draft_text("%s!=%s", part_at(fields, j)->label, field->label)))
                return false;
    }
    return true;
}
