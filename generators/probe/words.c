#include "generators/probe/words.h"

#include "generators/probe/bound.h"
#include "harness/inputs/draft/guess.h"

enum { MOST_KEYWORDS = 32, LONGEST_WORD = 5000001, LONGEST_NUMBER = 1000002, COSTLY_LENGTH = 10000 };

struct word_edit {
    struct prober *prober;
    const struct sighting *at;
    size_t place; /* of the letter that is changed */
};

static bool accepts_letter(const struct word_edit *edit, char letter)
{
    g_autofree char *word = g_strndup(edit->at->token->start, (size_t)edit->at->length);
    word[edit->place] = letter;
    return prober_accepts_edit(edit->prober, edit->at, word);
}

/* Of a class such as a to z, it tries the rest only if one of the ends is allowed. */
static void try_class(const struct word_edit *edit, const char *class, bool *is_allowed)
{
    const unsigned char first = (unsigned char)class[0];
    const unsigned char last = (unsigned char)class[strlen(class) - 1];
    if (accepts_letter(edit, (char)last) && (is_allowed[first] || accepts_letter(edit, (char)first))) {
        for (; *class; class ++)
            is_allowed[(unsigned char)*class] = true;
        return;
    }
    bool is_likely = !g_ascii_isalnum(first) || accepts_letter(edit, (char)first);
    for (const char *at = class; *at; at++)
        is_likely = is_likely || is_allowed[(unsigned char)*at];
    for (; *class && is_likely; class ++)
        is_allowed[(unsigned char)*class] |= accepts_letter(edit, *class);
}

static bool takes_anything(const struct word_edit *edit)
{
    return accepts_letter(edit, '~') || accepts_letter(edit, '`');
}

/* Where the validator does not mind, they are those that were seen. */
static const char *find_letters(const struct word_edit *edit, const char *seen)
{
    static const char *const classes[] = {G_CSET_DIGITS, G_CSET_A_2_Z, G_CSET_a_2_z, "#()*+,-./?@_"};
    bool is_allowed[UCHAR_MAX + 1] = {false};
    for (; *seen; seen++)
        is_allowed[(unsigned char)*seen] = true;
    const size_t tried = takes_anything(edit) ? 0 : COUNT(classes);
    for (size_t i = 0; i < tried; i++)
        try_class(edit, classes[i], is_allowed);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int letter = '!'; letter <= '~'; letter++)
        if (is_allowed[letter])
            g_string_append_c(letters, (char)letter);
    return g_intern_string(letters->str);
}

/* The word is cut short, or goes on with its own letters but the first. A number becomes all nines. */
static bool accepts_length(int64_t length, void *context)
{
    const struct word_edit *edit = context;
    const char *letters = edit->at->token->start;
    g_autofree char *word = g_strnfill((size_t)length, '9');
    const int64_t repeated = MAX(edit->at->length - 1, 1);
    const bool is_number = edit->at->part->type == FIELD_INT || edit->at->part->type == FIELD_BIGINT;
    for (int64_t i = 0; i < length && !is_number; i++)
        word[i] = letters[i < edit->at->length ? i : edit->at->length - 1 - i % repeated];
    if (word[length - 1] == ' ')
        word[length - 1] = letters[edit->place];
    return prober_accepts_edit(edit->prober, edit->at, word);
}

int64_t probe_most_digits(struct prober *prober, const struct sighting *number)
{
    struct word_edit edit = {prober, number, 0};
    const struct bound_search up = {accepts_length, &edit, 1, LONGEST_NUMBER, COSTLY_LENGTH};
    const int64_t most = bound_find(&up, number->length);
    return most < LONGEST_NUMBER ? most : 0;
}

static void probe_big_integer(struct prober *prober, struct part *field, const GPtrArray *seen)
{
    const int64_t digits = probe_most_digits(prober, sighting_at(seen, 0));
    if (!strchr(seen_letters(seen), '-'))
        field->low = draft_number(!prober_accepts_edit(prober, sighting_at(seen, 0), "0"));
    if (digits > seen_range(seen).high)
        field->high = draft_text("10^%d - 1", (int)digits);
}

static void probe_length(struct word_edit *edit, struct part *field, const GPtrArray *seen)
{
    const struct range known = seen_range(seen);
    const struct bound_search down = {accepts_length, edit, -1, 1, 0};
    const struct bound_search up = {accepts_length, edit, 1, LONGEST_WORD, COSTLY_LENGTH};
    const int64_t longest = bound_find(&up, known.high);
    field->low = draft_number(bound_find(&down, known.low));
    if (longest < LONGEST_WORD)
        field->high = draft_number(longest);
}

