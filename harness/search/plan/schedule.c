#include "harness/search/plan/schedule.h"

#include <math.h>

/* A source's share of the time; its share of the cases, where those are counted; and when it opens. Small
 * inputs open the search, as most bugs show there, and they teach the oracle's cost cheaply. */
static const struct {
    double of_time, of_cases, opens_at;
} shares[SOURCE_KINDS] = {
    [SOURCE_SMALL] = {14, 70, 0},  [SOURCE_MIDDLE] = {3, 8, 0.1},   [SOURCE_TOUR] = {50, 12, 1},
    [SOURCE_LARGEST] = {16, 4, 1}, [SOURCE_SAMPLES] = {14, 6, 0.1}, [SOURCE_KEPT] = {12, 6, 0.4},
    [SOURCE_CLIMB] = {14, 0, 1},
};

static const double charge_for[] = {[YIELD_NOTHING] = 4, [YIELD_USUAL] = 1, [YIELD_NEW] = 0.5};

enum {
    SMALL_SIZES = 8,
    OPENING_CASES = 300,
    LEAST_SMALL_CASES = 30,
    TURNS_PER_DOUBLING = 512, /* counted turns grow with k, so that a worker can skip those of the others */
};

/* The opening ends sooner, at this share of the time or of the cases. After a slow start it waits for a few
 * cases, as one large input may then take all the time that is left. */
static const double opening_of_time = 0.15, longest_opening = 0.6, opening_of_cases = 0.7;

/* A case begins only if it should end by then. */
static const double overtime_seconds = 1;
static const double least_turn_seconds = 2e-4;

/* The share of the time for which a case is drawn again while the validators refuse it. The tour's
 * falls with each family in a row for which that was in vain. */
static const double patience = 0.001, tour_patience = 0.02;

/* The sources */

/* The user's generators together get as much as all the other families. */
static void share_among_families(const struct plan *plan, struct case_source *source)
{
    double others = 0;
    unsigned generators = 0;
    source->option_count = plan->family_count;
    for (size_t i = 0; i < plan->family_count; i++) {
        const struct family *family = &plan->families[i];
        generators += family->program != NULL;
        if (!family->program && plan_tries(plan, family, source->sizes.low))
            source->options[i].share = family->is_hack ? 0.5 : MAX(family->weight, 1);
        others += source->options[i].share;
    }
    for (size_t i = 0; i < plan->family_count; i++)
        if (plan->families[i].program)
            source->options[i].share = fmax(others, 1) / generators;
}

static void add_options(const struct plan *plan, struct case_source *source)
{
    if (source->kind < SOURCE_SAMPLES) {
        share_among_families(plan, source);
        return;
    }
    const bool is_climb = source->kind == SOURCE_CLIMB;
    source->option_count = is_climb ? GOALS : CHANGE_WAYS;
    for (size_t i = 0; i < source->option_count; i++)
        source->options[i].share =
            is_climb ? goal_weight((enum goal)i) : change_weight((enum change_way)i, plan_is_counted(plan));
}

/* Each higher band opens later, and where cases are counted, gets fewer. */
static void add_source(struct schedule *schedule, enum source_kind kind, struct range sizes, int band)
{
    const double share =
        plan_is_counted(schedule->plan) ? shares[kind].of_cases / band : shares[kind].of_time;
    if (sizes.low > sizes.high || share == 0)
        return;
    schedule->accounts[schedule->source_count].share = share;
    struct case_source *source = &schedule->sources[schedule->source_count++];
    *source = (struct case_source){.kind = kind, .sizes = sizes, .opens_at = shares[kind].opens_at * band};
    add_options(schedule->plan, source);
}

/* The bands are equally wide on a log scale. */
static int64_t band_floor(struct range sizes, int band)
{
    const double width = fmax((double)(sizes.high - sizes.low), SMALL_SIZES);
    const double offset = SMALL_SIZES * pow(width / SMALL_SIZES, (double)band / MIDDLE_BANDS);
    return range_clamp(sizes, sizes.low + (wide_int)round(offset));
}

