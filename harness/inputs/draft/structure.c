/* A cheapest-first search. A draft grows line by line, and is dropped as soon as it fails a sample. A repeat
 * is opened, its body is grown on its first element, and closing it checks the other elements. Each step has
 * a cost, which is low for what contests usually do. */
#include "harness/inputs/draft/structure.h"

#include "harness/inputs/draft/guess.h"
#include "harness/inputs/draft/queries.h"
#include "harness/inputs/draft/write.h"

enum {
    COST_LINE = 2,
    COST_FIELD = 2,
    COST_SEQUENCE = 1,
    COST_REUSED_COUNT = 1,
    COST_COUNT_OUT_OF_ORDER = 1, /* as if "n m" were followed by m rows and then n */
    COST_OWN_COUNT = 2,          /* on the line of its array */
    COST_EITHER = 8,
    COST_TEXT = 9,
    COST_CONSTANT = 11,
    COST_UNCOUNTED = 14,
    COST_MIXED_TYPES = 10,
    COST_LIMIT = 120,
    SLACK = 14, /* a draft that costs this much more than the best is of no interest */
};

enum { MOST_DEPTH = 3, MOST_PREFIX = 3, MOST_STRIDE = 3, LEAST_WORK = 4000000, WORK_PER_TOKEN = 100 };

/* What a count may be, given a number v. */
static const struct count_form {
    const char *before, *after;
    int cost;
} count_forms[] = {
    {"", "", 0},     {"", " - 1", 2},   {"", " + 1", 4},     {"2 * ", "", 4},
    {"2^", "", 6},   {"3 * ", "", 7},   {"2 * ", " - 1", 8}, {"", "^2", 8},
    {"", " - 2", 8}, {"2^", " - 1", 8}, {"2 * ", " - 2", 8},
};

struct found {
    struct part *draft;
    int cost;
};

struct structure_search {
    const GPtrArray *samples;
    struct part *draft;
    GArray *found;
    int floor, limit; /* this round takes the drafts that cost more than the one, and up to the other */
    int64_t work, most_work; /* in tokens that are matched */
};

/* Where one sample stands. It sits out the body of a repeat that has no elements in it. */
struct progress {
    struct matcher matcher;
    int64_t counts[MOST_DEPTH + 1]; /* of the open repeats, by depth */
};

struct growing_end {
    struct part *block;
    int depth, cost;
    const struct progress *progress; /* for each sample */
};

static void extend(struct structure_search *search, struct growing_end place);

static bool is_active(const struct progress *progress, int depth)
{
    return depth == 0 || progress->counts[depth] > 0;
}

static struct progress *copy_progress(const struct structure_search *search, struct growing_end place)
{
    return g_memdup2(place.progress, search->samples->len * sizeof *place.progress);
}

/* The widths of the lines that come next. */
static struct range next_widths(const struct structure_search *search, struct growing_end place)
{
    struct range widths = {INT64_MAX, 0};
    for (size_t i = 0; i < search->samples->len; i++) {
        const struct matcher *matcher = &place.progress[i].matcher;
        const int64_t width = (int64_t)sample_width(matcher->sample, matcher->at);
        if (is_active(&place.progress[i], place.depth))
            widths = (struct range){MIN(widths.low, width), MAX(widths.high, width)};
    }
    return widths;
}

/* Goes on after the block's last part, if that fits every sample and takes something from one. */
static void pass(struct structure_search *search, struct growing_end place)
{
    if (place.cost > search->limit)
        return;
    struct part *part = part_at(place.block->parts, place.block->parts->len - 1);
    g_autofree struct progress *progress = copy_progress(search, place);
    size_t taken = 0;
    for (size_t i = 0; i < search->samples->len; i++) {
        const bool fits = !is_active(&progress[i], place.depth) || match_part(&progress[i].matcher, part);
        taken += progress[i].matcher.at - place.progress[i].matcher.at;
        search->work += 1 + (int64_t)taken;
        if (!fits)
            return;
    }
    place.progress = progress;
    if (taken > 0)
        extend(search, place);
}

/* Counts */

typedef void next_step(struct structure_search *search, struct growing_end place, struct part *sequence);

static void try_count(struct structure_search *search, struct growing_end place, struct part *sequence,
                      const char *count, next_step *next)
{
    part_set_count(sequence, count);
    if (place.cost <= search->limit)
        next(search, place, sequence);
}

