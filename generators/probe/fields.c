#include "generators/probe/fields.h"

#include "generators/probe/bound.h"
#include "generators/probe/words.h"
#include "harness/inputs/draft/guess.h"

#include <math.h>

enum { MOST_PLACES = 9, MOST_SAMPLES_EDITED = 5 };

/* One of a number's two bounds. A real is handled in units of its last place. */
struct bound_side {
    struct prober *prober;
    struct part *field;
    const GPtrArray *seen;
    int direction;
    GPtrArray *edited; /* the sightings that are tried */
    const struct sighting *at;
};

static int64_t value_at(const struct sighting *sighting)
{
    if (sighting->part->type == FIELD_INT)
        return sighting->token->value;
    const double scaled = g_ascii_strtod(sighting->token->start, NULL) * pow(10, sighting->part->digits);
    return llround(CLAMP(scaled, -1e18, 1e18));
}

static const char *spell(const struct part *field, int64_t value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    values_spell(text, value, field->digits);
    return g_intern_string(text->str);
}

static bool accepts_value(int64_t value, void *context)
{
    const struct bound_side *side = context;
    return prober_accepts_edit(side->prober, side->at, spell(side->field, value));
}

static bool accepts_at(struct bound_side *side, size_t index, wide_int value)
{
    side->at = sighting_at(side->edited, index);
    return value == (int64_t)value && accepts_value((int64_t)value, side);
}

static bool is_beyond(const struct bound_side *side, wide_int value, wide_int bound)
{
    return value * side->direction > bound * side->direction;
}

static void add_once(GPtrArray *list, void *item)
{
    if (!g_ptr_array_find(list, item, NULL))
        g_ptr_array_add(list, item);
}

/* In each sample the most extreme, which no order and no duplicate holds back; and the first and the last. */
static GPtrArray *choose_sightings(const struct bound_side *side)
{
    const GPtrArray *seen = side->seen;
    GPtrArray *chosen = g_ptr_array_new();
    for (size_t i = 0; i < seen->len && chosen->len < MOST_SAMPLES_EDITED;) {
        size_t extreme = i;
        for (; i < seen->len && sighting_at(seen, i)->sample == sighting_at(seen, extreme)->sample; i++)
            if (is_beyond(side, value_at(sighting_at(seen, i)), value_at(sighting_at(seen, extreme))))
                extreme = i;
        g_ptr_array_add(chosen, seen->pdata[extreme]);
    }
    add_once(chosen, seen->pdata[0]);
    add_once(chosen, seen->pdata[seen->len - 1]);
    return chosen;
}

static int64_t most_extreme_seen(const struct bound_side *side)
{
    int64_t extreme = value_at(sighting_at(side->seen, 0));
    for (size_t i = 1; i < side->seen->len; i++)
        if (is_beyond(side, value_at(sighting_at(side->seen, i)), extreme))
            extreme = value_at(sighting_at(side->seen, i));
    return extreme;
}

static int64_t find_constant(struct bound_side *side)
{
    const struct bound_search search = {accepts_value, side, side->direction, side->direction * INT64_MAX, 0};
    int64_t bound = most_extreme_seen(side);
    for (size_t i = 0; i < side->edited->len; i++)
        if (i == 0 || accepts_at(side, i, (wide_int)bound + side->direction)) {
            side->at = sighting_at(side->edited, i);
            bound = bound_find(&search, bound);
        }
    return bound;
}

/* A bound such as n - 1, or i, which is the position in the sequence. */
struct relative {
    struct part *base; /* a field, or that sequence */
    int offset;
};

static wide_int relative_at(struct relative bound, const struct sighting *sighting)
{
    const bool is_field = bound.base->kind == PART_FIELD;
    return (wide_int)bound.offset +
           (is_field ? sighting_before(sighting, bound.base)->token->value : sighting->position);
}

/* At how many of the edited sightings the bound is reached. None, if it can be passed at any. */
static int count_reached(struct bound_side *side, struct relative bound)
{
    enum { MOST_CHECKED = 500 };
    for (size_t i = 0; i < MIN(side->seen->len, MOST_CHECKED); i++)
        if (is_beyond(side, value_at(sighting_at(side->seen, i)),
                      relative_at(bound, sighting_at(side->seen, i))))
            return 0;
    int reached = 0;
    for (size_t i = 0; i < side->edited->len; i++) {
        const wide_int value = relative_at(bound, sighting_at(side->edited, i));
        if (accepts_at(side, i, value + side->direction))
            return 0;
        reached += accepts_at(side, i, value);
    }
    return reached;
}

/* Returns how often it is reached. */
static int find_relative(struct bound_side *side, struct relative *best)
{
    static const int offsets[] = {0, -1, 1};
    g_autoptr(GPtrArray) bases = part_fields_in_sight(side->field);
    if (part_sequence(side->field))
        g_ptr_array_add(bases, part_sequence(side->field));
    int most = 0;
    for (size_t i = 0; i < bases->len; i++) {
        struct part *base = part_at(bases, i);
        for (size_t k = 0; k < COUNT(offsets) && (base->type == FIELD_INT || part_is_sequence(base)); k++) {
            const struct relative bound = {base, offsets[k] * side->direction};
            const int reached = count_reached(side, bound);
            if (reached > most)
                *best = bound;
            most = MAX(most, reached);
        }
    }
    return most;
}

