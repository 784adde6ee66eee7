/* Warm starts for C and C++: linked into the user's program, and run before all its constructors. */
#include "harness/helpers/serve.h"

static void pause_for_cases(int argc, char **argv, char **environment)
{
    if (!environment[0] || !environment[1])
        return;
    const char *wanted = SERVE_WARM_VARIABLE;
    char *found = environment[1];
    for (; *wanted; wanted++, found++)
        if (*found != *wanted)
            return;
    found[-1] = '0'; /* a program that executes itself must start plainly */
    serve(argc, argv, environment);
    syscall(SYS_close, SERVE_SOCKET);
}

__attribute__((section(".preinit_array"), used)) static void (*const hook)(int, char **,
                                                                           char **) = pause_for_cases;