static const char *list_keywords(const GPtrArray *seen)
{
    g_autoptr(GPtrArray) words = words_new();
    for (size_t i = 0; i < seen->len && words->len <= MOST_KEYWORDS; i++) {
        g_autofree char *word =
            g_strndup(sighting_at(seen, i)->token->start, (size_t)sighting_at(seen, i)->length);
        if (!words_contain(words, word))
            words_add(words, word);
    }
    words_sort(words);
    g_autofree char *list = words_join(words, " ");
    return words->len <= MOST_KEYWORDS ? g_intern_string(list) : NULL;
}

/* No letter of it can change into another of the samples'. */
static bool is_keyword(const struct word_edit *edit, const GPtrArray *seen)
{
    const char *letters = seen_letters(seen);
    for (const char *letter = letters; *letter; letter++)
        if (*letter != edit->at->token->start[edit->place] && accepts_letter(edit, *letter))
            return false;
    return seen_range(seen).high > 1 && strspn(letters, G_CSET_a_2_z G_CSET_A_2_Z "_") == strlen(letters);
}

/* The word, among those of a list, that is the first in its sample to be spelt like this one. */
static struct part *first_namesake(const GArray *sightings, const struct sighting *word)
{
    for (const struct sighting *at = &g_array_index(sightings, struct sighting, 0); at < word; at++)
        if (at->sample == word->sample && at->part->type == FIELD_STRING && part_sequence(at->part) &&
            at->length == word->length &&
            memcmp(at->token->start, word->token->start, (size_t)at->length) == 0)
            return at->part;
    return NULL;
}

/* As when a list of names is followed by pairs of them. */
static bool pick_from_earlier(struct part *field, const GArray *sightings, const GPtrArray *seen)
{
    struct part *list = first_namesake(sightings, sighting_at(seen, 0));
    if (!list || list->initials || part_sequence(part_sequence(list)))
        return false;
    for (size_t i = 1; i < seen->len; i++)
        if (first_namesake(sightings, sighting_at(seen, i)) != list)
            return false;
    g_autoptr(GPtrArray) parts = draft_parts(part_sequence(list)->parent);
    int named = 0;
    for (size_t i = 0; i < parts->len; i++)
        named += part_at(parts, i)->picked_as != NULL;
    if (!list->picked_as)
        list->picked_as = draft_text("word%d", named + 1);
    field->type = FIELD_PICK;
    field->text = list->picked_as;
    return true;
}

/* As in "Ann" or "+ham": no first letter comes again inside a word, and the validator tells the places apart.
 */
static bool split_off_initials(struct word_edit edit, struct part *field, const GPtrArray *seen)
{
    g_autoptr(GString) initials = g_string_new(NULL);
    g_autoptr(GString) others = g_string_new(NULL);
    for (size_t i = 0; i < seen->len; i++) {
        g_string_append_c(initials, *sighting_at(seen, i)->token->start);
        g_string_append_len(others, sighting_at(seen, i)->token->start + 1, sighting_at(seen, i)->length - 1);
    }
    const struct word_edit first = {edit.prober, edit.at, 0};
    if (field->type != FIELD_STRING || part_is_counted(field) || seen_range(seen).low < 2 ||
        strpbrk(others->str, initials->str) ||
        (accepts_letter(&edit, *initials->str) && accepts_letter(&first, *others->str)))
        return false;
    field->text = find_letters(&edit, others->str);
    field->initials = find_letters(&first, initials->str);
    return true;
}

void probe_word(struct prober *prober, struct part *field, const GArray *sightings)
{
    g_autoptr(GPtrArray) seen = sightings_of(sightings, field);
    if (field->type == FIELD_BIGINT) {
        probe_big_integer(prober, field, seen);
        return;
    }
    const struct sighting *last = sighting_at(seen, seen->len - 1);
    struct word_edit edit = {prober, last, (size_t)last->length - 1};
    const bool is_fixed = field->type == FIELD_STRING && !field->low && is_keyword(&edit, seen);
    if (is_fixed && pick_from_earlier(field, sightings, seen))
        return;
    if (is_fixed && list_keywords(seen)) {
        field->type = FIELD_KEYWORD;
        field->text = list_keywords(seen);
        return;
    }
    if (!field->low)
        probe_length(&edit, field, seen);
    if (!split_off_initials(edit, field, seen) && !takes_anything(&edit))
        field->text = find_letters(&edit, seen_letters(seen));
}
