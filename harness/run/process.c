#include "harness/run/process.h"

#include "harness/support/file.h"
#include "harness/support/path.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

struct processes {
    pid_t *items;
    size_t count, capacity;
};

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { STATE = 3, PARENT, USER_TICKS = 14, CHILDREN_SYSTEM_TICKS = 17, RESIDENT_PAGES = 24, FIELDS };

static bool read_status(pid_t process, long long fields[FIELDS])
{
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    g_autoptr(GString) line = g_string_new(NULL);
    struct error ignored;
    char *at = file_read(path, MEBIBYTE, line, &ignored) ? strrchr(line->str, ')') : NULL;
    const bool ok = at && strlen(at) > 3;
    if (ok) {
        fields[STATE] = (unsigned char)at[2];
        at += 3;
        for (int i = PARENT; i < FIELDS; i++)
            fields[i] = strtoll(at, &at, 10);
    }
    return ok;
}

/* Calls `visit` with each number that names an entry of the folder. */
static void each_id(const char *folder, pid_t parent, struct processes *found,
                    void (*visit)(pid_t parent, pid_t id, struct processes *found))
{
    g_autoptr(GPtrArray) names = words_new();
    struct error ignored;
    folder_list(folder, names, &ignored);
    for (size_t i = 0; i < names->len; i++)
        if (words_at(names, i)[0] >= '1' && words_at(names, i)[0] <= '9')
            visit(parent, (pid_t)strtol(words_at(names, i), NULL, 10), found);
}

static void add_children_of_thread(pid_t parent, pid_t thread, struct processes *found)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, thread);
    g_autoptr(GString) list = g_string_new(NULL);
    struct error ignored;
    char *at = file_read(path, MEBIBYTE, list, &ignored) ? list->str : NULL;
    for (long child; at && (child = strtol(at, &at, 10)) > 0;)
        LIST_PUSH(found, (pid_t)child);
}

static void add_if_child(pid_t parent, pid_t process, struct processes *found)
{
    long long fields[FIELDS];
    if (read_status(process, fields) && fields[PARENT] == parent)
        LIST_PUSH(found, process);
}

/* The ancestor comes first. Not every kernel lists children, so the slow way is kept too. */
static struct processes family_of(pid_t ancestor)
{
    const bool children_are_listed = path_exists("/proc/thread-self/children");
    struct processes found = {0};
    LIST_PUSH(&found, ancestor);
    for (size_t i = 0; i < found.count; i++) {
        char threads[40];
        snprintf(threads, sizeof threads, "/proc/%d/task", found.items[i]);
        if (children_are_listed)
            each_id(threads, found.items[i], &found, add_children_of_thread);
        else
            each_id("/proc", found.items[i], &found, add_if_child);
    }
    return found;
}

struct usage process_usage(pid_t process)
{
    struct usage usage = {0};
    long long fields[FIELDS];
    if (!read_status(process, fields))
        return usage;
    for (int i = USER_TICKS; i <= CHILDREN_SYSTEM_TICKS; i++)
        usage.cpu_seconds += (double)fields[i] / (double)sysconf(_SC_CLK_TCK);
    usage.resident_bytes = (uint64_t)(fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
    usage.is_runnable = fields[STATE] == 'R';
    return usage;
}

struct usage process_usage_of_descendants(pid_t ancestor)
{
    struct usage total = {0};
    const struct processes family = family_of(ancestor);
    for (size_t i = 1; i < family.count; i++) {
        const struct usage usage = process_usage(family.items[i]);
        total.cpu_seconds += usage.cpu_seconds;
        total.resident_bytes = MAX(total.resident_bytes, usage.resident_bytes);
        total.is_runnable |= usage.is_runnable;
    }
    free(family.items);
    return total;
}

void process_kill_descendants(pid_t ancestor)
{
    const struct processes family = family_of(ancestor);
    for (size_t i = 1; i < family.count; i++)
        kill(family.items[i], SIGKILL);
    free(family.items);
}

void process_close_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    const long limit = sysconf(_SC_OPEN_MAX);
    for (int descriptor = first; descriptor < MIN(limit, 1 << 16); descriptor++)
        close(descriptor);
}

int process_reap(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

pid_t process_fork_bound(void)
{
    const pid_t parent = getpid();
    fflush(NULL); /* or a child that calls exit() would write the parent's buffers again */
    const pid_t child = fork();
    if (child == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent))
        _exit(1);
    return child;
}
