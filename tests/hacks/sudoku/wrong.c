// Wrong only next to a solved grid: it forgets the columns.
#include <stdio.h>

int row[9][10], box[9][10];

int main(void) {
    int clashes = 0, value;
    for (int i = 0; i < 81 && scanf("%d", &value) == 1; i++) {
        clashes += row[i / 9][value]++;
        clashes += box[i / 27 * 3 + i % 9 / 3][value]++;
    }
    puts(clashes ? "No" : "Yes");
}
