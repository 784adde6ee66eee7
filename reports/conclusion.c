#include "reports/conclusion.h"

#include "harness/base/shell.h"
#include "reports/units.h"

#include <inttypes.h>
#include <math.h>

/* Rows that were not paired must be this far apart, intervals and all. */
static const double clearly_apart = 1.03;

char *conclusion_subject(const struct ranking *ranking)
{
    if (ranking->size < 0)
        return g_strdup_printf("%s, with the given input%s", ranking->problem,
                               plural(ranking->families->len));
    return g_strdup_printf("%s at size %s", ranking->problem, figure_count((uint64_t)ranking->size).text);
}

bool conclusion_rests_on(const struct ranking *ranking, const struct timing *row)
{
    enum { FEW_FAMILIES = 4 };
    if (!ranking_is_headline(ranking, row))
        return false;
    const bool is_first_family = !row->is_given && g_str_equal(row->family, ranking->families->pdata[0]);
    const bool is_among_few = ranking->families->len + ranking->probed_only <= FEW_FAMILIES && !row->is_given;
    if (is_first_family || is_among_few)
        return true;
    for (size_t i = 0; i < ranking->entries->len && (row->is_process || row->is_given); i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        if (timings_share_input(row, entry->worst) && (row == entry->worst || !entry->worst->is_timeout))
            return true;
    }
    return false;
}

static const struct timing *fastest_except(const struct ranking *ranking, const struct timing *except)
{
    const struct timing *best = NULL;
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct timing *worst = ((const struct ranking_entry *)ranking->entries->pdata[i])->worst;
        if (worst == except || worst->is_timeout)
            continue;
        if (!best || timing_time(worst).value < timing_time(best).value)
            best = worst;
    }
    return best;
}

static const struct timing *first_in_time(const struct ranking *ranking)
{
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct timing *worst = ((const struct ranking_entry *)ranking->entries->pdata[i])->worst;
        if (!worst->is_timeout)
            return worst;
    }
    return NULL;
}

/* How the row's solution stands to the one with that label, on the row's own input. */
static struct speedup speedup_there(const struct ranking *ranking, const struct timing *row,
                                    const char *label)
{
    struct speedup speedup = {.comparison = COMPARISON_INCONCLUSIVE};
    const struct timing *other = ranking_find(ranking, label, row->family);
    if (other && timings_share_input(row, other))
        timings_paired(row, other, &speedup);
    return speedup;
}

/* How one worst case stands to a slower one. If `best` wins on its own worst family, then the other's worst
 * case can only be slower still. If it ties on the other's worst family, its own worst case is no better. */
static enum speed_comparison lead_of(const struct ranking *ranking, const struct timing *best,
                                     const struct timing *other)
{
    const enum speed_comparison on_its_own = speedup_there(ranking, best, other->label).comparison;
    if (on_its_own == COMPARISON_FASTER)
        return COMPARISON_FASTER;
    if (speedup_there(ranking, other, best->label).comparison == COMPARISON_SAME)
        return COMPARISON_SAME;
    const bool are_apart = timing_time(best).high * clearly_apart < timing_time(other).low;
    return are_apart ? COMPARISON_FASTER : COMPARISON_INCONCLUSIVE;
}

static double times_as_long(const struct timing *slow, const struct timing *fast)
{
    struct speedup paired;
    if (timings_share_input(slow, fast) && timings_paired(fast, slow, &paired))
        return paired.ratio.value;
    return timing_time(slow).value / timing_time(fast).value;
}

static char *headline(const struct ranking *ranking, const struct conclusion *conclusion)
{
    const struct timing *best = conclusion->fastest;
    const struct timing *next = conclusion->next;
    g_autofree char *subject = conclusion_subject(ranking);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "On %s, %s ", subject, best->label);
    if (!next)
        g_string_append(text, "takes");
    else if (conclusion->lead == COMPARISON_FASTER)
        g_string_append(text, ranking->entries->len == 2 ? "is the faster:" : "is the fastest:");
    else if (conclusion->lead == COMPARISON_SAME)
        g_string_append_printf(text, "and %s take the same time:", next->label);
    else
        g_string_append_printf(text, "and %s are too close to tell apart so far:", next->label);

    g_string_append_printf(text, " %s%s", figure_time(timing_time(best).value).text,
                           best->uses_cpu_time ? " of CPU time" : "");
    if (ranking->families->len > 1)
        g_string_append(text, " in the worst case");
    else
        g_string_append_printf(text, " on %s", best->family);

    const struct timing *baseline = first_in_time(ranking);
    const struct timing *other = best == baseline ? next : baseline;
    if (other && lead_of(ranking, best, other) == COMPARISON_FASTER)
        g_string_append_printf(text, "; %s takes %s, %s as long", other->label,
                               figure_time(timing_time(other).value).text,
                               figure_ratio(times_as_long(other, best)).text);
    g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

/* An interval narrows with the square root of the turns. It must shrink to well within the difference, or for
 * solutions that are much the same, to within 3%. */
static double seconds_to_decide(const struct timing *a, const struct timing *b, struct estimate ratio)
{
    enum { FEW_TURNS = 6, USUAL_TURNS = 50 };
    const double spent =
        ((double)a->iterations * a->real_time.value + (double)b->iterations * b->real_time.value) / 1e9;
    const double half_width = log(ratio.high / ratio.low) / 2;
    const double effect = MAX(fabs(log(ratio.value)), 0.03);
    const double turns = (double)MAX(MIN(a->iterations, b->iterations), 1);
    /* The interval of a few turns is only a cautious guess, so it says nothing of how many are needed. */
    const double needed =
        turns < FEW_TURNS ? spent / turns * USUAL_TURNS : spent * pow(2 * half_width / effect, 2);
    const double most_worth_guessing = 600;
    const double seconds = MAX(3 * spent, MIN(needed, most_worth_guessing));
    return CLAMP(10 * ceil(seconds / 10), 20, 1e6);
}