/* A product, as in a matrix that is given on one line. */
static void try_products(struct structure_search *search, struct growing_end place, struct part *sequence,
                         const GPtrArray *fields, next_step *next)
{
    place.cost += COST_CONSTANT;
    for (size_t i = 1; i < fields->len; i++) {
        struct part *a = part_at(fields, i - 1);
        struct part *b = part_at(fields, i);
        const char *const names[] = {a->name, b->name};
        const char *first = part_name(a);
        try_count(search, place, sequence, draft_text("%s * %s", first, part_name(b)), next);
        a->name = names[0];
        b->name = names[1];
    }
}

/* Whether a later number of its line counts something already. */
static bool is_passed_over(const GPtrArray *fields, const struct part *field)
{
    for (size_t i = fields->len; i-- > 0 && part_at(fields, i) != field;)
        if (part_at(fields, i)->name && part_at(fields, i)->parent == field->parent)
            return true;
    return false;
}

/* Among equals, the first number counts an array, and the last counts rows, as in "n m" before edges. */
static void try_counts(struct structure_search *search, struct growing_end place, struct part *sequence,
                       next_step *next)
{
    g_autoptr(GPtrArray) fields = part_fields_in_sight(sequence);
    for (size_t i = 0; i < fields->len; i++) {
        struct part *field = part_at(fields, sequence->kind == PART_ARRAY ? i : fields->len - 1 - i);
        const char *old_name = field->name;
        const char *name = part_name(field);
        const bool is_late = !old_name && sequence->kind == PART_REPEAT && is_passed_over(fields, field);
        const int cost = place.cost + (old_name ? COST_REUSED_COUNT : 0) +
                         (is_late ? COST_COUNT_OUT_OF_ORDER : 0) +
                         (field->parent == sequence->parent ? COST_OWN_COUNT : 0);
        for (const struct count_form *form = count_forms; form < count_forms + COUNT(count_forms); form++) {
            struct growing_end priced = place;
            priced.cost = cost + form->cost;
            if (priced.cost <= search->limit)
                try_count(search, priced, sequence, draft_text("%s%s%s", form->before, name, form->after),
                          next);
        }
        field->name = old_name;
    }
    if (place.cost + COST_CONSTANT <= search->limit)
        try_products(search, place, sequence, fields, next);
}

/* Lines */

static void pass_array(struct structure_search *search, struct growing_end place, struct part *array)
{
    (void)array;
    pass(search, place);
}

static void try_arrays(struct structure_search *search, struct growing_end place, struct part *line,
                       struct range widths)
{
    struct part *array = part_add(line, PART_ARRAY);
    place.cost += COST_SEQUENCE;
    for (int stride = 1; stride <= MOST_STRIDE; stride++) {
        part_add(array, PART_FIELD);
        place.cost += stride == 1 ? COST_FIELD : 2 * COST_FIELD;
        try_counts(search, place, array, pass_array);
        if (stride > 1 || line->parts->len > 1)
            continue;
        struct growing_end priced = place;
        const bool is_constant = widths.low == widths.high && widths.low > 1;
        priced.cost += is_constant ? COST_CONSTANT : COST_UNCOUNTED;
        try_count(search, priced, array, is_constant ? draft_number(widths.low) : NULL, pass_array);
        priced.cost = place.cost + COST_UNCOUNTED;
        if (is_constant && place.depth > 0)
            try_count(search, priced, array, NULL, pass_array);
    }
    part_remove(array);
}

/* Some fields, and then nothing, an array, or text. */
static void try_lines(struct structure_search *search, struct growing_end place, struct range widths)
{
    struct part *line = part_add(place.block, PART_LINE);
    place.cost += COST_LINE;
    for (int64_t fields = 0; fields <= widths.low && place.cost <= search->limit; fields++) {
        if (fields == widths.high)
            pass(search, place);
        if (fields <= MOST_PREFIX && (fields < widths.high || place.depth > 0))
            try_arrays(search, place, line, widths);
        struct part *field = part_add(line, PART_FIELD);
        if (fields <= 1) {
            struct growing_end priced = place;
            priced.cost += COST_TEXT;
            field->type = FIELD_TEXT;
            pass(search, priced);
            field->type = FIELD_UNKNOWN;
        }
        place.cost += COST_FIELD;
    }
    part_remove(line);
}

/* Repeats */

static void try_queries(struct structure_search *search, struct growing_end place,
                        const struct progress *opened, struct part *repeat)
{
    place.cost += COST_EITHER;
    if (place.cost > search->limit)
        return;
    struct part *either = part_add(repeat, PART_EITHER);
    bool fits = true;
    for (size_t i = 0; i < search->samples->len && fits; i++)
        fits = queries_add(either, &opened[i].matcher, opened[i].counts[place.depth + 1]);
    place.cost += COST_LINE * (int)either->parts->len;
    if (fits && queries_differ(either))
        pass(search, place);
    part_remove(either);
}

