/* Pipes that outlast their writers. Each is known by the end that reads, and can be given a new writer after
 * the last has closed. All descriptors are closed on exec; a failure gives -1, and sets errno. */
#pragma once

#include "harness/base/base.h"

/* As roomy as a judge's, if the kernel allows. It has no writer yet. */
int pipe_open(void);

/* `flags` are added to those for open(). */
int pipe_open_writer(int pipe, int flags);

size_t pipe_unread_bytes(int pipe);

/* Throws away what has not been read. */
void pipe_empty(int pipe);
