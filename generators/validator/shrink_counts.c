/* Lowers a count, and leaves out as many of the elements that it counts. */
#include "generators/validator/editor.h"

enum { MOST_COUNTS = 200 };

/* How the reads of a site belong to the elements. */
enum part {
    PART_NONE,
    PART_LEADER,   /* one read for each element, or for each but the first */
    PART_FOLLOWER, /* its reads belong to the element that its leader began last */
    PART_GRID,     /* the same number of reads for each element */
};

struct site_span {
    size_t first, last; /* positions */
    int64_t reads;
    enum part part;
    size_t leader;
    bool is_label; /* its values point at the elements */
};

/* All that is read after a count, until its site is read again. */
struct span {
    struct editor *editor;
    size_t start, end; /* the count is at `start` */
    int64_t count;
    struct site_span sites[MAX_SITES];
    bool has_grid;
};

/* A count may be that of a grid's rows, of its columns, or of both. */
enum direction { CUT_ROWS = 1 << 0, CUT_COLUMNS = 1 << 1 };

/* Which elements go, and for each element, the new index of it or of the one that takes its place. */
struct removal {
    bool *is_removed;
    int64_t *new_index;
    int64_t kept;
    unsigned directions;
};

static const struct choice *read_at(const struct span *span, size_t position)
{
    return choice_at(span->editor->best, position);
}

static const struct dimension *dimension_of(const struct span *span)
{
    return &span->editor->model->outline.dimensions[read_at(span, span->start)->site][DIMENSION_COUNT];
}

static bool is_count(const struct editor *editor, size_t position)
{
    return position < trace_length(editor->best) &&
           outline_has(&editor->model->outline, choice_at(editor->best, position)->site, DIMENSION_COUNT);
}

static bool is_word_of_count(const struct span *span, const struct choice *read)
{
    return choice_kind(span->editor->best, read) == SITE_WORD && read->value == span->count &&
           (dimension_of(span)->drives & site_bit(read->site));
}

static void choose_part(struct span *span, size_t site, const struct site_span *open_leader)
{
    struct site_span *own = &span->sites[site];
    const struct choice *first = read_at(span, own->first);
    const bool is_driven = dimension_of(span)->drives & site_bit(site);
    if (open_leader && own->first < open_leader->last) {
        own->part = PART_FOLLOWER;
        own->leader = (size_t)(open_leader - span->sites);
    } else if (is_driven && (own->reads == span->count || own->reads == span->count - 1)) {
        own->part = PART_LEADER;
    } else if (is_driven && own->reads % span->count == 0) {
        own->part = PART_GRID;
    }
    span->has_grid |= own->part == PART_GRID || is_word_of_count(span, first);
    const struct rule *rule = &span->editor->model->rules[site];
    const bool has_rule =
        rule->most.is_set && rule->most.has_site && rule->most.site == read_at(span, span->start)->site;
    const bool is_parent = own->part == PART_LEADER &&
                           first->range.high < read_at(span, own->last)->range.high &&
                           first->range.low == read_at(span, own->last)->range.low;
    own->is_label = choice_kind(span->editor->best, first) == SITE_INTEGER &&
                    !is_count(span->editor, own->first) &&
                    ((dimension_of(span)->bounds & site_bit(site)) || has_rule || is_parent);
}

/* Returns false if there is no count there that can be lowered. */
static bool find_span(struct editor *editor, size_t start, struct span *span)
{
    if (!is_count(editor, start))
        return false;
    const struct choice *count = choice_at(editor->best, start);
    if (count->value <= MAX(count->range.low, 0) || count->value > MOST_READS)
        return false;
    *span = (struct span){.editor = editor, .start = start, .end = start + 1, .count = count->value};
    for (; span->end < trace_length(editor->best) && read_at(span, span->end)->site != count->site;
         span->end++) {
        struct site_span *site = &span->sites[read_at(span, span->end)->site];
        if (site->reads++ == 0)
            site->first = span->end;
        site->last = span->end;
    }
    const struct site_span *open_leader = NULL;
    for (size_t i = start + 1; i < span->end; i++) {
        const size_t site = read_at(span, i)->site;
        if (span->sites[site].first != i)
            continue;
        choose_part(span, site, open_leader);
        if (span->sites[site].part == PART_LEADER)
            open_leader = &span->sites[site];
    }
    return true;
}

/* Applying a removal */

static struct removal removal_new(const struct span *span)
{
    return (struct removal){.is_removed = g_new0(bool, (size_t)span->count),
                            .new_index = g_new0(int64_t, (size_t)span->count),
                            .directions = CUT_ROWS};
}

static void removal_free(struct removal *removal)
{
    g_free(removal->is_removed);
    g_free(removal->new_index);
}

/* Numbers the elements that stay. One that goes is replaced by the one before it. */
static void number_elements(const struct span *span, struct removal *removal)
{
    for (int64_t i = 0; i < span->count; i++) {
        removal->kept += !removal->is_removed[i];
        removal->new_index[i] = MAX(removal->kept - 1, 0);
    }
}

