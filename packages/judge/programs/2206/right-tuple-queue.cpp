#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

int n, m;
string board[1000];
bool visited[1000][1000][2];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    queue<tuple<int, int, int, int>> q;
    q.push({0, 0, 0, 1});
    visited[0][0][0] = true;
    while (!q.empty()) {
        auto [x, y, broken, d] = q.front();
        q.pop();
        if (x == n - 1 && y == m - 1) {
            cout << d << endl;
            return 0;
        }
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            int nb = broken + (board[nx][ny] == '1');
            if (nb > 1 || visited[nx][ny][nb]) continue;
            visited[nx][ny][nb] = true;
            q.push({nx, ny, nb, d + 1});
        }
    }
    cout << -1 << endl;
}
