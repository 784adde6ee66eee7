#include "harness/problem/test_file.h"

#include <stdlib.h>

void test_files_free(struct test_files *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].path);
        free(list->items[i].answer_path);
    }
    free(list->items);
    *list = (struct test_files){0};
}
