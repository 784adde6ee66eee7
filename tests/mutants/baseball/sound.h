/* The part that the baseball mutants get right. */
#pragma once

#include "problems/baseball/baseball.h"

/* Counts the secrets that agree with the hints from `first` to `end`, leaving out the one at `skipped`. */
static inline int count_secrets(const struct game *game, int first, int end, int skipped)
{
    int count = 0;
    for (int index = 0; index < BASEBALL_SECRETS; index++) {
        int i = first;
        while (i < end && (i == skipped || baseball_agrees(baseball_secret(index), game->hints[i])))
            i++;
        count += i == end;
    }
    return count;
}
