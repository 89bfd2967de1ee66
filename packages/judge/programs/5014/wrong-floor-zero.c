// faults: floor-zero
#include <stdio.h>

int dist[1000001], queue[1000002];

int main(void) {
    int f, s, g, u, d, head = 0, tail = 0;
    scanf("%d %d %d %d %d", &f, &s, &g, &u, &d);
    dist[s] = 1;
    queue[tail++] = s;
    while (head < tail) {
        int now = queue[head++];
        int next[2] = {now + u, now - d};
        for (int i = 0; i < 2; i++) {
            if (next[i] < 0 || next[i] > f || dist[next[i]]) continue;
            dist[next[i]] = dist[now] + 1;
            queue[tail++] = next[i];
        }
    }
    if (dist[g]) printf("%d\n", dist[g] - 1);
    else puts("use the stairs");
    return 0;
}
