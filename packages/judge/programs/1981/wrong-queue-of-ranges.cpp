// faults: one-range-per-cell
#include <bits/stdc++.h>
using namespace std;

int n, arr[101][101], d[101][101];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
struct Info { int r, c, mn, mx; };

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> arr[i][j], d[i][j] = 1e9;
    queue<Info> q;
    q.push({0, 0, arr[0][0], arr[0][0]});
    d[0][0] = 0;
    while (q.size()) {
        Info t = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int r = t.r + dr[k], c = t.c + dc[k];
            if (r < 0 || c < 0 || r >= n || c >= n) continue;
            int mn = min(t.mn, arr[r][c]), mx = max(t.mx, arr[r][c]);
            if (mx - mn < d[r][c]) {
                d[r][c] = mx - mn;
                q.push({r, c, mn, mx});
            }
        }
    }
    cout << d[n - 1][n - 1];
}
