#include "harness/programs/run/dialogue.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/pipe.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/relay.h"
#include "harness/programs/run/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>

enum { SOLUTION, INTERACTOR, SIDES };

/* The two sides are not looked at in the same instant, so it takes many looks to be sure that both wait. */
enum { LOOKS_FOR_A_STANDSTILL = 20 };

/* How long an interactor may go on after the solution has failed. */
static const double last_word_seconds = 3;

/* A rejected solution is killed, but that would take a server with it that does not fork. */
static const double seconds_to_spare_a_server = 0.1;

struct talker {
    struct party party;
    struct launch launch; /* the party's, with pipes */
    struct watch watch;
    struct relay relay;       /* of what this side says */
    struct activity activity; /* at the last look */
    struct talker *other;
    bool has_ended, has_hung_up;
};

struct talk {
    struct dialogue *dialogue;
    struct talker sides[SIDES];
    struct transcript transcript;
    struct stopwatch stopwatch;
    double deadline; /* by the stopwatch, for the side that is left */
    uint64_t bytes_at_last_look;
    int idle_looks;
    bool was_rejected_first;
    struct error *error;
};

static bool give_up(const struct talk *talk, const struct talker *side)
{
    return runner_give_up(side->party.runner, &side->launch, talk->error);
}

static bool start_side(const struct talk *talk, struct talker *side, const struct runner *peer)
{
    side->launch.peer = peer ? peer->channels : NULL;
    if (!talk->dialogue->is_overheard)
        runner_stop(side->party.runner);
    return runner_start(side->party.runner, &side->launch, talk->error) || give_up(talk, side);
}

static bool connect_relay(struct talk *talk, struct talker *side)
{
    const int input = side->other->party.runner->channels[CHANNEL_INPUT];
    side->relay.from = side->party.runner->channels[CHANNEL_OUTPUT];
    pipe_empty(side->relay.from);
    pipe_empty(input);
    side->relay.transcript = &talk->transcript;
    side->relay.to = pipe_open_writer(input, O_NONBLOCK);
    return side->relay.to >= 0 || fail(talk->error, "cannot open a pipe: %s", machine_explain(errno));
}

static bool submit(const struct talk *talk, struct talker *side)
{
    return runner_submit(side->party.runner, &side->launch, side->party.job, &side->watch, talk->error) ||
           give_up(talk, side);
}

static bool begin(struct talk *talk)
{
    struct talker *solution = &talk->sides[SOLUTION], *interactor = &talk->sides[INTERACTOR];
    const bool is_overheard = talk->dialogue->is_overheard;
    if (!start_side(talk, interactor, NULL) ||
        !start_side(talk, solution, is_overheard ? NULL : interactor->party.runner))
        return false;
    if (is_overheard && (!connect_relay(talk, solution) || !connect_relay(talk, interactor)))
        return false;
    talk->stopwatch = stopwatch_start();
    return submit(talk, interactor) && submit(talk, solution);
}

/* Gives the other side the end of its input. In a direct dialogue, this side's server holds that open. */
static void hang_up(const struct talk *talk, struct talker *side)
{
    side->has_hung_up = true;
    if (talk->dialogue->is_overheard)
        relay_close(&side->relay);
    else
        runner_stop(side->party.runner);
}

/* After its reply, or once its watch says why it is to be stopped. */
static bool finish(const struct talk *talk, struct talker *side)
{
    if (!watch_finish(&side->watch, side->party.outcome, talk->error))
        return give_up(talk, side);
    side->has_ended = true;
    relay_take_last(&side->relay);
    struct talker *other = side->other;
    relay_cut(&other->relay);
    if (!other->has_ended) /* so that it does not stall on a full pipe */
        other->relay.from = other->party.runner->channels[CHANNEL_OUTPUT];
    return true;
}

/* Ends a side that has done nothing to deserve a verdict of its own. */
static bool stop(struct talk *talk, struct talker *side)
{
    if (side->has_ended)
        return true;
    talk->dialogue->was_cut_short |= side == &talk->sides[INTERACTOR];
    side->watch.stopped_for = VERDICT_WA;
    return finish(talk, side);
}