void schedule_init(struct schedule *schedule, const struct plan *plan, unsigned job, struct tour *shared,
                   bool has_samples, double start)
{
    *schedule = (struct schedule){
        .plan = plan, .tour = shared, .start = start, .next_k = (uint64_t)job * plan->shards + plan->shard};
    if (plan_is_counted(plan)) {
        schedule->tour = &schedule->own_tour;
        tour_init(schedule->tour, plan);
    }
    const struct range all = plan->sizes;
    const struct range small = {all.low, range_clamp(all, (wide_int)all.low + SMALL_SIZES - 1)};
    add_source(schedule, SOURCE_SMALL, small, 1);
    for (int band = 1; band <= MIDDLE_BANDS; band++)
        add_source(schedule, SOURCE_MIDDLE,
                   (struct range){band_floor(all, band - 1), band_floor(all, band) - 1}, band);
    add_source(schedule, SOURCE_TOUR, all, 1);
    add_source(schedule, SOURCE_LARGEST, (struct range){all.high, all.high}, 1);
    for (enum source_kind kind = has_samples ? SOURCE_SAMPLES : SOURCE_KEPT;
         kind < SOURCE_KINDS && plan->changes_inputs; kind++)
        add_source(schedule, kind, small, 1);
}

/* Whose turn it is */

/* From 0, through 1 when it is over. */
static double opening_progress(const struct schedule *schedule, double now)
{
    const struct plan *plan = schedule->plan;
    const double cases = (double)schedule->total.cases;
    if (plan_is_counted(plan))
        return cases / CLAMP(floor(opening_of_cases * (double)plan->cases), 1, OPENING_CASES);
    const double elapsed = (now - schedule->start) / plan->seconds;
    const double least_done = fmax(cases / LEAST_SMALL_CASES, elapsed / longest_opening);
    return fmax(cases / OPENING_CASES, fmin(elapsed / opening_of_time, least_done));
}

/* Only the tour and the first few small cases may begin in overtime. */
static bool has_time(const struct schedule *schedule, size_t index, double now)
{
    const struct case_source *source = &schedule->sources[index];
    const double left = schedule->start + schedule->plan->seconds - now;
    const bool fits = source->longest_seconds < left + overtime_seconds;
    if (source->kind == SOURCE_TOUR)
        return fits || !tour_has_begun(schedule->tour, schedule->plan);
    if (source->kind == SOURCE_SMALL && schedule->accounts[index].cases < LEAST_SMALL_CASES)
        return fits || schedule->accounts[index].cases == 0;
    return fits && left > 0;
}

static bool is_open(const struct schedule *schedule, size_t index, double now)
{
    const struct case_source *source = &schedule->sources[index];
    if (opening_progress(schedule, now) < source->opens_at)
        return false;
    if (!plan_is_counted(schedule->plan) && !has_time(schedule, index, now))
        return false;
    if (source->kind == SOURCE_TOUR || source->kind == SOURCE_LARGEST)
        return tour_is_open(schedule->tour, schedule->plan) == (source->kind == SOURCE_TOUR);
    return true;
}

/* How far ahead of its share an account would be, halfway through a case of the usual cost in `whole`. */
static double lead(const struct account *account, const struct account *whole)
{
    const double usual = whole->cases > 0 ? whole->spent / (double)whole->cases : 1;
    return account->share > 0 ? (account->spent + usual / 2) / account->share : INFINITY;
}

static bool choose_source(struct schedule *schedule, double now)
{
    double least = INFINITY;
    for (size_t i = 0; i < schedule->source_count; i++) {
        const bool is_due =
            schedule->sources[i].kind == SOURCE_TOUR && !tour_has_begun(schedule->tour, schedule->plan);
        const double ahead = is_due ? 0 : lead(&schedule->accounts[i], &schedule->total);
        if (ahead < least && is_open(schedule, i, now)) {
            least = ahead;
            schedule->source = i;
        }
    }
    return isfinite(least);
}

