// faults: too-few-layers, index-out-of-range
#include <cstdio>
#include <queue>
using namespace std;

struct P { int y, x, k, d; };
char a[1001][1001];
bool chk[1001][1001][10];
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int main() {
    int n, m, K;
    scanf("%d %d %d", &n, &m, &K);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<P> q;
    q.push({0, 0, 0, 1});
    chk[0][0][0] = true;
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        if (p.y == n - 1 && p.x == m - 1) return !printf("%d", p.d);
        for (int i = 0; i < 4; i++) {
            int y = p.y + dy[i], x = p.x + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int k = p.k + a[y][x] - '0';
            if (k > K || chk[y][x][k]) continue;
            chk[y][x][k] = true;
            q.push({y, x, k, p.d + 1});
        }
    }
    puts("-1");
}
