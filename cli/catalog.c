#include "cli/catalog.h"

#include "cli/registry.h"
#include "generators/generators.h"
#include "harness/format/extent.h"
#include "harness/support/assets.h"
#include "harness/support/suggest.h"
#include "oracle/oracle.h"
#include "problems/baseball/baseball.h"
#include "problems/candy/candy.h"

static const struct entry {
    const char *name, *number, *title;
    struct limits limits;
    const struct input_type *input_type;
    int (*oracle)(const void *input);
    void (*add_families)(struct families *families);
    const char *ladder; /* variants from the baseline to the fastest; any others are listed after them */
} entries[CATALOG_PROBLEMS] = {
    {
        .name = "baseball",
        .number = "2503",
        .title = "Number baseball (BOJ 2503)",
        .limits = {1, 128 * MEBIBYTE},
        .input_type = &baseball_input_type,
        .oracle = baseball_oracle,
        .add_families = baseball_add_families,
        .ladder = "string digits bitset",
    },
    {
        .name = "candy",
        .number = "3085",
        .title = "The candy game (BOJ 3085)",
        .limits = {1, 128 * MEBIBYTE},
        .input_type = &candy_input_type,
        .oracle = candy_oracle,
        .add_families = candy_add_families,
        .ladder = "rescan local bitboard bitboard_avx2 bitboard_avx512",
    },
};

const char *catalog_name(size_t index)
{
    return entries[index].name;
}

size_t catalog_find(const char *name)
{
    size_t index = 0;
    while (index < CATALOG_PROBLEMS && !g_str_equal(entries[index].name, name) &&
           !g_str_equal(entries[index].number, name))
        index++;
    return index;
}

static void add_variants(const struct entry *entry, struct variants *variants)
{
    struct variants all = {0};
    g_autoptr(GPtrArray) ladder = words_new();
    registry_add_all(&all);
    words_split(ladder, entry->ladder);
    for (size_t rung = 0; rung <= ladder->len; rung++)
        for (size_t i = 0; i < all.count; i++)
            if (g_str_equal(all.items[i].problem, entry->name) &&
                words_find(ladder, all.items[i].name) == rung)
                LIST_PUSH(variants, all.items[i]);
    free(all.items);
}

static void add_samples(const struct entry *entry, struct test_files *samples)
{
    char *folder = g_strdup_printf("problems/%s/", entry->name);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, folder) && g_str_has_suffix(asset->path, ".in"))
            LIST_PUSH(samples, (struct test_file){
                                   g_strdup(asset->path),
                                   g_strdup_printf("%.*sout", (int)strlen(asset->path) - 2, asset->path),
                                   TEST_EMBEDDED});
    free(folder);
}

bool catalog_open(size_t index, struct problem *problem, struct error *error)
{
    const struct entry *entry = &entries[index];
    problem->name = g_strdup(entry->name);
    problem->key = g_strdup(entry->name);
    problem->title = g_strdup(entry->title);
    problem->input_type = entry->input_type;
    problem->solve = entry->oracle;
    problem->enumerate = format_enumerate;
    if (!problem->budget.time_is_given)
        problem->budget.limits.seconds = entry->limits.seconds;
    if (!problem->budget.memory_is_given)
        problem->budget.limits.bytes = entry->limits.bytes;
    entry->add_families(&problem->families);
    add_variants(entry, &problem->variants);
    add_samples(entry, &problem->samples);

    char *path = g_strdup_printf("problems/%s/input.format", entry->name);
    g_autoptr(GString) source = g_string_new(NULL);
    asset_append(path, source);
    problem->format = format_parse(path, source, error);
    if (problem->format)
        problem->sizes = format_sizes(problem->format);
    free(path);
    return problem->format != NULL;
}

const struct variant *catalog_best_variant(const struct problem *problem)
{
    g_autoptr(GPtrArray) ladder = words_new();
    words_split(ladder, entries[catalog_find(problem->name)].ladder);
    const struct variant *best = NULL;
    for (size_t i = 0; i < problem->variants.count; i++)
        if (words_contain(ladder, problem->variants.items[i].name) &&
            !cpu_missing(problem->variants.items[i].needs))
            best = &problem->variants.items[i];
    return best;
}

const struct variant *catalog_find_variant(const struct problem *problem, const char *name,
                                           struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    for (size_t i = 0; i < problem->variants.count; i++)
        words_add(names, problem->variants.items[i].name);
    const size_t found = words_find(names, name);
    if (found == names->len) {
        error_set(error, "no variant \"%s\" for %s", name, problem->name);
        suggest(error, name, names);
    }
    return found < problem->variants.count ? &problem->variants.items[found] : NULL;
}
