/* Warm starts for C, C++ and Rust: linked into the user's program, and run before all its constructors. */
#include "harness/programs/warm/serve.h"

#include <link.h>
#include <stdbool.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, MOST_CODE_MOVED = 2 * HUGE_PAGE };

/* The linker gives the first. The others are there if the program uses C++'s streams. */
extern const ElfW(Ehdr) program_header __asm__("__ehdr_start") __attribute__((weak));
extern void start_streams(void *guard) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void *guard) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

/* The program's nth segment of that type, or NULL. */
static const ElfW(Phdr) * find_segment(unsigned type, unsigned nth)
{
    const ElfW(Phdr) *segments = (const void *)((const char *)&program_header + program_header.e_phoff);
    for (unsigned i = 0; i < program_header.e_phnum; i++)
        if (segments[i].p_type == type && nth-- == 0)
            return &segments[i];
    return NULL;
}

/* A fork does not inherit the page tables of a mapped file, so each child would fault its way through the
 * code again. One huge page is inherited at no cost. The code is replaced by an equal copy while it runs;
 * warm.c has the linker leave room for that. */
static void move_code_to_huge_pages(void)
{
    const ElfW(Phdr) *code = find_segment(PT_LOAD, 0), *data = find_segment(PT_LOAD, 1);
    const uintptr_t start = (uintptr_t)&program_header;
    const size_t length = (code->p_memsz + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    if (code->p_flags != (PF_R | PF_X) || start % HUGE_PAGE != 0 || length > MOST_CODE_MOVED || !data ||
        data->p_vaddr < code->p_vaddr + length)
        return;
    const long room = syscall(SYS_mmap, NULL, length + HUGE_PAGE, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
    if (room == -1)
        return;
    const uintptr_t copy = ((uintptr_t)room + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    syscall(SYS_madvise, copy, length, MADV_HUGEPAGE);
    __builtin_memcpy((void *)copy, &program_header, code->p_memsz); // NOLINT(performance-no-int-to-ptr)
    if (syscall(SYS_mprotect, copy, length, PROT_READ | PROT_EXEC) == 0)
        syscall(SYS_mremap, copy, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, start);
    syscall(SYS_munmap, room, length + HUGE_PAGE);
}

/* Does once what every child would do alike. Only in a static program are the libraries ready for it. */
static void prepare_children(void)
{
    if (!&program_header || find_segment(PT_INTERP, 0))
        return;
    move_code_to_huge_pages();
    char guard;
    if (start_streams && flush_streams) { /* once started, they stay */
        start_streams(&guard);
        flush_streams(&guard);
    }
}

/* Not strcmp(), which the program may have replaced. */
static bool is_warm_variable(const char *variable)
{
    const char *wanted = SERVE_WARM_VARIABLE;
    while (*wanted && *wanted == *variable) {
        wanted++;
        variable++;
    }
    return *wanted == '\0';
}

static void pause_for_cases(int argc, char **argv, char **environment)
{
    if (!environment[0] || !environment[1] || !is_warm_variable(environment[1]))
        return;
    const size_t value = sizeof SERVE_WARM_VARIABLE - 2;
    environment[1][value] = '0'; /* a program that executes itself must start plainly */
    prepare_children();
    serve(argc, argv, environment);
    syscall(SYS_close, SERVE_SOCKET);
}

#ifdef __GLIBC__
typedef void initialiser(int argc, char **argv, char **environment);

__attribute__((section(".preinit_array"), used)) static initialiser *const hook = pause_for_cases;
#else
/* musl has no .preinit_array, and tells a constructor nothing. But only the last argument is needed, and
 * the kernel puts that, and a NULL, just before the environment. */
__attribute__((constructor(101))) static void hook(void)
{
    pause_for_cases(1, environ - 2, environ);
}
#endif