static void open_repeat(struct structure_search *search, struct growing_end place, struct part *repeat)
{
    g_autofree struct progress *progress = copy_progress(search, place);
    int64_t most = 0;
    for (size_t i = 0; i < search->samples->len; i++) {
        const struct matcher *matcher = &progress[i].matcher;
        int64_t *count = &progress[i].counts[place.depth + 1];
        const int64_t left = (int64_t)(matcher->sample->tokens->len - matcher->at);
        *count = is_active(&progress[i], place.depth) ? left : 0;
        if (repeat->low && is_active(&progress[i], place.depth) &&
            (!match_count(matcher, repeat->low, count) || *count > left))
            return;
        most = MAX(most, *count);
    }
    search->work += search->samples->len;
    if (most == 0)
        return;
    /* One element in every sample says little for a repeat. */
    place.cost += most == 1 ? COST_LINE : 0;
    extend(search, (struct growing_end){repeat, place.depth + 1, place.cost, progress});
    try_queries(search, place, progress, repeat);
}

/* How many lines in a row are as wide as the next one. */
static int64_t count_alike_lines(const struct matcher *matcher)
{
    const size_t width = sample_width(matcher->sample, matcher->at);
    int64_t lines = 0;
    for (size_t at = matcher->at; width > 0 && sample_width(matcher->sample, at) == width; at += width)
        lines++;
    return lines;
}

static void try_repeats(struct structure_search *search, struct growing_end place)
{
    struct part *repeat = part_add(place.block, PART_REPEAT);
    place.cost += COST_SEQUENCE;
    try_counts(search, place, repeat, open_repeat);
    if (place.depth == 0) {
        const int64_t alike = count_alike_lines(&place.progress[0].matcher);
        const int cost = place.cost;
        place.cost = cost + COST_CONSTANT;
        if (alike > 2)
            try_count(search, place, repeat, draft_number(alike), open_repeat);
        place.cost = cost + COST_UNCOUNTED;
        try_count(search, place, repeat, NULL, open_repeat);
    }
    part_remove(repeat);
}

/* Whether all that is left is a line of zeros, or of -1. */
static bool is_at_terminator(const struct matcher *matcher)
{
    const size_t end = matcher->sample->tokens->len;
    bool is_there = matcher->at < end && matcher->at + sample_width(matcher->sample, matcher->at) == end;
    for (size_t at = matcher->at; at < end && is_there; at++)
        is_there = token_is(sample_token(matcher->sample, at), "0") ||
                   token_is(sample_token(matcher->sample, at), "-1");
    return is_there;
}

static bool match_other_elements(struct matcher *matcher, struct part *repeat, int64_t count)
{
    for (int64_t position = 2; position <= count; position++) {
        if (!repeat->low && (matcher->at == matcher->sample->tokens->len || is_at_terminator(matcher)))
            break;
        if (!match_element(matcher, repeat, position))
            return false;
    }
    return true;
}

static void pass_terminator(struct structure_search *search, struct growing_end place)
{
    const struct matcher *matcher = &place.progress[0].matcher;
    struct part *line = part_add(place.block, PART_LINE);
    for (size_t at = matcher->at; at < matcher->sample->tokens->len; at++)
        part_add(line, PART_LITERAL)->text = draft_number(sample_token(matcher->sample, at)->value);
    pass(search, place);
    part_remove(line);
}

static void close_repeat(struct structure_search *search, struct growing_end place)
{
    struct part *repeat = place.block;
    g_autofree struct progress *progress = copy_progress(search, place);
    for (size_t i = 0; i < search->samples->len; i++) {
        const bool fits = match_other_elements(&progress[i].matcher, repeat, progress[i].counts[place.depth]);
        search->work += 1 + (int64_t)(progress[i].matcher.at - place.progress[i].matcher.at);
        if (!fits)
            return;
    }
    const struct growing_end outside = {repeat->parent, place.depth - 1, place.cost, progress};
    if (!repeat->low && is_at_terminator(&progress[0].matcher))
        pass_terminator(search, outside);
    else
        extend(search, outside);
}

/* The search */

