/* The fork server: a process that is paused before a program's first instruction, and forks one child
 * for each case. launcher.c, hook.c, library.c and the harness include this.
 *
 * It is linked into users' programs, which may well define their own read(), fork() or kill. So it
 * exports nothing, and goes to the kernel by names that no solution would take. */
#pragma once

#include "harness/programs/warm/protocol.h"

#include <errno.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
extern pid_t serve_full_fork(void) __asm__("__fork");
extern pid_t serve_bare_fork(void) __asm__("_Fork") __attribute__((weak)); /* since glibc 2.34 */

/* A server has one thread, so there are no locks to take. Each would cost both sides a page fault. */
static inline pid_t serve_fork(void)
{
    return serve_bare_fork ? serve_bare_fork() : serve_full_fork();
}
#else
#define serve_fork fork
#endif

/* A set of cores, as the kernel takes it. An empty one is refused, and so changes nothing. */
struct serve_cores {
    unsigned long bits[16];
};

static inline void serve_use_cores(const struct serve_cores *cores)
{
    syscall(SYS_sched_setaffinity, 0, sizeof *cores, cores);
}

/* The kernel would start a child on another core, whose caches hold none of its pages, and then wake this
 * one from sleep. So a server stays where it is during a case. Returns the cores that it had. */
static inline struct serve_cores serve_stay_on_core(void)
{
    enum { WORD_BITS = 8 * sizeof(unsigned long) };
    struct serve_cores all = {0}, one = {0};
    unsigned core = 0;
    if (syscall(SYS_sched_getaffinity, 0, sizeof all, &all) > 0 &&
        syscall(SYS_getcpu, &core, NULL, NULL) == 0)
        one.bits[core / WORD_BITS] = 1UL << core % WORD_BITS;
    serve_use_cores(&one);
    return all;
}

static inline void serve_send(const struct serve_reply *reply)
{
    syscall(SYS_write, SERVE_SOCKET, reply, sizeof *reply);
}

static inline int64_t serve_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline struct serve_reply serve_await(pid_t child, int64_t start)
{
    int status = 0;
    struct rusage usage = {0};
    syscall(SYS_wait4, child, &status, 0, &usage);
    return (struct serve_reply){
        .status = status,
        .wall_nanoseconds = serve_now() - start,
        .cpu_microseconds = (int64_t)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                            usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
        .peak_kibibytes = usage.ru_maxrss,
        /* The server is a subreaper, so whatever the case orphaned is its child now. */
        .needs_restart = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) >= 0,
    };
}

/* Returns only in a child, which is to run one case. That may use every core again. */
static inline void serve_requests(struct serve_request *request)
{
    struct serve_reply reply = {0};
    pid_t child;
    do {
        serve_send(&reply);
        if (syscall(SYS_read, SERVE_SOCKET, request, sizeof *request) != sizeof *request)
            _exit(0);
        const struct serve_cores cores = serve_stay_on_core();
        const int64_t start = serve_now();
        child = serve_fork();
        reply = child > 0 ? serve_await(child, start) : (struct serve_reply){.status = -EAGAIN};
        serve_use_cores(&cores);
    } while (child != 0);
    syscall(SYS_setpgid, 0, 0);
}

/* The same, and the child gets the argument and the size that were asked for. */
static inline void serve(int argc, char **argv, char **environment)
{
    static struct serve_request request;
    serve_requests(&request);
    if (request.argument[0] && argc > 0)
        argv[argc - 1] = request.argument;
    if (request.size[0] && environment)
        environment[0] = request.size;
}
