/* Makes values simpler: numbers nearer to 0, and letters nearer to the first of their alphabet. */
#include "generators/validator/editor.h"

enum { MOST_LOWERED_ALONE = 2000 };

static int64_t simplest(const struct choice *number)
{
    return range_clamp(number->range, 0);
}

static bool is_value(const struct editor *editor, const struct choice *choice)
{
    return choice_is_number(editor->best, choice) &&
           !outline_has(&editor->model->outline, choice->site, DIMENSION_COUNT);
}

/* Letters in `from` to `to` of the text. Returns whether any changed. */
static bool flatten_word(struct editor *editor, const struct choice *word, size_t from, size_t to)
{
    const struct rule *rule = &editor->model->rules[word->site];
    const char *alphabet = rule->alphabet[0] ? rule->alphabet : editor->edit->sites[word->site].alphabet;
    while (*alphabet && (*alphabet == ' ' || strchr(rule->once, *alphabet)))
        alphabet++;
    char *text = editor->edit->text->str;
    bool has_changed = false;
    for (size_t i = MAX(from, word->offset); *alphabet && i < MIN(to, word->offset + (size_t)word->value);
         i++) {
        if (text[i] > *alphabet && !strchr(rule->once, text[i])) {
            text[i] = *alphabet;
            has_changed = true;
        }
    }
    return has_changed;
}

static void flatten_letters(struct editor *editor)
{
    FOR_EACH_SCALE (length, (int64_t)editor->best->text->len) {
        editor->misses = 0;
        for (size_t from = 0; from < editor->best->text->len && editor_may_go_on(editor);
             from += (size_t)length) {
            bool has_changed = false;
            for (size_t i = 0; i < trace_length(editor->edit); i++)
                if (choice_kind(editor->edit, choice_at(editor->edit, i)) == SITE_WORD)
                    has_changed |=
                        flatten_word(editor, choice_at(editor->edit, i), from, from + (size_t)length);
            if (has_changed)
                editor_try(editor, false);
            else if (editor->best->text->len > LONG_TEXT)
                editor->misses++;
        }
    }
}

static void flatten_numbers(struct editor *editor, size_t site)
{
    FOR_EACH_SCALE (length, (int64_t)trace_length(editor->best)) {
        editor->misses = 0;
        for (size_t from = 0; from < trace_length(editor->best) && editor_may_go_on(editor);
             from += (size_t)length) {
            bool has_changed = false;
            for (size_t i = from; i < MIN(from + (size_t)length, trace_length(editor->edit)); i++) {
                struct choice *number = choice_at(editor->edit, i);
                if (number->site == site && is_value(editor, number) && number->value != simplest(number)) {
                    number->value = simplest(number);
                    has_changed = true;
                }
            }
            if (has_changed)
                editor_try(editor, false);
        }
    }
}

static int compare_values(const void *a, const void *b)
{
    const int64_t left = (*(struct choice *const *)a)->value;
    const int64_t right = (*(struct choice *const *)b)->value;
    return (left > right) - (left < right);
}

/* Replaces the values of some sites by their ranks, which keeps every tie and every order among them. */
static void rank_numbers(struct editor *editor, uint64_t sites)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (size_t i = 0; i < trace_length(editor->edit); i++) {
        struct choice *number = choice_at(editor->edit, i);
        if ((sites & site_bit(number->site)) && is_value(editor, number))
            g_ptr_array_add(numbers, number);
    }
    if (numbers->len < 2)
        return;
    g_ptr_array_sort(numbers, compare_values);
    const struct choice *least = g_ptr_array_index(numbers, 0);
    int64_t previous = least->value;
    wide_int rank = simplest(least);
    for (size_t i = 0; i < numbers->len; i++) {
        struct choice *number = g_ptr_array_index(numbers, i);
        rank += number->value != previous;
        previous = number->value;
        number->value = range_clamp(number->range, rank);
    }
    editor_try(editor, false);
}

void editor_lower_together(struct editor *editor)
{
    rank_numbers(editor, UINT64_MAX);
    for (size_t site = 0; site < editor->best->site_count && shrinker_may_go_on(editor->shrinker); site++) {
        rank_numbers(editor, site_bit(site));
        flatten_numbers(editor, site);
    }
    flatten_letters(editor);
}

/* One number, alone or with those that equal it */

static bool try_number(struct editor *editor, size_t position, int64_t value, bool takes_equals)
{
    if (position >= trace_length(editor->best) || !shrinker_may_go_on(editor->shrinker))
        return false;
    const struct choice *old = choice_at(editor->best, position);
    if (!choice_is_number(editor->best, old) || old->value == value || !range_holds(old->range, value))
        return false;
    int changed = 0;
    for (size_t i = 0; takes_equals && i < trace_length(editor->edit); i++) {
        struct choice *other = choice_at(editor->edit, i);
        if (i != position && other->value == old->value && is_value(editor, other)) {
            other->value = value;
            changed++;
        }
    }
    if (takes_equals && changed == 0)
        return false;
    choice_at(editor->edit, position)->value = value;
    return editor_try(editor, false);
}

/* Tries the simplest few values, and then bisects. */
static void lower_number(struct editor *editor, size_t position, bool takes_equals)
{
    enum { SIMPLEST_FEW = 4 };
    const struct choice number = *choice_at(editor->best, position);
    const int sign = number.value < simplest(&number) ? -1 : 1;
    wide_int failing = number.value;
    wide_int passing = simplest(&number);
    for (int i = 0; i < SIMPLEST_FEW && passing != failing; i++, passing += sign)
        if (try_number(editor, position, (int64_t)passing, takes_equals))
            return;
    if (sign < 0 && number.value > INT64_MIN && try_number(editor, position, -number.value, takes_equals))
        return;
    for (passing -= sign; (failing - passing) * sign > 1;) {
        const wide_int middle = passing + (failing - passing) / 2;
        if (try_number(editor, position, (int64_t)middle, takes_equals))
            failing = middle;
        else
            passing = middle;
    }
}

void editor_lower_each(struct editor *editor)
{
    for (int takes_equals = 1; takes_equals >= 0; takes_equals--)
        for (size_t i = 0; i < MIN(trace_length(editor->best), MOST_LOWERED_ALONE); i++)
            if (choice_is_number(editor->best, choice_at(editor->best, i)))
                lower_number(editor, i, takes_equals);
}
