#include "generators/probe/probe.h"

#include "generators/probe/counts.h"
#include "generators/probe/fields.h"
#include "generators/probe/rules.h"
#include "generators/probe/sizes.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/inputs/draft/guess.h"
#include "harness/inputs/draft/structure.h"
#include "harness/inputs/draft/write.h"
#include "harness/programs/compile/memo.h"

enum { MOST_STRUCTURES = 400, MOST_TRIED = 4, SMALL_COUNT = 10 };

/* The reserve is spent while the best structure has a count that the validator denies. */
enum { WORK_FOR_STRUCTURES = 400, WORK_IN_RESERVE = 400 };

/* NULL if no format of that structure reads the texts. */
static struct part *probe_small(struct prober *prober, const struct part *structure, const GPtrArray *texts)
{
    g_autoptr(GPtrArray) samples = samples_new(texts);
    g_autoptr(owned_draft) bounded = draft_copy(structure);
    g_autoptr(GArray) sightings = draft_match(bounded, samples);
    struct error ignored;
    if (!sightings)
        return NULL;
    prober_give_work(prober);
    probe_fields(prober, bounded, sightings);
    if (!draft_check(bounded, texts, &ignored))
        return NULL;
    return probe_rules(prober, bounded, texts);
}

/* Words may only happen to be as long as some number. Returns whether there were any such. */
static bool free_lengths(struct part *structure)
{
    g_autoptr(GPtrArray) parts = draft_parts(structure);
    bool has_freed = false;
    for (size_t i = 0; i < parts->len; i++) {
        if (part_at(parts, i)->type == FIELD_STRING && part_is_counted(part_at(parts, i))) {
            part_set_count(part_at(parts, i), NULL);
            has_freed = true;
        }
    }
    return has_freed;
}

static int compare_true_counts(const void *a, const void *b, void *true_counts)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(true_counts, *(void *const *)b)) -
           GPOINTER_TO_INT(g_hash_table_lookup(true_counts, *(void *const *)a));
}

/* Those with the most true counts come first, and of them the cheapest. */
static void rank_structures(struct prober *prober, GPtrArray *structures, const GPtrArray *samples)
{
    for (size_t i = structures->len; i-- > 0;) {
        g_autoptr(owned_draft) freed = draft_copy(part_at(structures, i));
        if (free_lengths(freed))
            g_ptr_array_insert(structures, (int)i + 1, g_steal_pointer(&freed));
    }
    g_autoptr(GHashTable) true_counts = g_hash_table_new(NULL, NULL);
    struct count_tally best = {0};
    prober->work_left = WORK_FOR_STRUCTURES + WORK_IN_RESERVE;
    for (size_t i = 0; i < structures->len && prober->work_left > (best.are_all_true ? WORK_IN_RESERVE : 0);
         i++) {
        const struct count_tally tally = probe_counts(prober, part_at(structures, i), samples);
        g_hash_table_insert(true_counts, part_at(structures, i), GINT_TO_POINTER(tally.true_counts));
        best = i == 0 || tally.true_counts > best.true_counts ? tally : best;
    }
    g_ptr_array_sort_with_data(structures, compare_true_counts, true_counts);
}

static int compare_lengths(const void *a, const void *b)
{
    const GString *const *texts[] = {a, b};
    return ((*texts[0])->len < (*texts[1])->len) - ((*texts[0])->len > (*texts[1])->len);
}

/* Only the first few samples are edited, so the two longest draws lead. The list borrows its texts. */
static GPtrArray *with_draws(const GPtrArray *texts, GPtrArray *draws)
{
    GPtrArray *all = g_ptr_array_new();
    g_ptr_array_sort(draws, compare_lengths);
    for (size_t i = 0; i < draws->len; i++)
        if (((const GString *)draws->pdata[i])->len <= LONGEST_PROBED_SAMPLE)
            g_ptr_array_add(all, draws->pdata[i]);
    const size_t leading = MIN(all->len, 2);
    for (size_t i = 0; i < texts->len; i++)
        g_ptr_array_insert(all, (int)(leading + i), texts->pdata[i]);
    return all;
}

/* n different numbers from 1 to n. */
static void name_permutations(struct part *draft)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *array = part_at(parts, i);
        const struct part *element = array->kind == PART_ARRAY ? part_at(array->parts, 0) : NULL;
        if (element && array->flags->len == 1 && part_has_flag(array, "distinct") && part_is_counted(array) &&
            element->low == draft_number(1) && element->high == array->high && element->flags->len == 0) {
            array->form = AS_PERMUTATION;
            part_remove_flag(array, "distinct");
        }
    }
}

/* A validator may hold a vertex to the most that n can be, and forget n itself. */
static void assume_indices(struct part *draft, const GPtrArray *texts)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *field = part_at(parts, i);
        const struct part *sequence = part_sequence(field);
        g_autoptr(GPtrArray) earlier = part_fields_in_sight(field);
        for (size_t k = 0; field->type == FIELD_INT && sequence && k < earlier->len; k++) {
            struct part *count = part_at(earlier, k);
            if (count->type != FIELD_INT || count->high != field->high || count->low != field->low ||
                *field->low == '-' || part_sequence(count) || count->name == sequence->high)
                continue;
            const char *name = count->name;
            struct error ignored;
            field->high = part_name(count);
            if (!draft_check(draft, texts, &ignored)) {
                field->high = count->high;
                count->name = name;
            }
        }
    }
}

