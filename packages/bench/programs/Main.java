import java.io.*;
import java.util.*;

public class Main {
  static final int[] ROW_STEP = {0, 1, 0, -1}, COL_STEP = {1, 0, -1, 0};

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] size = in.readLine().split(" ");
    int rows = Integer.parseInt(size[0]), cols = Integer.parseInt(size[1]);
    String[] maze = new String[rows];
    for (int row = 0; row < rows; row++) maze[row] = in.readLine();
    boolean[][][] seen = new boolean[2][rows][cols];
    Queue<int[]> waiting = new ArrayDeque<>();
    waiting.add(new int[] {0, 0, 0, 1});
    while (!waiting.isEmpty()) {
      int[] state = waiting.poll();
      if (state[0] == rows - 1 && state[1] == cols - 1) {
        System.out.println(state[3]);
        return;
      }
      for (int way = 0; way < 4; way++) {
        int r = state[0] + ROW_STEP[way], c = state[1] + COL_STEP[way];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        int layer = state[2] + maze[r].charAt(c) - '0';
        if (layer > 1 || seen[layer][r][c]) continue;
        seen[layer][r][c] = true;
        waiting.add(new int[] {r, c, layer, state[3] + 1});
      }
    }
    System.out.println(-1);
  }
}
