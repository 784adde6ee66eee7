// Too slow when most points are corners: it goes through them all for each.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

using point = pair<long long, long long>;

long long turn(point a, point b, point c) {
    return (b.first - a.first) * (c.second - a.second) - (b.second - a.second) * (c.first - a.first);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<point> points(n);
    for (point &p : points) scanf("%lld %lld", &p.first, &p.second);
    sort(points.begin(), points.end());
    long long area = 0;
    point at = points[0];
    do {
        point next = at;
        for (point p : points) {
            bool is_further = (at < next && next < p) || (p < next && next < at);
            if (next == at || turn(at, next, p) < 0 || (turn(at, next, p) == 0 && is_further)) next = p;
        }
        area += turn(points[0], at, next);
        at = next;
    } while (at != points[0]);
    printf("%lld\n", area);
}