static bool choose_option(struct schedule *schedule)
{
    const struct case_source *source = &schedule->sources[schedule->source];
    if (source->kind == SOURCE_TOUR)
        return tour_claim(schedule->tour, schedule->plan, &schedule->option, &schedule->tour_size);
    double least = INFINITY;
    for (size_t i = 0; i < source->option_count; i++) {
        const double ahead = lead(&source->options[i], &schedule->accounts[schedule->source]);
        if (i == 0 || ahead < least) {
            least = ahead;
            schedule->option = i;
        }
    }
    return true;
}

static bool begin_turn(struct schedule *schedule, double now)
{
    do {
        if (!choose_source(schedule, now))
            return false;
    } while (!choose_option(schedule)); /* another worker has taken the last of the tour */
    return true;
}

static enum source_kind running_kind(const struct schedule *schedule)
{
    return schedule->sources[schedule->source].kind;
}

static void charge(struct schedule *schedule, double to_source, double to_option, uint64_t cases)
{
    struct account *source = &schedule->accounts[schedule->source];
    struct account *option = &schedule->sources[schedule->source].options[schedule->option];
    schedule->total.spent += to_source;
    source->spent += to_source;
    option->spent += to_option;
    schedule->total.cases += cases;
    source->cases += cases;
    option->cases += cases;
}

/* The case of a turn */

/* Bugs like to begin next to a power of 2 or 10, or to the bound. */
static int64_t draw_size(const struct plan *plan, struct range sizes, struct rng *rng)
{
    const int64_t size = rng_in(rng, sizes);
    if (!rng_one_in(rng, 3))
        return size;
    const int base = rng_one_in(rng, 4) ? 10 : 2;
    wide_int power = 1;
    while (power < size)
        power *= base;
    const wide_int edge = MIN(power, plan->sizes.high) + rng_int(rng, -1, 1);
    return edge <= 2 * (wide_int)size ? range_clamp(plan->sizes, edge) : size;
}

/* `earlier` is how many cases its option has had, in all the jobs and shards. */
static struct request draw_request(const struct schedule *schedule, const struct turn *turn, uint64_t earlier)
{
    const struct plan *plan = schedule->plan;
    const struct family *family =
        turn_is_change(turn) ? plan_ordinary_family(plan, turn->k) : &plan->families[turn->option];
    if (plan->family_count == 1 && plan->sizes.low == plan->sizes.high)
        return plan_request(plan, family, plan->sizes.high, turn->k);
    if (turn->source == SOURCE_TOUR)
        return plan_request(plan, family, schedule->tour_size, 0);

    struct rng rng = rng_stream(plan->seed + 1, turn->k);
    struct range sizes = schedule->sources[schedule->source].sizes;
    if (turn->source == SOURCE_SMALL) /* it begins with the very least */
        sizes.high = range_clamp(sizes, (wide_int)sizes.low + turn->k / 2);
    const int64_t size = turn->source == SOURCE_MIDDLE ? draw_size(plan, sizes, &rng) : rng_in(&rng, sizes);
    struct request request = plan_request(plan, family, size, turn->k);
    request.is_exact = plan->sizes.low == plan->sizes.high || rng_one_in(&rng, 2);
    request.sweep_position = turn->source == SOURCE_LARGEST ? 1 + earlier + plan->seed % UINT32_MAX : 0;
    return request;
}

/* Works out the turns up to the one that has case k. */
static void count_up_to(struct schedule *schedule, uint64_t k)
{
    while (schedule->total.cases <= k && begin_turn(schedule, 0)) {
        const uint64_t length =
            running_kind(schedule) == SOURCE_TOUR ? 1 : 1 + schedule->total.cases / TURNS_PER_DOUBLING;
        charge(schedule, (double)length, (double)length, length);
    }
}

