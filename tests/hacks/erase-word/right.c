#include <stdio.h>
#include <string.h>

char kept[500001];

int main(void) {
    int length = 0;
    for (int letter = getchar(); letter >= 'a'; letter = getchar()) {
        kept[length++] = letter;
        if (length >= 4 && memcmp(kept + length - 4, "spam", 4) == 0)
            length -= 4;
    }
    printf("%d\n", length);
}
