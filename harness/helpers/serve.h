/* The fork server: a process that is paused before a program's first instruction, and forks one child
 * for each case. launcher.c, warm.c and the harness include this; warm.py speaks the same protocol.
 *
 * It is linked into users' programs, which may well define their own read(), fork() or kill. So it
 * exports nothing, and goes to the kernel by names that no solution would take. */
#pragma once

#include <errno.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
extern pid_t serve_fork(void) __asm__("__fork");
#else
#define serve_fork fork
#endif

enum { SERVE_SOCKET = 3 };

/* The server's environment begins with these two, so that a child can replace them in place. */
#define SERVE_SIZE_VARIABLE "GAUNTLET_SIZE="
#define SERVE_WARM_VARIABLE "GAUNTLET_WARM=1"

struct serve_request {
    char argument[32]; /* unless empty, replaces the last argument */
    char size[40];     /* unless empty, replaces the first variable of the environment */
};

/* The first reply only says that the server is ready. */
struct serve_reply {
    int32_t status;      /* as from wait(), or minus the errno of a failed start */
    int32_t has_orphans; /* the case left processes behind */
    int64_t cpu_microseconds, wall_nanoseconds, peak_kibibytes;
};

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
        .has_orphans = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) >= 0,
    };
}

/* Returns only in a child, which is to run one case. */
static inline void serve(int argc, char **argv, char **environment)
{
    static struct serve_request request;
    struct serve_reply reply = {0};
    for (;;) {
        serve_send(&reply);
        if (syscall(SYS_read, SERVE_SOCKET, &request, sizeof request) != sizeof request)
            _exit(0);
        const int64_t start = serve_now();
        const pid_t child = serve_fork();
        if (child == 0)
            break;
        reply = child > 0 ? serve_await(child, start) : (struct serve_reply){.status = -EAGAIN};
    }
    syscall(SYS_setpgid, 0, 0);
    if (request.argument[0] && argc > 0)
        argv[argc - 1] = request.argument;
    if (request.size[0] && environment)
        environment[0] = request.size;
}