static bool grid_read_goes(const struct span *span, const struct removal *removal, int64_t reads,
                           int64_t ordinal)
{
    const bool row_goes = removal->is_removed[ordinal / (reads / span->count)];
    const bool column_goes = removal->is_removed[ordinal % span->count];
    return ((removal->directions & CUT_ROWS) && row_goes) ||
           ((removal->directions & CUT_COLUMNS) && column_goes);
}

/* `seen` holds how many reads each site has had, with this one. */
static bool read_goes(const struct span *span, const struct removal *removal, const struct choice *read,
                      const int64_t *seen)
{
    const struct site_span *site = &span->sites[read->site];
    if (site->part == PART_GRID && !is_word_of_count(span, read))
        return grid_read_goes(span, removal, site->reads, seen[read->site] - 1);
    if (site->part != PART_LEADER && site->part != PART_FOLLOWER)
        return false;
    if (is_word_of_count(span, read) && !(removal->directions & CUT_ROWS))
        return false;
    const size_t leader = site->part == PART_LEADER ? read->site : site->leader;
    return removal->is_removed[seen[leader] - 1 + span->count - span->sites[leader].reads];
}

/* The label of the first element, which is 0 or 1. */
static int64_t first_label(const struct span *span, const struct choice *read)
{
    const struct range last = read_at(span, span->sites[read->site].last)->range;
    return last.low == 1 || last.high >= span->count ? 1 : 0;
}

/* The element that a label points at, or -1. */
static int64_t element_of(const struct span *span, const struct choice *read)
{
    const wide_int element = (wide_int)read->value - first_label(span, read);
    return element >= 0 && element < span->count ? (int64_t)element : -1;
}

static void cut_columns_of_word(const struct span *span, const struct removal *removal, struct choice *word)
{
    char *letters = choice_letters(span->editor->edit, word);
    word->value = 0;
    for (int64_t i = 0; i < span->count; i++)
        if (!removal->is_removed[i])
            letters[word->value++] = letters[i];
}

static void apply(const struct span *span, const struct removal *removal)
{
    int64_t seen[MAX_SITES] = {0};
    choice_at(span->editor->edit, span->start)->value = removal->kept;
    for (size_t i = span->start + 1; i < span->end; i++) {
        const struct choice *read = read_at(span, i);
        struct choice *edited = choice_at(span->editor->edit, i);
        seen[read->site]++;
        if (read_goes(span, removal, read, seen))
            edited->flags |= CHOICE_IS_DROPPED;
        if (is_word_of_count(span, read) && (removal->directions & CUT_COLUMNS))
            cut_columns_of_word(span, removal, edited);
        if (span->sites[read->site].is_label && element_of(span, read) >= 0)
            edited->value = first_label(span, read) + removal->new_index[element_of(span, read)];
    }
}

/* Runs of elements */

/* In a permutation, it is the values that were dropped whose gaps must close. */
static void close_gaps(const struct span *span, size_t site)
{
    struct removal values = removal_new(span);
    const struct trace *edit = span->editor->edit;
    for (size_t i = span->start + 1; i < span->end; i++)
        if (read_at(span, i)->site == site && element_of(span, read_at(span, i)) >= 0)
            values.is_removed[element_of(span, read_at(span, i))] =
                choice_at(edit, i)->flags & CHOICE_IS_DROPPED;
    number_elements(span, &values);
    for (size_t i = span->start + 1; i < span->end; i++) {
        const struct choice *read = read_at(span, i);
        if (read->site == site && element_of(span, read) >= 0)
            choice_at(edit, i)->value = first_label(span, read) + values.new_index[element_of(span, read)];
    }
    removal_free(&values);
}

static bool try_run(const struct span *span, int64_t from, int64_t length, unsigned directions)
{
    struct removal removal = removal_new(span);
    removal.directions = directions;
    for (int64_t i = from; i < from + length; i++)
        removal.is_removed[i] = true;
    number_elements(span, &removal);
    apply(span, &removal);
    removal_free(&removal);
    for (size_t site = 0; site < MAX_SITES; site++)
        if (span->sites[site].is_label && span->sites[site].part == PART_LEADER &&
            rule_makes_distinct(&span->editor->model->rules[site]))
            close_gaps(span, site);
    return editor_try(span->editor, true);
}

static int64_t most_to_remove(const struct span *span)
{
    return span->count - MAX(read_at(span, span->start)->range.low, 0);
}

/* Tries to remove each run of `length` elements, from the last to the first. */
static void cut_runs(struct editor *editor, size_t start, int64_t length, unsigned directions)
{
    struct span span;
    editor->misses = 0;
    int64_t end = INT64_MAX;
    while (end > 0 && editor_may_go_on(editor) && find_span(editor, start, &span) &&
           length <= most_to_remove(&span)) {
        end = MIN(end, span.count);
        try_run(&span, MAX(end - length, 0), length, directions);
        end -= length;
    }
}

