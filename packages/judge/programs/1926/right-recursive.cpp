#include <iostream>
using namespace std;

int n, m, board[502][502];

int dfs(int r, int c) {
    if (!board[r][c]) return 0;
    board[r][c] = 0;
    int area = 1;
    area += dfs(r, c + 1);
    area += dfs(r, c - 1);
    area += dfs(r + 1, c);
    area += dfs(r - 1, c);
    return area;
}

int main() {
    cin >> n >> m;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cin >> board[r][c];
    int count = 0, best = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (board[r][c]) count++, best = max(best, dfs(r, c));
    cout << count << '\n' << best << '\n';
}
