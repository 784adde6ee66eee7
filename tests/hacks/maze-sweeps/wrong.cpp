// Too slow on a winding corridor: it sweeps the grid until nothing changes.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int r, c;
    cin >> r >> c;
    string grid(c + 2, '#');
    for (string row; cin >> row;) grid += '#' + row + '#';
    grid += string(c + 2, '#');
    const int FAR = 1e9, steps[] = {1, -1, c + 2, -c - 2};
    vector<int> distance(grid.size(), FAR);
    distance[grid.find('S')] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; at < (int)grid.size(); at++) {
            if (grid[at] == '#') continue;
            for (int step : steps) {
                if (distance[at + step] + 1 < distance[at]) {
                    distance[at] = distance[at + step] + 1;
                    changed = true;
                }
            }
        }
    }
    int answer = distance[grid.find('E')];
    cout << (answer == FAR ? -1 : answer) << '\n';
}
