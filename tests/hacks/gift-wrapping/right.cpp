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
    point origin = points[0];
    for (int half = 0; half < 2; half++) {
        vector<point> chain;
        for (point p : points) {
            while (chain.size() >= 2 && turn(chain[chain.size() - 2], chain.back(), p) <= 0) chain.pop_back();
            chain.push_back(p);
        }
        for (size_t i = 1; i < chain.size(); i++) area += turn(origin, chain[i - 1], chain[i]);
        reverse(points.begin(), points.end());
    }
    printf("%lld\n", area);
}
