// faults: too-many-breaks, steps-for-cells
import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, dist, wall;
        Node(int r, int c, int dist, int wall) {
            this.r = r; this.c = c; this.dist = dist; this.wall = wall;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken()), M = Integer.parseInt(st.nextToken());
        char[][] map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        boolean[][][] v = new boolean[2][N][M];
        Queue<Node> q = new ArrayDeque<>();
        q.offer(new Node(0, 0, 0, 0));
        v[0][0][0] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur.r == N - 1 && cur.c == M - 1) {
                System.out.println(cur.dist);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int nr = cur.r + dr[d], nc = cur.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
                if (map[nr][nc] == '0' && !v[cur.wall][nr][nc]) {
                    v[cur.wall][nr][nc] = true;
                    q.offer(new Node(nr, nc, cur.dist + 1, 0));
                } else if (map[nr][nc] == '1' && cur.wall == 0 && !v[1][nr][nc]) {
                    v[1][nr][nc] = true;
                    q.offer(new Node(nr, nc, cur.dist + 1, 1));
                }
            }
        }
        System.out.println(-1);
    }
}
