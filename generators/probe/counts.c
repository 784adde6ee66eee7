#include "generators/probe/counts.h"

enum { MOST_SAMPLES_RESIZED = 3, MOST_GROWTH = 4 };

struct resizing {
    const struct sighting *count; /* or a repeat that has none, which then loses an element */
    int change;
    int64_t place; /* of the element that is repeated, or of the first that goes, as far as there is one */
};

/* Writes a sample again with one count changed. */
struct resizer {
    struct resizing resizing;
    const GArray *sightings; /* of that sample */
    GHashTable *next;        /* from a part to where its next sighting is looked for */
    struct matcher names;
    GString *text;
    bool has_resized; /* a count in rows of which the sample has none changes nothing */
};

static bool write_part(struct resizer *resizer, struct part *part);

static const struct sighting *take_sighting(struct resizer *resizer, struct part *part)
{
    size_t at = GPOINTER_TO_SIZE(g_hash_table_lookup(resizer->next, part));
    while (g_array_index(resizer->sightings, struct sighting, at).part != part)
        at++;
    g_hash_table_insert(resizer->next, part, GSIZE_TO_POINTER(at + 1));
    return &g_array_index(resizer->sightings, struct sighting, at);
}

static bool write_parts(struct resizer *resizer, const struct part *owner)
{
    for (size_t i = 0; i < owner->parts->len; i++)
        if (!write_part(resizer, part_at(owner->parts, i)))
            return false;
    return true;
}

/* The letters of a word, or the elements of a sequence. */
static bool write_elements(struct resizer *resizer, const struct sighting *seen)
{
    GString *text = resizer->text;
    int64_t length = seen->length - (seen == resizer->resizing.count);
    if (part_is_counted(seen->part) && !match_count(&resizer->names, seen->part->low, &length))
        return false;
    const int64_t lost = seen->length - length;
    resizer->has_resized = resizer->has_resized || lost != 0;
    const int64_t place = MIN(resizer->resizing.place, seen->length - MAX(lost, 1));
    for (int64_t i = 0; i < seen->length; i++) {
        const size_t start = text->len;
        if (seen->token)
            g_string_append_c(text, seen->token->start[i]);
        else if (!write_parts(resizer, seen->part))
            return false;
        const size_t size = text->len - start;
        for (int64_t more = -lost; i == place && more > 0; more--)
            g_string_append_len(text, text->str + start, (gssize)size);
        if (i >= place && i < place + lost)
            g_string_truncate(text, start);
    }
    return text->len <= MOST_GROWTH * resizer->names.sample->text->len && (seen->length > 0 || lost == 0);
}

/* Each token has a space before it, which the first of a line loses in the end. */
static bool write_part(struct resizer *resizer, struct part *part)
{
    if (part->kind == PART_FIELD || part->kind == PART_LITERAL)
        g_string_append_c(resizer->text, ' ');
    if (part->kind == PART_LITERAL)
        return g_string_append(resizer->text, part->text);
    if (part->kind == PART_LINE || part->kind == PART_BLOCK)
        return write_parts(resizer, part) &&
               g_string_append(resizer->text, part->kind == PART_LINE ? "\n" : "");
    const struct sighting *seen = take_sighting(resizer, part);
    if (part->kind == PART_EITHER)
        return write_part(resizer, part_at(part->parts, (size_t)seen->length));
    if (part->type != FIELD_INT)
        return write_elements(resizer, seen);
    const int64_t value =
        seen->token->value + (seen == resizer->resizing.count ? resizer->resizing.change : 0);
    match_bind(&resizer->names, part, value);
    text_add_integer(resizer->text, value);
    return true;
}

static bool accepts_resized(struct prober *prober, struct part *structure, const GArray *sightings,
                            struct resizing resizing)
{
    g_autoptr(GHashTable) next = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new("\n");
    struct resizer resizer = {resizing, sightings, next, {.sample = resizing.count->sample}, text, false};
    if (!write_part(&resizer, structure) || !resizer.has_resized)
        return false;
    g_string_replace(text, "\n ", "\n", 0);
    return prober_accepts(prober, g_string_erase(text, 0, 1));
}

/* Its first sighting or its last is changed, with the last element or one of the first few. */
static bool is_borne_out(struct prober *prober, struct part *structure, const struct part *count,
                         const struct sample *sample)
{
    static const int64_t places[] = {INT64_MAX, 1, 0, 2, 3};
    g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(struct sighting));
    match_part(&(struct matcher){.sample = sample, .sightings = sightings}, structure);
    g_autoptr(GPtrArray) seen = sightings_of(sightings, count);
    for (size_t i = 0; i < seen->len; i += MAX(seen->len - 1, 1))
        for (size_t k = 0; k < COUNT(places); k++)
            for (int change = -1; change <= 1; change += 2)
                if (accepts_resized(prober, structure, sightings,
                                    (struct resizing){sighting_at(seen, i), change, places[k]}))
                    return true;
    return false;
}

struct count_tally probe_counts(struct prober *prober, struct part *structure, const GPtrArray *samples)
{
    g_autoptr(GPtrArray) parts = draft_parts(structure);
    g_autoptr(GArray) sightings = draft_match(structure, samples);
    struct count_tally tally = {.are_all_true = true};
    for (size_t i = 0; sightings && i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        const bool may_count =
            part->kind == PART_REPEAT ? !part_is_counted(part) : part->type == FIELD_INT && part->name;
        bool is_count = false;
        for (size_t k = 0; k < MIN(samples->len, MOST_SAMPLES_RESIZED) && may_count && !is_count; k++)
            is_count = is_borne_out(prober, structure, part, sample_at(samples, k));
        g_autoptr(GPtrArray) seen = sightings_of(sightings, part);
        tally.true_counts += is_count ? (int)seen->len : 0;
        tally.are_all_true = tally.are_all_true && is_count == may_count;
    }
    return tally;
}