/* A column of both numbers and words, or a text that holds only numbers, is a sign of a wrong structure. */
static int cost_of_types(const struct part *field, const GPtrArray *seen)
{
    size_t numbers = 0;
    for (size_t i = 0; i < seen->len; i++)
        numbers += token_places(sighting_at(seen, i)->token) >= 0;
    const bool has_only_numbers = seen_letters(seen)[strspn(seen_letters(seen), "-." G_CSET_DIGITS)] == '\0';
    if (field->type == FIELD_TEXT)
        return has_only_numbers                             ? 2 * COST_UNCOUNTED
               : strpbrk(seen_letters(seen), G_CSET_DIGITS) ? COST_MIXED_TYPES
                                                            : 0;
    return field->type == FIELD_STRING && numbers > 0 && !has_only_numbers ? COST_MIXED_TYPES : 0;
}

static void keep(struct structure_search *search, int cost)
{
    struct found found = {draft_copy(search->draft), cost};
    g_autoptr(GArray) sightings = draft_match(found.draft, search->samples);
    if (!sightings) {
        draft_free(found.draft);
        return;
    }
    draft_guess_types(found.draft, sightings);
    g_autoptr(GPtrArray) parts = draft_parts(found.draft);
    for (size_t i = 0; i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        if (part->type != FIELD_STRING && part->type != FIELD_TEXT)
            continue;
        g_autoptr(GPtrArray) seen = sightings_of(sightings, part);
        found.cost += cost_of_types(part, seen);
    }
    search->work += (int64_t)sightings->len * parts->len;
    g_array_append_val(search->found, found);
}

static void extend(struct structure_search *search, struct growing_end place)
{
    if (search->work > search->most_work)
        return;
    const struct range widths = next_widths(search, place);
    if (place.depth == 0 && widths.high == 0 && place.cost > search->floor)
        keep(search, place.cost);
    if (place.depth > 0 && place.block->parts->len > 0)
        close_repeat(search, place);
    if (widths.high == 0 || place.cost + COST_LINE + COST_FIELD > search->limit)
        return;
    try_lines(search, place, widths);
    if (place.depth < MOST_DEPTH && (place.depth == 0 || place.block->parts->len > 0))
        try_repeats(search, place);
}

static int compare_costs(const void *a, const void *b)
{
    return ((const struct found *)a)->cost - ((const struct found *)b)->cost;
}

/* Each round allows a higher cost. */
static void search_in_rounds(struct structure_search *search, size_t most)
{
    g_autofree struct progress *progress = g_new0(struct progress, search->samples->len);
    search->most_work = LEAST_WORK;
    for (size_t i = 0; i < search->samples->len; i++) {
        progress[i].matcher.sample = sample_at(search->samples, i);
        search->most_work += WORK_PER_TOKEN * (int64_t)sample_at(search->samples, i)->tokens->len;
    }
    int enough = COST_LIMIT;
    for (search->floor = 0; search->floor < enough; search->floor = search->limit) {
        search->limit = search->floor + COST_LINE + COST_FIELD;
        extend(search, (struct growing_end){search->draft, 0, 0, progress});
        g_array_sort(search->found, compare_costs);
        if (search->found->len > 0)
            enough = MIN(enough, g_array_index(search->found, struct found, 0).cost + SLACK);
        if (search->found->len >= most)
            enough = MIN(enough, g_array_index(search->found, struct found, most - 1).cost);
    }
}

static struct part *lines_of_text(void)
{
    struct part *draft = draft_new();
    part_add(part_add(part_add(draft, PART_REPEAT), PART_LINE), PART_FIELD)->type = FIELD_TEXT;
    return draft;
}

static void free_draft(void *draft)
{
    draft_free(draft);
}

GPtrArray *drafts_from_samples(const GPtrArray *samples, size_t most)
{
    g_autoptr(owned_draft) growing = draft_new();
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(struct found));
    search_in_rounds(&(struct structure_search){.samples = samples, .draft = growing, .found = found}, most);
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    for (size_t i = 0; i < found->len; i++)
        g_ptr_array_add(drafts, g_array_index(found, struct found, i).draft);
    g_ptr_array_set_size(drafts, (int)MIN(most, drafts->len));
    g_ptr_array_add(drafts, lines_of_text());
    return drafts;
}

struct part *draft_from_texts(const GPtrArray *texts, struct error *error)
{
    enum { MOST_TRIED = 4 };
    g_autoptr(GPtrArray) samples = samples_new(texts);
    g_autoptr(GPtrArray) drafts = drafts_from_samples(samples, MOST_TRIED);
    for (size_t i = 0; i < drafts->len; i++) {
        g_autoptr(GArray) sightings = draft_match(part_at(drafts, i), samples);
        draft_guess(part_at(drafts, i), sightings);
        if (draft_check(part_at(drafts, i), texts, error))
            return g_ptr_array_steal_index(drafts, (unsigned)i);
    }
    return NULL;
}