static void probe_largest(struct prober *prober, struct part **draft, const GPtrArray *texts)
{
    prober_give_work(prober);
    probe_sizes(prober, *draft, MOST_PROBED_COUNT);
    struct part *limited = draft_copy(*draft);
    probe_shared_limits(prober, limited);
    struct error ignored;
    const bool holds = draft_check(limited, texts, &ignored);
    draft_free(holds ? *draft : limited);
    *draft = holds ? limited : *draft;
}

/* A structure, once it has been probed at small sizes. */
struct first_try {
    const struct part *structure;
    struct part *draft; /* NULL if it does not read the samples */
    GPtrArray *draws;   /* that are valid */
    double merit;       /* 1 if all draws are valid, and all counts can grow */
};

static void first_try_free(struct first_try *first)
{
    g_clear_pointer(&first->draft, draft_free);
    words_free(first->draws);
}

static struct first_try try_structure(struct prober *prober, const struct part *structure,
                                      const GPtrArray *texts)
{
    struct first_try first = {structure, probe_small(prober, structure, texts), texts_new(), -1};
    if (first.draft) {
        probe_sizes(prober, first.draft, SMALL_COUNT);
        const int valid = prober_count_valid(prober, first.draft, 0, first.draws);
        first.merit = room_to_grow(first.draft, SMALL_COUNT) * valid / SMALL_DRAWS;
    }
    return first;
}

/* A later structure is less likely, and must do much better. */
static struct first_try choose_structure(struct prober *prober, const GPtrArray *structures,
                                         const GPtrArray *texts)
{
    const double poor = 0.5;
    const double margin = 1.4;
    const double chance = 0.1; /* a draw or two may be valid under any structure */
    struct first_try best = try_structure(prober, part_at(structures, 0), texts);
    for (size_t i = 1; i < MIN(structures->len - 1, MOST_TRIED) && best.merit <= poor; i++) {
        struct first_try next = try_structure(prober, part_at(structures, i), texts);
        const bool is_better = next.merit > MAX(best.merit * margin, best.merit + chance);
        first_try_free(is_better ? &best : &next);
        best = is_better ? next : best;
    }
    return best;
}

static struct part *probe_draft(struct prober *prober, const GPtrArray *texts, enum draft_use use)
{
    g_autoptr(GPtrArray) samples = samples_new(texts);
    g_autoptr(GPtrArray) structures = drafts_from_samples(samples, MOST_STRUCTURES);
    rank_structures(prober, structures, samples);
    AUTO(first_try) first = choose_structure(prober, structures, texts);
    if (!first.draft)
        return NULL;
    g_autoptr(GPtrArray) more = with_draws(texts, first.draws);
    struct part *draft = probe_small(prober, first.structure, more);
    draft = draft ? draft : g_steal_pointer(&first.draft);
    if (use == FOR_DRAWING)
        probe_largest(prober, &draft, texts);
    else
        probe_sizes(prober, draft, SMALL_COUNT);
    assume_indices(draft, texts);
    name_permutations(draft);
    return draft;
}

static struct part *guess_draft(const GPtrArray *texts)
{
    struct error ignored;
    struct part *draft = draft_from_texts(texts, &ignored);
    g_autoptr(GPtrArray) parts = draft ? draft_parts(draft) : g_ptr_array_new();
    for (size_t i = 0; i < parts->len; i++)
        part_at(parts, i)->is_guess = false;
    return draft;
}

static uint64_t hash_files(uint64_t key, const char *path)
{
    struct error ignored;
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GString) content = g_string_new(NULL);
    if (!path_is_folder(path) && file_read(path, MAX_SOURCE_BYTES, content, &ignored))
        return hash_bytes(key, content->str, content->len);
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        folder_list(path, names, &ignored);
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, words_at(names, i), NULL);
        key = hash_files(key, inner);
    }
    return key;
}

/* A validator has its arguments by now, as it has been asked about the samples. */
static uint64_t key_of(const struct problem *problem, const GPtrArray *texts)
{
    uint64_t key = memo_key("draft");
    for (size_t i = 0; i < problem->validators->len; i++) {
        const struct program *validator = g_ptr_array_index(problem->validators, i);
        g_autofree char *arguments = words_join(validator->arguments, "\n");
        key = hash_string(hash_files(key, words_at(problem->files->validators, i)), arguments);
        if (validator->language && validator->build.source)
            key = hash_string(key, validator->build.source->str);
    }
    for (size_t i = 0; i < texts->len; i++)
        key = hash_string(key, ((const GString *)texts->pdata[i])->str);
    return key;
}

GString *probe_format(const struct problem *problem, const GPtrArray *texts, enum draft_use use)
{
    const uint64_t key = hash_bytes(key_of(problem, texts), &use, sizeof use);
    g_autoptr(GString) known = g_string_new(NULL);
    if (memo_load(key, known))
        return g_steal_pointer(&known);
    bool are_short = true;
    for (size_t i = 0; i < texts->len; i++)
        are_short = are_short && ((const GString *)texts->pdata[i])->len <= LONGEST_PROBED_SAMPLE;
    AUTO(prober) prober;
    prober_init(&prober, problem);
    notice(NOTICE_PROGRESS, "learning what the validator accepts");
    g_autoptr(owned_draft) draft = are_short ? probe_draft(&prober, texts, use) : guess_draft(texts);
    notice_clear_progress();
    struct error ignored;
    if (!draft || interrupted() || !draft_check(draft, texts, &ignored))
        return NULL;
    GString *source = draft_write(draft);
    memo_store(key, source);
    return source;
}
