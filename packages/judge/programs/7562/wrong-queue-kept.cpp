// faults: state-kept-between-boards
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int dist[305][305];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
queue<pair<int, int>> Q;

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int t;
    cin >> t;
    while (t--) {
        int n, x, y, gx, gy;
        cin >> n >> x >> y >> gx >> gy;
        memset(dist, -1, sizeof(dist));
        dist[x][y] = 0;
        Q.push({x, y});
        while (!Q.empty()) {
            auto cur = Q.front();
            Q.pop();
            if (cur.X == gx && cur.Y == gy) break;
            for (int d = 0; d < 8; d++) {
                int nx = cur.X + dx[d], ny = cur.Y + dy[d];
                if (nx < 0 || nx >= n || ny < 0 || ny >= n || dist[nx][ny] >= 0) continue;
                dist[nx][ny] = dist[cur.X][cur.Y] + 1;
                Q.push({nx, ny});
            }
        }
        cout << dist[gx][gy] << '\n';
    }
}