static bool next_counted(struct schedule *schedule, double now, uint64_t k)
{
    const struct plan *plan = schedule->plan;
    if (plan->seconds > 0 && now - schedule->start > plan->seconds)
        return false;
    if (!plan->is_exhaustive)
        count_up_to(schedule, MIN(k, plan->cases - 1));
    return plan->cases == 0 || k < plan->cases;
}

static bool next_timed(struct schedule *schedule, double now, struct turn *turn)
{
    turn->is_first = now >= schedule->turn_ends_at || running_kind(schedule) == SOURCE_TOUR;
    if (!turn->is_first)
        return true;
    schedule->turn_ends_at = now + least_turn_seconds;
    return begin_turn(schedule, now);
}

bool schedule_next(struct schedule *schedule, double now, struct turn *turn)
{
    const struct plan *plan = schedule->plan;
    const uint64_t lanes = (uint64_t)plan->jobs * plan->shards;
    const uint64_t k = schedule->next_k;
    schedule->next_k += lanes;
    *turn = (struct turn){.k = k};
    if (plan_is_counted(plan) ? !next_counted(schedule, now, k) : !next_timed(schedule, now, turn))
        return false;
    if (plan->is_exhaustive)
        return true;
    turn->source = running_kind(schedule);
    turn->option = schedule->option;
    const uint64_t cases = schedule->sources[schedule->source].options[schedule->option].cases;
    const uint64_t earlier =
        plan_is_counted(plan) ? cases - (schedule->total.cases - k) : cases * lanes + k % lanes;
    turn->request = draw_request(schedule, turn, earlier);
    const double misses = (double)schedule->accounts[schedule->source].misses;
    if (!plan_is_counted(plan))
        turn->request.deadline =
            now + plan->seconds * (turn->source == SOURCE_TOUR ? tour_patience / (1 + misses) : patience);
    return true;
}

void schedule_charge(struct schedule *schedule, double seconds, enum yield yield, double time_share)
{
    struct case_source *source = &schedule->sources[schedule->source];
    if (plan_is_counted(schedule->plan))
        return;
    if (source->kind == SOURCE_TOUR)
        tour_note_time(schedule->tour, schedule->option, seconds, time_share);
    source->longest_seconds = MAX(source->longest_seconds, seconds);

    /* What the user brought keeps its share, whatever it buys. Generators come first among the families. */
    const struct family *families = schedule->plan->families;
    const bool is_drawn = source->kind < SOURCE_SAMPLES;
    const bool holds_users =
        source->kind == SOURCE_SAMPLES || (is_drawn && source->kind != SOURCE_TOUR && families->program);
    struct account *whole = &schedule->accounts[schedule->source];
    struct account *option = &source->options[schedule->option];
    whole->misses = yield == YIELD_NOTHING ? whole->misses + 1 : 0;
    option->misses = yield == YIELD_NOTHING ? option->misses + 1 : 0;
    const double amount = seconds * charge_for[yield];
    double to_option = amount;
    if (is_drawn)
        to_option = families[schedule->option].program ? seconds : amount * (double)MAX(option->misses, 1);
    charge(schedule, holds_users ? seconds : amount, to_option, 1);
}

/* An accepted program will finish, and an answer at the largest size is worth a longer wait, unless a brute
 * force has already been given up on. */
double schedule_oracle_seconds(const struct schedule *schedule, double now)
{
    static const double of_budget = 0.03, of_rest = 0.2, trifle = 0.03;
    const struct plan *plan = schedule->plan;
    if (plan->seconds == 0)
        return INFINITY;
    const enum source_kind kind = running_kind(schedule);
    const bool is_largest =
        kind == SOURCE_LARGEST || (kind == SOURCE_TOUR && schedule->tour_size == plan->sizes.high);
    const bool has_given_up = *plan->problem->record->oracle.end_cause != '\0';
    const bool is_patient =
        (is_largest && !has_given_up) || plan->problem->files->oracle_kind != ORACLE_BRUTE_FORCE;
    const double usual = MAX(of_budget * plan->seconds, trifle);
    return is_patient ? MAX(usual, of_rest * (schedule->start + plan->seconds - now)) : usual;
}
