#include "harness/support/memory.h"

#include "harness/support/notice.h"

#include <string.h>
#include <sys/mman.h>

static void *checked(void *memory)
{
    if (memory)
        return memory;
    notice(NOTICE_OUT_OF_MEMORY, "out of memory");
    abort();
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(MAX(count, 1), size));
}

void *memory_aligned(size_t count, size_t size)
{
    return memset(checked(aligned_alloc(64, count * size)), 0, count * size);
}

void *memory_shared(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return checked(memory == MAP_FAILED ? NULL : memory);
}

void memory_unshare(void *memory, size_t size)
{
    munmap(memory, size);
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    /* Large blocks grow gently, so that the largest input fits under a tight memory cap. */
    const size_t growth = *capacity * size < 16 * MEBIBYTE ? *capacity + 8 : *capacity / 4;
    *capacity = MAX(needed, *capacity + growth);
    return checked(reallocarray(items, *capacity, size));
}
