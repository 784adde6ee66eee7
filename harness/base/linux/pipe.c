#include "harness/base/linux/pipe.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

int pipe_open(void)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    fcntl(ends[0], F_SETPIPE_SZ, (int)MEBIBYTE);
    close(ends[1]);
    return ends[0];
}

int pipe_open_writer(int pipe, int flags)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", pipe);
    return open(path, O_WRONLY | O_CLOEXEC | flags);
}

size_t pipe_unread_bytes(int pipe)
{
    int bytes = 0;
    ioctl(pipe, FIONREAD, &bytes);
    return (size_t)bytes;
}

void pipe_empty(int pipe)
{
    char bytes[16384];
    while (pipe_unread_bytes(pipe) > 0 && read(pipe, bytes, sizeof bytes) > 0)
        continue;
}
