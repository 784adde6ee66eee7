// Wrong on points that are nearly in line: a double has too few bits.
#include <stdio.h>

int main(void) {
    int t;
    long long ax, ay, bx, by, cx, cy;
    if (scanf("%d", &t) != 1)
        return 1;
    while (scanf("%lld %lld %lld %lld %lld %lld", &ax, &ay, &bx, &by, &cx, &cy) == 6)
        puts((double)(bx - ax) * (cy - ay) > (double)(by - ay) * (cx - ax) ? "Yes" : "No");
}
