// Too slow when a hub is queued many times: it does not skip stale entries.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> next(n + 1);
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        next[u].push_back({v, w});
    }
    const long long FAR = 1e18;
    vector<long long> distance(n + 1, FAR);
    distance[1] = 0;
    priority_queue<pair<long long, int>> waiting;
    waiting.push({0, 1});
    while (!waiting.empty()) {
        auto [key, u] = waiting.top();
        waiting.pop();
        for (auto [v, w] : next[u]) {
            if (distance[u] + w < distance[v]) {
                distance[v] = distance[u] + w;
                waiting.push({-distance[v], v});
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << (distance[v] == FAR ? -1 : distance[v]) << " \n"[v == n];
}
