// faults: extra-output, state-kept-between-boards
import java.util.*;

public class Main {
    static int[] dx = {-2, -2, -1, -1, 1, 1, 2, 2};
    static int[] dy = {-1, 1, -2, 2, -2, 2, -1, 1};
    static int[][] map = new int[300][300];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            int n = sc.nextInt();
            int sx = sc.nextInt(), sy = sc.nextInt(), ex = sc.nextInt(), ey = sc.nextInt();
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {sx, sy});
            map[sx][sy] = 1;
            while (!q.isEmpty()) {
                int[] p = q.poll();
                for (int i = 0; i < 8; i++) {
                    int x = p[0] + dx[i], y = p[1] + dy[i];
                    if (x < 0 || y < 0 || x >= n || y >= n || map[x][y] != 0) continue;
                    map[x][y] = map[p[0]][p[1]] + 1;
                    q.add(new int[] {x, y});
                }
            }
            System.out.println("#" + tc + " " + (map[ex][ey] - 1));
        }
    }
}
