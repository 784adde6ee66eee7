#include "harness/base/linux/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). The four from USER_TICKS on are CPU times. */
enum { STATE = 3, PARENT, USER_TICKS = 14, CHILDREN_SYSTEM_TICKS = 17, RESIDENT_PAGES = 24, FIELDS };

static bool read_status(pid_t process, long long fields[FIELDS])
{
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", process);
    g_autofree char *line = NULL;
    if (!g_file_get_contents(path, &line, NULL, NULL))
        return false;
    char *name_end = strrchr(line, ')'); /* the name may hold spaces and brackets */
    if (!name_end || strlen(name_end) <= strlen(") R"))
        return false;
    fields[STATE] = (unsigned char)name_end[2];
    char *rest = name_end + strlen(") R");
    for (int i = PARENT; i < FIELDS; i++)
        fields[i] = strtoll(rest, &rest, 10);
    return true;
}

static GArray *ids_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(pid_t));
}

/* The entries of a folder in /proc whose names are numbers. */
static GArray *list_ids(const char *folder)
{
    GArray *ids = ids_new();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        const pid_t id = (pid_t)strtol(name, NULL, 10);
        if (id > 0)
            g_array_append_val(ids, id);
    }
    return ids;
}

static void add_listed_children(pid_t parent, GArray *found)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", parent);
    g_autoptr(GArray) threads = list_ids(folder);
    for (size_t i = 0; i < threads->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d/children", folder, g_array_index(threads, pid_t, i));
        g_autofree char *list = NULL;
        if (!g_file_get_contents(path, &list, NULL, NULL))
            continue;
        char *rest = list;
        for (pid_t child; (child = (pid_t)strtol(rest, &rest, 10)) > 0;)
            g_array_append_val(found, child);
    }
}

/* The slow way, for kernels that do not list a thread's children. */
static void search_for_children(pid_t parent, GArray *found)
{
    g_autoptr(GArray) all = list_ids("/proc");
    for (size_t i = 0; i < all->len; i++) {
        const pid_t process = g_array_index(all, pid_t, i);
        long long fields[FIELDS];
        if (read_status(process, fields) && fields[PARENT] == parent)
            g_array_append_val(found, process);
    }
}

static GArray *find_descendants(pid_t ancestor)
{
    const bool children_are_listed = access("/proc/thread-self/children", F_OK) == 0;
    GArray *found = ids_new();
    g_array_append_val(found, ancestor);
    for (size_t i = 0; i < found->len; i++) {
        if (children_are_listed)
            add_listed_children(g_array_index(found, pid_t, i), found);
        else
            search_for_children(g_array_index(found, pid_t, i), found);
    }
    return g_array_remove_index(found, 0);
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
    g_autoptr(GArray) descendants = find_descendants(ancestor);
    for (size_t i = 0; i < descendants->len; i++) {
        const struct usage usage = process_usage(g_array_index(descendants, pid_t, i));
        total.cpu_seconds += usage.cpu_seconds;
        total.resident_bytes = MAX(total.resident_bytes, usage.resident_bytes);
        total.is_runnable |= usage.is_runnable;
    }
    return total;
}

double process_cpu_seconds(pid_t process)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return process_usage(process).cpu_seconds;
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static bool is_same_file(pid_t process, unsigned long long theirs, int ours)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/fd/%llu", process, theirs);
    struct stat a, b;
    return stat(path, &a) == 0 && fstat(ours, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/* An event loop, as Node has, does not say what it waits for. With no timer set, that can only be input. */
static bool is_endless_epoll(long call, unsigned long long timeout)
{
#ifdef SYS_epoll_wait
    if (call == SYS_epoll_wait)
        call = SYS_epoll_pwait;
#endif
    return call == SYS_epoll_pwait && (int)timeout == -1;
}

/* The file holds "running", or the number and the arguments of the call in which the thread sleeps. */
static void add_activity(pid_t process, pid_t thread, int pipe, struct activity *activity)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/syscall", process, thread);
    g_autofree char *line = NULL;
    if (!g_file_get_contents(path, &line, NULL, NULL))
        return;
    if (g_str_has_prefix(line, "running")) {
        activity->is_running = true;
        return;
    }
    char *rest = line;
    const long call = strtol(rest, &rest, 10);
    unsigned long long arguments[4];
    for (size_t i = 0; i < COUNT(arguments); i++)
        arguments[i] = strtoull(rest, &rest, 16);
    if (call == SYS_read || call == SYS_readv)
        activity->awaits_pipe |= is_same_file(process, arguments[0], pipe);
    else
        activity->awaits_pipe |= thread == process && is_endless_epoll(call, arguments[3]);
}

struct activity process_activity(pid_t ancestor, int pipe)
{
    struct activity activity = {0};
    g_autoptr(GArray) processes = g_array_append_val(find_descendants(ancestor), ancestor);
    for (size_t i = 0; i < processes->len; i++) {
        const pid_t process = g_array_index(processes, pid_t, i);
        g_autofree char *folder = g_strdup_printf("/proc/%d/task", process);
        g_autoptr(GArray) threads = list_ids(folder);
        for (size_t j = 0; j < threads->len; j++)
            add_activity(process, g_array_index(threads, pid_t, j), pipe, &activity);
    }
    return activity;
}

bool process_is_stopped(pid_t process)
{
    long long fields[FIELDS];
    return read_status(process, fields) && fields[STATE] == 'T';
}

bool process_is_descendant(pid_t process, pid_t ancestor)
{
    long long fields[FIELDS];
    for (; read_status(process, fields); process = (pid_t)fields[PARENT])
        if (fields[PARENT] == ancestor)
            return true;
    return false;
}

void process_signal_descendants(pid_t ancestor, int signal_number)
{
    g_autoptr(GArray) descendants = find_descendants(ancestor);
    for (size_t i = 0; i < descendants->len; i++)
        kill(g_array_index(descendants, pid_t, i), signal_number);
}

void process_adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool process_drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    if (syscall(SYS_capget, &header, held) != 0)
        return false;
    const uint32_t kept = held[0].permitted & 1U << CAP_DAC_OVERRIDE;
    const struct __user_cap_data_struct wanted[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = kept, .permitted = kept}};
    return syscall(SYS_capset, &header, wanted) == 0;
}

void process_set_name(const char *name)
{
    prctl(PR_SET_NAME, name);
}

void process_close_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    const long limit = MIN(sysconf(_SC_OPEN_MAX), 1 << 16);
    for (int descriptor = first; descriptor < limit; descriptor++)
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
    if (child != 0)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) /* it died before the line above */
        _exit(1);
    return 0;
}