void editor_cut_elements(struct editor *editor)
{
    struct span span;
    int counts = 0;
    for (size_t start = 0; start < trace_length(editor->best) && counts < MOST_COUNTS; start++) {
        if (!find_span(editor, start, &span))
            continue;
        counts++;
        const unsigned last_directions = span.has_grid ? CUT_ROWS | CUT_COLUMNS : CUT_ROWS;
        FOR_EACH_SCALE (length, most_to_remove(&span))
            for (unsigned directions = CUT_ROWS; directions <= last_directions; directions++)
                cut_runs(editor, start, length, directions);
    }
}

/* Edges */

/* The positions of the first ends of the edges: the first lines that begin with two labels. */
static GArray *find_edges(const struct span *span)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = span->start + 1; i + 1 < span->end; i++) {
        const struct choice *from = read_at(span, i);
        const struct choice *to = from + 1;
        const bool is_pair = (from->flags & READ_STARTS_LINE) && !(to->flags & READ_STARTS_LINE) &&
                             span->sites[from->site].is_label && span->sites[to->site].is_label &&
                             from->site != to->site;
        if (!is_pair || element_of(span, from) < 0 || element_of(span, to) < 0)
            continue;
        if (edges->len == 0 || from->site == read_at(span, g_array_index(edges, size_t, 0))->site)
            g_array_append_val(edges, i);
    }
    return edges;
}

/* Each part that the edges join keeps its lowest vertex. */
static void merge_vertices(const struct span *span, const size_t *edges, int64_t count,
                           struct removal *removal)
{
    int32_t *leaders = g_new0(int32_t, (size_t)span->count + 1);
    int64_t *labels = g_new0(int64_t, (size_t)span->count + 1); /* of the parts, from 1 */
    for (int64_t i = 0; i < count; i++)
        graph_unite(leaders, (int32_t)element_of(span, read_at(span, edges[i])) + 1,
                    (int32_t)element_of(span, read_at(span, edges[i] + 1)) + 1);
    for (int32_t vertex = 0; vertex < span->count; vertex++) {
        int64_t *label = &labels[graph_root_of(leaders, vertex + 1)];
        removal->is_removed[vertex] = *label != 0;
        if (*label == 0)
            *label = ++removal->kept;
        removal->new_index[vertex] = *label - 1;
    }
    g_free(leaders);
    g_free(labels);
}

/* Drops the edges that have become loops or repeats, and no other. Returns how many stay. */
static int64_t drop_spent_edges(const struct span *span, const GArray *edges)
{
    struct trace *edit = span->editor->edit;
    const unsigned flags =
        span->editor->model->rules[read_at(span, g_array_index(edges, size_t, 0) + 1)->site].graph_flags;
    struct set seen = {0};
    int64_t kept = 0;
    for (size_t i = 0; i < edges->len; i++) {
        size_t position = g_array_index(edges, size_t, i);
        const int64_t from = choice_at(edit, position)->value;
        const int64_t to = choice_at(edit, position + 1)->value;
        const bool stays = from != to && set_add(&seen, graph_edge_key(flags, from, to));
        kept += stays;
        do {
            choice_at(edit, position)->flags = stays ? 0 : CHOICE_IS_DROPPED;
            position++;
        } while (position < span->end && !(read_at(span, position)->flags & READ_STARTS_LINE));
    }
    set_free(&seen);
    return kept;
}

static void set_edge_count(const struct span *span, const GArray *edges, int64_t count)
{
    const size_t first = g_array_index(edges, size_t, 0);
    const struct outline *outline = &span->editor->model->outline;
    for (size_t i = first; i-- > 0;) {
        const struct choice *read = read_at(span, i);
        const uint64_t driven = outline->dimensions[read->site][DIMENSION_COUNT].drives;
        if (!(driven & site_bit(read_at(span, first)->site)))
            continue;
        if (i != span->start && read->value == edges->len)
            choice_at(span->editor->edit, i)->value = count;
        return;
    }
}

/* Tries to contract each run of `length` edges, from the last to the first. Returns how many edges are left.
 */
static int64_t contract_runs(struct editor *editor, size_t start, int64_t length)
{
    struct span span;
    editor->misses = 0;
    int64_t edge_count = 0;
    for (int64_t end = INT64_MAX; end > 0 && editor_may_go_on(editor) && find_span(editor, start, &span);
         end -= length) {
        g_autoptr(GArray) edges = find_edges(&span);
        edge_count = edges->len;
        if (length > edge_count)
            break;
        end = MIN(end, edge_count);
        struct removal removal = removal_new(&span);
        merge_vertices(&span, &g_array_index(edges, size_t, MAX(end - length, 0)), length, &removal);
        apply(&span, &removal);
        removal_free(&removal);
        set_edge_count(&span, edges, drop_spent_edges(&span, edges));
        editor_try(editor, false);
    }
    return edge_count;
}

void editor_contract_edges(struct editor *editor)
{
    int counts = 0;
    for (size_t start = 0; start < trace_length(editor->best) && counts < MOST_COUNTS; start++) {
        if (!is_count(editor, start))
            continue;
        counts++;
        FOR_EACH_SCALE (length, (contract_runs(editor, start, INT32_MAX) + 1) / 2)
            contract_runs(editor, start, length);
    }
}