static bool has_accepted(const struct talk *talk, const struct outcome *outcome)
{
    const bool ended_by_itself = outcome->verdict == VERDICT_AC || outcome->verdict == VERDICT_RE;
    return ended_by_itself && outcome->exit_code == talk->dialogue->accepting_code;
}

static bool after_rejection(struct talk *talk)
{
    struct talker *solution = &talk->sides[SOLUTION];
    talk->was_rejected_first = !solution->has_hung_up;
    solution->relay.transcript = NULL; /* nobody hears it any more */
    if (solution->launch.server != SERVER_IN_PROCESS)
        return stop(talk, solution);
    talk->deadline = talk->stopwatch.seconds + seconds_to_spare_a_server;
    hang_up(talk, solution->other);
    return true;
}

static bool end(struct talk *talk, struct talker *side)
{
    if (!finish(talk, side))
        return false;
    const bool is_solution = side == &talk->sides[SOLUTION];
    if (!is_solution && !has_accepted(talk, side->party.outcome))
        return after_rejection(talk);
    if (is_solution && side->party.outcome->verdict != VERDICT_AC)
        talk->deadline = talk->stopwatch.seconds + last_word_seconds;
    else
        hang_up(talk, side);
    return true;
}

/* The time in which a side waits for the other is not its own. Nor is most of that in which it waits for a
 * core, as it does after every line: the watchdog forgives that only while it lasts. */
static bool look_at(struct talk *talk, struct talker *side, double seconds)
{
    struct watch *watch = &side->watch;
    const double cpu_seconds = watch->most.cpu_seconds;
    if (!watch_is_within_limits(watch))
        return end(talk, side);
    side->activity = watch->most.cpu_seconds > cpu_seconds
                         ? (struct activity){.is_running = true}
                         : process_activity(watch->server, watch->channels[CHANNEL_INPUT]);
    if (side->activity.awaits_pipe && !side->other->has_ended)
        watch->excused_seconds += seconds;
    else if (side->activity.is_running)
        watch->excused_seconds += seconds - seconds / BUSY_MACHINE_FACTOR;
    return true;
}

/* Both wait to read. Or, with no relay to take up the slack, both may wait to write. */
static bool seem_to_stand_still(const struct talk *talk)
{
    bool both_read = talk->transcript.bytes == talk->bytes_at_last_look;
    bool both_are_behind = !talk->dialogue->is_overheard;
    for (const struct talker *side = talk->sides; side < talk->sides + SIDES; side++) {
        both_read &= side->activity.awaits_pipe;
        both_are_behind &=
            !side->activity.is_running && pipe_unread_bytes(side->watch.channels[CHANNEL_INPUT]) > 0;
    }
    return both_read || both_are_behind;
}

static bool check_for_standstill(struct talk *talk)
{
    struct talker *solution = &talk->sides[SOLUTION], *interactor = &talk->sides[INTERACTOR];
    if (!seem_to_stand_still(talk))
        talk->idle_looks = 0;
    else if (!solution->activity.is_running && !interactor->activity.is_running)
        talk->idle_looks++;
    talk->bytes_at_last_look = talk->transcript.bytes;
    if (talk->idle_looks < LOOKS_FOR_A_STANDSTILL)
        return true;
    if (!stop(talk, solution) || !stop(talk, interactor))
        return false;
    outcome_set(solution->party.outcome, VERDICT_TLE,
                "both sides are waiting: most likely the solution did not flush its output, or else %s",
                talk->transcript.last_speaker == SPEAKER_SOLUTION
                    ? "it did not end its line, or the interactor did not flush its reply"
                    : "it reads further than the interactor has written");
    return true;
}

/* One side has ended. If that has not hung up, it is a solution that has failed. */
static bool check_last_side(struct talk *talk, struct talker *side)
{
    if (talk->stopwatch.seconds > talk->deadline)
        return stop(talk, side);
    const bool has_heard_all =
        side->activity.awaits_pipe && !side->activity.is_running && relay_is_empty(&side->other->relay);
    if (has_heard_all && !side->other->has_hung_up)
        hang_up(talk, side->other);
    return true;
}

static bool is_over(const struct talk *talk)
{
    return talk->sides[SOLUTION].has_ended && talk->sides[INTERACTOR].has_ended;
}

