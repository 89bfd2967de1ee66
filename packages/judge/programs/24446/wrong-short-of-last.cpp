// faults: wrong-vertices-printed, counts-from-one
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> adj[100001];
int depth[100001];

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m, r;
    cin >> n >> m >> r;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    fill(depth, depth + n + 1, -1);
    queue<int> q;
    q.push(r);
    depth[r] = 1;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int next : adj[cur]) {
            if (depth[next] != -1) continue;
            depth[next] = depth[cur] + 1;
            q.push(next);
        }
    }
    for (int i = 1; i < n; i++) cout << depth[i] << "\n";
}
