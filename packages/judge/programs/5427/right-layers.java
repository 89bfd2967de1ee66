import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int t = Integer.parseInt(in.readLine()); t > 0; t--) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
            char[][] map = new char[h][];
            Deque<int[]> q = new ArrayDeque<>();
            for (int y = 0; y < h; y++) {
                map[y] = in.readLine().toCharArray();
                for (int x = 0; x < w; x++) {
                    if (map[y][x] == '*') q.addFirst(new int[] {y, x, 0});
                    if (map[y][x] == '@') q.addLast(new int[] {y, x, 0});
                }
            }
            System.out.println(escape(map, q));
        }
    }

    static String escape(char[][] map, Deque<int[]> q) {
        int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            int[] at = q.poll();
            char kind = map[at[0]][at[1]];
            for (int d = 0; d < 4; d++) {
                int y = at[0] + dy[d], x = at[1] + dx[d];
                if (y < 0 || x < 0 || y >= map.length || x >= map[0].length) {
                    if (kind == '@') return String.valueOf(at[2] + 1);
                } else if (map[y][x] == '.') {
                    map[y][x] = kind;
                    q.add(new int[] {y, x, at[2] + 1});
                }
            }
        }
        return "IMPOSSIBLE";
    }
}
