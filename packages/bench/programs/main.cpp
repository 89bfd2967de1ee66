#include <bits/stdc++.h>
using namespace std;

const int ROW_STEP[] = {0, 1, 0, -1}, COL_STEP[] = {1, 0, -1, 0};
bool seen[2][1000][1000];

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<string> maze(rows);
  for (string &line : maze) cin >> line;
  queue<array<int, 4>> waiting;
  waiting.push({0, 0, 0, 1});
  for (; !waiting.empty(); waiting.pop()) {
    auto [row, col, broken, cells] = waiting.front();
    if (row == rows - 1 && col == cols - 1) return cout << cells << "\n", 0;
    for (int way = 0; way < 4; way++) {
      int r = row + ROW_STEP[way], c = col + COL_STEP[way];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      int layer = broken + (maze[r][c] == '1');
      if (layer > 1 || seen[layer][r][c]) continue;
      seen[layer][r][c] = true;
      waiting.push({r, c, layer, cells + 1});
    }
  }
  cout << "-1\n";
}
