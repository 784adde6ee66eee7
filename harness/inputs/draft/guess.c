#include "harness/inputs/draft/guess.h"

#include <math.h>

enum { MOST_PLACES = 9, FEW_LETTERS = 4 };

static struct range own_number(const struct sighting *sighting)
{
    const double farthest = 1e18;
    if (sighting->part->type == FIELD_INT)
        return (struct range){sighting->token->value, sighting->token->value};
    if (sighting->part->type != FIELD_REAL)
        return (struct range){sighting->length, sighting->length};
    const double value = CLAMP(g_ascii_strtod(sighting->token->start, NULL), -farthest, farthest);
    return (struct range){(int64_t)floor(value), (int64_t)ceil(value)};
}

struct range seen_range(const GPtrArray *seen)
{
    struct range range = seen->len > 0 ? own_number(sighting_at(seen, 0)) : (struct range){1, 1};
    for (size_t i = 1; i < seen->len; i++) {
        const struct range own = own_number(sighting_at(seen, i));
        range = (struct range){MIN(range.low, own.low), MAX(range.high, own.high)};
    }
    return range;
}

const char *seen_letters(const GPtrArray *seen)
{
    bool is_seen[UCHAR_MAX + 1] = {false};
    for (size_t i = 0; i < seen->len; i++)
        for (int64_t at = 0; at < sighting_at(seen, i)->length; at++)
            is_seen[(unsigned char)sighting_at(seen, i)->token->start[at]] = true;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int letter = '!'; letter <= '~'; letter++)
        if (is_seen[letter])
            g_string_append_c(letters, (char)letter);
    return g_intern_string(letters->str);
}

/* Types */

/* Whether, wherever the part is seen, the field's value is one that `fits` it. */
static bool always(const GPtrArray *seen, const struct part *field,
                   bool (*fits)(const struct sighting *sighting, int64_t value))
{
    const struct sighting *latest = NULL;
    for (size_t i = 0; i < seen->len; i++) {
        const struct sighting *at = sighting_at(seen, i);
        while (at->part != field && (i == 0 || at != sighting_at(seen, i - 1)))
            at--;
        latest = at->part == field ? at : latest;
        if (!latest || !fits(sighting_at(seen, i), latest->token->value))
            return false;
    }
    return seen->len > 0;
}

/* The nearest number in sight of which that is so, or NULL. */
static struct part *find_number(const struct part *part, const GPtrArray *seen,
                                bool (*fits)(const struct sighting *sighting, int64_t value))
{
    g_autoptr(GPtrArray) fields = part_fields_in_sight(part);
    for (size_t i = fields->len; i-- > 0;)
        if (part_at(fields, i)->type == FIELD_INT && always(seen, part_at(fields, i), fits))
            return part_at(fields, i);
    return NULL;
}

static bool is_its_length(const struct sighting *sighting, int64_t value)
{
    return sighting->length == value;
}

static int most_places(const GPtrArray *seen)
{
    int most = 0;
    for (size_t i = 0; i < seen->len; i++) {
        const int places = token_places(sighting_at(seen, i)->token);
        if (places < 0)
            return -1;
        most = MAX(most, places);
    }
    return most;
}

/* Digits that are as many as a number says, such as the rows of a grid, are a word. */
static enum field_type guess_type(const struct part *field, const GPtrArray *seen)
{
    const int places = most_places(seen);
    if (places != 0)
        return places > 0 ? FIELD_REAL : FIELD_STRING;
    bool all_fit = true;
    int64_t longest = 0;
    for (size_t i = 0; i < seen->len; i++) {
        all_fit = all_fit && sighting_at(seen, i)->token->is_integer;
        longest = MAX(longest, sighting_at(seen, i)->length);
    }
    const bool is_row = field->parent->kind == PART_LINE && field->parent->parts->len == 1 && !field->name;
    const char *digits = seen_letters(seen);
    if (is_row && longest > (digits[strspn(digits, "01")] ? 3 : 2) && find_number(field, seen, is_its_length))
        return FIELD_STRING;
    return all_fit ? FIELD_INT : FIELD_BIGINT;
}

