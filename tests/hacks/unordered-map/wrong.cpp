// Too slow when the keys share a bucket.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        unordered_map<int, int> seen;
        long long pairs = 0;
        for (int i = 0; i < n; i++) {
            int x;
            cin >> x;
            pairs += seen[x]++;
        }
        cout << pairs << '\n';
    }
}
