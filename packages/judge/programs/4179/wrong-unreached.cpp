// faults: unreached-cells-burn
#include <bits/stdc++.h>
using namespace std;

int R, C, dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
string board[1002];

vector<vector<int>> bfs(char from, const vector<vector<int>>* fire) {
    vector<vector<int>> dist(R, vector<int>(C, -1));
    queue<pair<int, int>> q;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (board[r][c] == from) dist[r][c] = 0, q.push({r, c});
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || b < 0 || a >= R || b >= C) {
                if (!fire) continue;
                cout << dist[r][c] + 1;
                exit(0);
            }
            if (board[a][b] == '#' || dist[a][b] >= 0) continue;
            if (fire && (*fire)[a][b] <= dist[r][c] + 1) continue;
            dist[a][b] = dist[r][c] + 1;
            q.push({a, b});
        }
    }
    return dist;
}

int main() {
    cin >> R >> C;
    for (int r = 0; r < R; r++) cin >> board[r];
    auto fire = bfs('F', nullptr);
    bfs('J', &fire);
    cout << "IMPOSSIBLE";
}
