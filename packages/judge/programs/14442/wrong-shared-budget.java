// faults: global-break-flag
import java.util.*;

public class Main {
    static int N, M, K;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        K = sc.nextInt();
        String[] map = new String[N];
        for (int i = 0; i < N; i++) map[i] = sc.next();
        int[][] dist = new int[N][M];
        int[][] move = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!list.isEmpty()) {
            int[] now = list.poll();
            for (int[] mv : move) {
                int x = now[0] + mv[0], y = now[1] + mv[1];
                if (x < 0 || y < 0 || x >= N || y >= M || dist[x][y] > 0) continue;
                if (map[x].charAt(y) == '1') {
                    if (K == 0) continue;
                    K--;
                }
                dist[x][y] = dist[now[0]][now[1]] + 1;
                list.add(new int[] {x, y});
            }
        }
        System.out.println(dist[N - 1][M - 1] == 0 ? -1 : dist[N - 1][M - 1]);
    }
}
