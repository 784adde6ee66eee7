/* Watching and ending processes, through /proc and prctl(). */
#pragma once

#include "harness/base/base.h"

#include <sys/types.h>

struct usage {
    double cpu_seconds;
    uint64_t resident_bytes; /* of the largest process */
    bool is_runnable;        /* some process is running, or waiting only for a core */
};

/* All zero if the process is gone. */
struct usage process_usage(pid_t process);
struct usage process_usage_of_descendants(pid_t ancestor);

/* Of all the process's threads, and exact, where process_usage() counts in ticks of 10 ms. */
double process_cpu_seconds(pid_t process);

/* What the threads of a process and of its descendants are doing at this moment. */
struct activity {
    bool awaits_pipe; /* one sleeps until that pipe has something to read */
    bool is_running;  /* one is running, or waiting only for a core */
};

struct activity process_activity(pid_t ancestor, int pipe);

/* Whether Ctrl-Z or SIGSTOP has stopped it. */
bool process_is_stopped(pid_t process);

bool process_is_descendant(pid_t process, pid_t ancestor);
void process_signal_descendants(pid_t ancestor, int signal_number);

/* From now on, a descendant whose parent ends becomes a child of this process. */
void process_adopt_orphans(void);

/* Gives up root's powers, but for that of opening files whoever owns them. Returns false with errno set. */
bool process_drop_capabilities(void);

/* Sets the name that `ps` shows and `killall` matches. */
void process_set_name(const char *name);

/* Closes every descriptor from `first` up. */
void process_close_from(int first);

/* Waits for a child, through signals, and returns its status. */
int process_reap(pid_t child);

/* A fork whose child is killed if the parent dies. */
pid_t process_fork_bound(void);