static bool look(struct talk *talk)
{
    const double before = talk->stopwatch.seconds;
    const double seconds = stopwatch_read(&talk->stopwatch) - before;
    struct talker *solution = &talk->sides[SOLUTION], *interactor = &talk->sides[INTERACTOR];
    for (struct talker *side = talk->sides; side < talk->sides + SIDES; side++)
        if (!side->has_ended && !look_at(talk, side, seconds))
            return false;
    if (!solution->has_ended && !interactor->has_ended)
        return check_for_standstill(talk);
    return is_over(talk) || check_last_side(talk, solution->has_ended ? interactor : solution);
}

static bool take_reply(struct talk *talk, struct talker *side)
{
    const enum arrival arrival = watch_receive(side->watch.channels, &side->watch.reply, talk->error);
    if (arrival == BROKEN)
        return give_up(talk, side);
    return arrival == NOT_YET || end(talk, side);
}

/* Waits a moment for either side to say something, or to end. */
static bool attend(struct talk *talk)
{
    enum { REPLY = RELAY_ENDS, PER_SIDE };
    struct pollfd watched[SIDES * PER_SIDE];
    for (size_t i = 0; i < SIDES; i++) {
        const struct talker *side = &talk->sides[i];
        relay_prepare(&side->relay, &watched[i * PER_SIDE]);
        watched[i * PER_SIDE + REPLY] = (struct pollfd){
            .fd = side->has_ended ? -1 : side->watch.channels[CHANNEL_REQUESTS], .events = POLLIN};
    }
    poll(watched, COUNT(watched), WATCH_MILLISECONDS);
    if (interrupted())
        return fail(talk->error, "interrupted");
    for (size_t i = 0; i < SIDES; i++)
        relay_carry(&talk->sides[i].relay, &watched[i * PER_SIDE]);
    for (size_t i = 0; i < SIDES; i++)
        if (watched[i * PER_SIDE + REPLY].revents && !talk->sides[i].has_ended &&
            !take_reply(talk, &talk->sides[i]))
            return false;
    return true;
}

static bool converse(struct talk *talk)
{
    while (!is_over(talk)) {
        if (!attend(talk))
            return false;
        const bool is_due = clock_now() - talk->stopwatch.last_reading >= WATCH_MILLISECONDS * 1e-3;
        if (is_due && !look(talk))
            return false;
    }
    return true;
}

static void set_side(struct talk *talk, size_t index, struct party party, enum speaker speaker)
{
    talk->sides[index] =
        (struct talker){.party = party,
                        .relay = {.from = -1, .to = -1, .speaker = speaker, .backlog = g_string_new(NULL)},
                        .launch = *party.launch,
                        .other = &talk->sides[SIDES - 1 - index]};
    talk->sides[index].launch.is_piped = true;
    talk->sides[index].launch.streams =
        (struct streams){.shares_output = party.launch->streams.shares_output,
                         .output_file = index == INTERACTOR ? talk->dialogue->report_file : NULL};
}

static void free_side(struct talker *side, bool keeps_server)
{
    relay_cut(&side->relay);
    text_free(side->relay.backlog);
    if (!keeps_server || side->watch.reply.needs_restart)
        runner_stop(side->party.runner);
}

bool dialogue_run(struct dialogue *dialogue, struct party solution, struct error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct talk talk = {.dialogue = dialogue,
                        .transcript = {.text = text, .listen = dialogue->listen},
                        .deadline = INFINITY,
                        .error = error};
    set_side(&talk, SOLUTION, solution, SPEAKER_SOLUTION);
    set_side(&talk, INTERACTOR, dialogue->interactor, SPEAKER_INTERACTOR);
    dialogue->was_cut_short = false;
    const bool ok = begin(&talk) && converse(&talk);
    for (size_t i = 0; i < SIDES; i++)
        free_side(&talk.sides[i], ok && dialogue->is_overheard);
    transcript_end_line(&talk.transcript);
    text_copy(solution.outcome->output, text);
    if (talk.was_rejected_first)
        outcome_set(solution.outcome, VERDICT_WA, "%s", "");
    return ok;
}