/* Says what would decide between two rows that share an input. */
static void advise(struct conclusion *conclusion, const struct timing *a, const struct timing *b)
{
    struct speedup paired;
    if (!timings_share_input(a, b) || !timings_paired(a, b, &paired))
        paired.ratio = (struct estimate){.value = timing_time(b).value / timing_time(a).value,
                                         .low = timing_time(b).low / timing_time(a).high,
                                         .high = timing_time(b).high / timing_time(a).low};
    const double seconds = seconds_to_decide(a, b, paired.ratio);
    g_autofree char *family = shell_word(a->saved ? a->saved : a->family);
    if (a->is_given || a->is_climbed)
        conclusion->decide_with = g_strdup_printf("--input %s --seconds %.0f", family, seconds);
    else
        conclusion->decide_with =
            g_strdup_printf("--family %s --size %" PRId64 " --seconds %.0f", family, a->size, seconds);
    g_ptr_array_add(
        conclusion->sentences,
        g_strdup_printf("Undecided: on %s, %s takes between %s and %s as long as %s. To decide it, "
                        "run with: %s",
                        a->family, b->label, figure_ratio(paired.ratio.low).text,
                        figure_ratio(paired.ratio.high).text, a->label, conclusion->decide_with));
}

static const struct timing *baseline_of(const struct ranking *ranking, const struct timing *row)
{
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *other = ranking->rows->pdata[i];
        if (other->speedup.comparison == COMPARISON_BASELINE && timings_share_input(row, other))
            return other;
    }
    return NULL;
}

/* About the headline if that is open, and otherwise about the first row that was meant to be settled. */
static void advise_if_undecided(const struct ranking *ranking, struct conclusion *conclusion)
{
    if (conclusion->fastest && conclusion->next && conclusion->lead == COMPARISON_INCONCLUSIVE) {
        const struct timing *other =
            ranking_find(ranking, conclusion->next->label, conclusion->fastest->family);
        if (other)
            advise(conclusion, conclusion->fastest, other);
        return;
    }
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *row = ranking->rows->pdata[i];
        if (row->speedup.comparison != COMPARISON_INCONCLUSIVE || !conclusion_rests_on(ranking, row))
            continue;
        const struct timing *baseline = baseline_of(ranking, row);
        if (baseline) {
            advise(conclusion, baseline, row);
            return;
        }
    }
}

static void describe_timeouts(const struct ranking *ranking, GPtrArray *sentences)
{
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        const struct timing *row = entry->worst;
        if (!row->is_timeout)
            continue;
        GString *text = g_string_new(NULL);
        g_string_printf(text, "%s is too slow (TLE): it needs more than %s on %s at size %s", row->label,
                        figure_time(row->time_limit).text, row->family,
                        figure_count((uint64_t)row->size).text);
        const struct timing *last = entry->curve->len > 0 ? entry->curve->pdata[entry->curve->len - 1] : NULL;
        if (last && g_str_equal(last->family, row->family) && last->size < row->size)
            g_string_append_printf(text, ", and takes %s at size %s",
                                   figure_time(timing_time(last).value).text,
                                   figure_count((uint64_t)last->size).text);
        g_string_append_c(text, '.');
        g_ptr_array_add(sentences, g_string_free(text, FALSE));
    }
}

static char *describe_climbed(const struct ranking_entry *entry)
{
    const struct timing *row = entry->climbed;
    return g_strdup_printf(
        "A climb found an input on which %s takes %s as long as on one of %s, its worst family%s%s",
        row->label, figure_ratio(row->gain).text, entry->drawn->family, row->saved ? ": " : ".",
        row->saved ? row->saved : "");
}

static void describe_climbs(const struct ranking *ranking, GPtrArray *sentences)
{
    g_autoptr(GPtrArray) unbeaten = words_new();
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        if (!entry->climbed || !entry->drawn || entry->worst->is_timeout)
            continue;
        if (timing_beats_families(entry->climbed))
            g_ptr_array_add(sentences, describe_climbed(entry));
        else
            words_add(unbeaten, entry->worst->label);
    }
    g_autofree char *names = words_join(unbeaten, ", ");
    if (unbeaten->len > 0)
        g_ptr_array_add(sentences,
                        g_strdup_printf("A climb found nothing slower than the families for %s.", names));
}

/* A worst case is only as good as the families that reached the largest size. */
static void describe_probes(const struct ranking *ranking, GPtrArray *sentences)
{
    const unsigned count = ranking->probed_only;
    if (count > 0)
        g_ptr_array_add(sentences,
                        g_strdup_printf("%u of %u families were timed only at a smaller size; a larger "
                                        "--seconds takes more of them to the largest.",
                                        count, count + ranking->families->len));
}

struct conclusion conclusion_of(const struct ranking *ranking)
{
    struct conclusion conclusion = {.fastest = fastest_except(ranking, NULL), .sentences = words_new()};
    if (conclusion.fastest) {
        conclusion.next = fastest_except(ranking, conclusion.fastest);
        if (conclusion.next)
            conclusion.lead = lead_of(ranking, conclusion.fastest, conclusion.next);
        g_ptr_array_add(conclusion.sentences, headline(ranking, &conclusion));
    }
    describe_timeouts(ranking, conclusion.sentences);
    advise_if_undecided(ranking, &conclusion);
    describe_climbs(ranking, conclusion.sentences);
    describe_probes(ranking, conclusion.sentences);
    return conclusion;
}

void conclusion_free(struct conclusion *conclusion)
{
    g_free(conclusion->decide_with);
    words_free(conclusion->sentences);
}
