// Too slow when the prefix sums share a bucket.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long x, sum = 0, found = 0;
    cin >> n >> x;
    unordered_map<long long, int> seen{{0, 1}};
    while (n--) {
        int a;
        cin >> a;
        sum += a;
        auto before = seen.find(sum - x);
        if (before != seen.end()) found += before->second;
        seen[sum]++;
    }
    cout << found << '\n';
}
