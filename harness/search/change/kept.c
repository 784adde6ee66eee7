#include "harness/search/change/kept.h"

#include "harness/base/hash.h"
#include "harness/judge/stored/test_load.h"
#include "harness/search/change/change.h"

#include <glib/gstdio.h>
#include <math.h>

enum {
    MOST_SAMPLES = 32,
    MOST_NOVEL = 256,
    LONGEST_SAMPLE_BYTES = 20000,
    LONGEST_NOVEL = 500,      /* values */
    LONGEST_RECORD = 1 << 21, /* the choices of a longer input take too much memory */
};

static const struct {
    const char *description;
    double weight;
} goals[GOALS] = {
    [GOAL_TIME] = {"changed to take more time", 6},
    [GOAL_MEMORY] = {"changed to take more memory", 1},
    [GOAL_ANSWER] = {"changed to have a larger answer", 4},
    [GOAL_SIZE] = {"grown piece by piece", 2},
};

double goal_weight(enum goal goal)
{
    return goals[goal].weight;
}

const char *goal_describe(enum goal goal)
{
    return goals[goal].description;
}

static struct kept_input *copy_input(struct testcase *testcase, const char *root)
{
    struct kept_input *input = g_new0(struct kept_input, 1);
    input->root = root;
    testcase_init(&input->testcase, testcase->problem);
    testcase_copy(&input->testcase, testcase);
    return input;
}

static void free_input(void *data)
{
    struct kept_input *input = data;
    if (input)
        testcase_free(&input->testcase);
    g_free(input);
}

static bool is_short(const struct test_file *file)
{
    GStatBuf status;
    return file->kind == TEST_EMBEDDED || (file->kind == TEST_FILE && g_stat(file->path, &status) == 0 &&
                                           status.st_size <= LONGEST_SAMPLE_BYTES);
}

/* Whatever is wrong with one is reported when it is run. */
static void add_samples(struct kept *kept, const struct problem *problem)
{
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    for (size_t i = 0; i < test_files_count(&problem->samples) && kept->samples->len < MOST_SAMPLES; i++) {
        struct test_file file = *test_files_at(&problem->samples, i);
        file.answer_path = NULL;
        struct error ignored;
        if (is_short(&file) && test_file_load(&file, &testcase, &ignored) == CHECK_YES)
            g_ptr_array_add(
                kept->samples,
                copy_input(&testcase, file.is_secret || file.is_extra ? "a stored test" : "a sample"));
    }
}

void kept_init(struct kept *kept, const struct problem *problem, bool wants_samples)
{
    *kept = (struct kept){.samples = g_ptr_array_new_with_free_func(free_input),
                          .novel = g_ptr_array_new_with_free_func(free_input)};
    if (wants_samples)
        add_samples(kept, problem);
}

void kept_free(struct kept *kept)
{
    g_ptr_array_unref(kept->samples);
    g_ptr_array_unref(kept->novel);
    for (enum goal goal = 0; goal < GOALS; goal++)
        free_input(kept->records[goal]);
    set_free(&kept->behaviours);
    set_free(&kept->inputs);
}

struct kept_input *kept_pick(const GPtrArray *inputs, struct rng *rng)
{
    return inputs->len > 0 ? inputs->pdata[rng_below(rng, inputs->len)] : NULL;
}

bool kept_has_seen(struct kept *kept, struct testcase *testcase)
{
    const GString *text = testcase_text(testcase);
    return !set_add(&kept->inputs, hash_bytes(0, text->str, text->len));
}

/* A behaviour is a kind of answer at about one size. */
static bool offer_as_novel(struct kept *kept, struct testcase *testcase, const char *root,
                           const GString *answer, struct rng *rng)
{
    if (!set_add(&kept->behaviours,
                 change_answer_kind(answer) + g_bit_storage((gulong)testcase_size(testcase))))
        return false;
    if (testcase->problem->inputs->length(testcase) > LONGEST_NOVEL)
        return true;
    if (kept->novel->len == MOST_NOVEL)
        g_ptr_array_remove_index_fast(kept->novel, (guint)rng_below(rng, MOST_NOVEL));
    g_ptr_array_add(kept->novel, copy_input(testcase, root));
    return true;
}

static double score_answer(const GString *answer)
{
    const double number = fabs(g_ascii_strtod(answer->str, NULL));
    const double digits = isfinite(number) ? log10(1 + number) : 0;
    return (double)answer->len + (digits - floor(digits));
}

bool kept_offer(struct kept *kept, struct testcase *testcase, const char *root,
                const struct observation *observation, struct rng *rng)
{
    const size_t length = testcase->problem->inputs->length(testcase);
    const double scores[GOALS] = {[GOAL_TIME] = observation->time_share,
                                  [GOAL_MEMORY] = floor((double)observation->peak_bytes / MEBIBYTE),
                                  [GOAL_ANSWER] = score_answer(observation->answer),
                                  [GOAL_SIZE] = (double)length};
    bool is_new = offer_as_novel(kept, testcase, root, observation->answer, rng);
    for (enum goal goal = 0; goal < GOALS && length <= LONGEST_RECORD; goal++) {
        if (scores[goal] <= (kept->records[goal] ? kept->records[goal]->score : 0))
            continue;
        free_input(kept->records[goal]);
        kept->records[goal] = copy_input(testcase, root);
        kept->records[goal]->score = scores[goal];
        is_new = true;
    }
    return is_new;
}

struct kept_input *kept_take_record(struct kept *kept, enum goal goal)
{
    static const double fading = 0.99;
    if (goal == GOAL_TIME && kept->records[goal])
        kept->records[goal]->score *= fading;
    return kept->records[goal];
}