/* The expression is a number, a name, or what this has made of a name. */
static const char *with_offset(const char *expression, int offset)
{
    int64_t value;
    if (draft_read_number(expression, &value))
        return draft_number(range_clamp((struct range){INT64_MIN, INT64_MAX}, (wide_int)value + offset));
    const int name_length = (int)strcspn(expression, " ");
    if (expression[name_length])
        offset += (expression[name_length + 1] == '-' ? -1 : 1) * (expression[name_length + 3] - '0');
    const char *name = draft_text("%.*s", name_length, expression);
    return offset ? draft_text("%s %c %d", name, offset < 0 ? '-' : '+', abs(offset)) : name;
}

static const char *spell_relative(struct relative bound)
{
    if (bound.base->kind != PART_FIELD && !bound.base->index)
        bound.base->index = g_intern_string(part_sequence(bound.base) ? "j" : "i");
    return with_offset(bound.base->kind == PART_FIELD ? part_name(bound.base) : bound.base->index,
                       bound.offset);
}

static const char *spell_constant(const struct part *field, int64_t value)
{
    const int64_t unit = power_of_ten(field->digits);
    return value % unit == 0 ? draft_number(value / unit) : spell(field, value);
}

/* NULL if there is none. A relative bound is also left in `relative`. */
static const char *find_bound(struct bound_side side, struct relative *relative)
{
    g_autoptr(GPtrArray) edited = choose_sightings(&side);
    side.edited = edited;
    const int64_t constant = find_constant(&side);
    if (constant == side.direction * INT64_MAX)
        return NULL;
    int reached = 0;
    for (size_t i = 0; i < edited->len; i++)
        reached += accepts_at(&side, i, constant);
    /* A tie goes to the relative bound, but for the usual lower bounds. */
    const bool is_usual = side.direction < 0 && (constant == 0 || constant == 1);
    struct relative best;
    /* What holds up a number that stands alone is more likely the rows after it, such as its vertices. */
    const bool may_be_relative =
        side.field->type == FIELD_INT && (side.direction > 0 || part_sequence(side.field));
    if (!may_be_relative || find_relative(&side, &best) < MAX(reached + is_usual, 1))
        return spell_constant(side.field, constant);
    *relative = best;
    return spell_relative(best);
}

/* More places than the samples show, unless any number of them will do. */
static void probe_places(struct prober *prober, struct part *field, const struct sighting *sighting)
{
    g_autoptr(GString) text = g_string_new(spell(field, value_at(sighting)));
    int places = field->digits;
    while (places <= MOST_PLACES && prober_accepts_edit(prober, sighting, g_string_append_c(text, '1')->str))
        places++;
    if (places <= MOST_PLACES)
        field->digits = places;
}

static void probe_number(struct prober *prober, struct part *field, const GPtrArray *seen)
{
    if (field->type == FIELD_REAL)
        probe_places(prober, field, sighting_at(seen, 0));
    struct relative low = {0};
    struct relative high = {0};
    field->low = find_bound((struct bound_side){prober, field, seen, .direction = -1}, &low);
    field->high = find_bound((struct bound_side){prober, field, seen, .direction = 1}, &high);
    /* Of "l r", l could rise no further than the sample's r. But from now on it is r that follows l. */
    const bool is_in_row = part_sequence(field) != NULL;
    if (is_in_row && low.base && low.base->parent == field->parent && field->high && low.base != high.base)
        low.base->high = with_offset(field->high, -low.offset);
    if (is_in_row && high.base && high.base->parent == field->parent && field->low && !low.base)
        high.base->low = with_offset(field->low, -high.offset);
}

/* A number with no bound in 64 bits may have one on its digits. Only a round one is the statement's; 4300 is
 * the most that Python converts. */
static void probe_digits(struct prober *prober, struct part *field, const GPtrArray *seen)
{
    enum { PYTHONS_MOST = 4300 };
    const int64_t digits = probe_most_digits(prober, sighting_at(seen, 0));
    if (digits == 0 || digits % 10 != 0 || digits == PYTHONS_MOST)
        return;
    field->type = FIELD_BIGINT;
    field->high = draft_text("10^%d - 1", (int)digits);
    field->low = field->low ? field->low : draft_text("1 - 10^%d", (int)digits);
}

static void keep_to_samples(struct part *part, const GPtrArray *seen)
{
    const struct range range = seen_range(seen);
    part->low = draft_number(range.low);
    part->high = draft_number(range.high);
}

void probe_fields(struct prober *prober, struct part *draft, const GArray *sightings)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *part = part_at(parts, i);
        g_autoptr(GPtrArray) seen = sightings_of(sightings, part);
        if (seen->len == 0)
            continue;
        if (part->type == FIELD_INT && part->name)
            keep_to_samples(part, seen);
        else if (part->type == FIELD_INT || part->type == FIELD_REAL)
            probe_number(prober, part, seen);
        else if (part->kind == PART_FIELD)
            probe_word(prober, part, sightings);
        if (part->type == FIELD_INT && !part->high && !part->name)
            probe_digits(prober, part, seen);
    }
    draft_guess(draft, sightings);
    for (size_t i = 0; i < parts->len; i++)
        part_at(parts, i)->is_guess = false;
}
