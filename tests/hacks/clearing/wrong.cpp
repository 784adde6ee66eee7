// Too slow when there are many test cases: it clears the whole table for each.
#include <bits/stdc++.h>
using namespace std;

int seen[1000001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        memset(seen, 0, sizeof seen);
        long long pairs = 0;
        for (int i = 0; i < n; i++) {
            int x;
            cin >> x;
            pairs += seen[x]++;
        }
        cout << pairs << '\n';
    }
}