void draft_guess_types(struct part *draft, const GArray *sightings)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *field = part_at(parts, i);
        if (field->kind != PART_FIELD)
            continue;
        g_autoptr(GPtrArray) seen = sightings_of(sightings, field);
        if (field->type == FIELD_UNKNOWN)
            field->type = guess_type(field, seen);
        if (field->type == FIELD_REAL && field->digits == 0)
            field->digits = CLAMP(most_places(seen), 1, MOST_PLACES);
        if (field->type != FIELD_STRING || field->low || field->high || seen_range(seen).high < 2)
            continue;
        struct part *length = find_number(field, seen, is_its_length);
        if (length)
            part_set_count(field, part_name(length));
    }
}

/* Bounds */

/* A few letters are all there are. More stand for their whole class. */
static const char *guess_letters(const GPtrArray *seen)
{
    static const char *const classes[] = {G_CSET_DIGITS, G_CSET_A_2_Z, G_CSET_a_2_z};
    const char *letters = seen_letters(seen);
    if (strlen(letters) <= FEW_LETTERS)
        return *letters ? letters : g_intern_string(G_CSET_a_2_z);
    g_autoptr(GString) widened = g_string_new(NULL);
    for (const char *at = letters; *at; at++)
        if (!g_ascii_isalnum(*at))
            g_string_append_c(widened, *at);
    for (size_t i = 0; i < COUNT(classes); i++)
        if (strpbrk(letters, classes[i]))
            g_string_append(widened, classes[i]);
    return g_intern_string(widened->str);
}

static bool has_run_of_spaces(const GPtrArray *seen)
{
    for (size_t i = 0; i < seen->len; i++)
        if (g_strstr_len(sighting_at(seen, i)->token->start, sighting_at(seen, i)->length, "  "))
            return true;
    return false;
}

static int64_t round_up(int64_t value)
{
    int64_t power = 10;
    while (power < value && power <= INT64_MAX / 10)
        power *= 10;
    return MAX(power, value);
}

static void guess_bounds(struct part *part, const GPtrArray *seen)
{
    const struct range range = seen_range(seen);
    const int64_t most = round_up(MAX(range.high, -MAX(range.low, -INT64_MAX)));
    const bool is_big = part->type == FIELD_BIGINT;
    const char *high = is_big ? draft_text("10^%d", (int)range.high) : draft_number(most);
    const char *low = draft_number(range.low < 0 ? MIN(-most, range.low) : MIN(range.low, 1));
    if (is_big)
        low = strchr(seen_letters(seen), '-') ? draft_text("-%s", high) : draft_number(0);
    if (!part->low && !part->high && part->type == FIELD_STRING && range.high == 1)
        high = low;
    part->low = part->low ? part->low : low;
    part->high = part->high ? part->high : high;
    part->is_guess = true;
}

void draft_guess(struct part *draft, const GArray *sightings)
{
    draft_guess_types(draft, sightings);
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *part = part_at(parts, i);
        const bool is_implied = part->is_end || (part->parent && part->parent->form == AS_PERMUTATION);
        const bool is_listed = part->type == FIELD_KEYWORD || part->type == FIELD_PICK;
        const bool has_number = part->kind == PART_FIELD ? !is_listed : part_is_sequence(part);
        if (!has_number || is_implied)
            continue;
        g_autoptr(GPtrArray) seen = sightings_of(sightings, part);
        if (!part->low || !part->high)
            guess_bounds(part, seen);
        if (!part->text && (part->type == FIELD_STRING || part->type == FIELD_TEXT)) {
            part->text = guess_letters(seen);
            part->is_guess = true;
        }
        if (part->type == FIELD_TEXT && has_run_of_spaces(seen))
            part_add_flag(part, "any_spaces");
    }
}
