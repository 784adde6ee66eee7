/* Looking at processes through /proc, and tidying up after a fork. */
#pragma once

#include "harness/support/base.h"

#include <sys/types.h>

struct usage {
    double cpu_seconds;
    uint64_t resident_bytes; /* of the largest process */
    bool is_runnable;        /* some process is running, or waiting only for a core */
};

struct usage process_usage(pid_t process);
struct usage process_usage_of_descendants(pid_t ancestor);

void process_kill_descendants(pid_t ancestor);

/* Closes every descriptor from `first` up. */
void process_close_from(int first);

/* Waits for a child, through signals, and returns its status. */
int process_reap(pid_t child);

/* A fork whose child is killed if the parent dies. */
pid_t process_fork_bound(void);
