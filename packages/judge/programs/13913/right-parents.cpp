#include <bits/stdc++.h>
using namespace std;

int pre[200001];

int main() {
    int n, k;
    cin >> n >> k;
    fill(pre, pre + 200001, -1);
    queue<int> q;
    q.push(n);
    pre[n] = n;
    while (pre[k] == -1) {
        int x = q.front();
        q.pop();
        for (int nx : {x * 2, x + 1, x - 1}) {
            if (nx < 0 || nx > 200000 || pre[nx] != -1) continue;
            pre[nx] = x;
            q.push(nx);
        }
    }
    deque<int> path = {k};
    while (path.front() != n) path.push_front(pre[path.front()]);
    cout << path.size() - 1 << '\n';
    for (int x : path) cout << x << ' ';
}
