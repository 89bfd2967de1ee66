// faults: never-dry
#include <stdio.h>

int n, a[102][102], seen[102][102];

void go(int r, int c, int h) {
    if (a[r][c] <= h || seen[r][c] == h) return;
    seen[r][c] = h;
    go(r + 1, c, h), go(r - 1, c, h), go(r, c + 1, h), go(r, c - 1, h);
}

int main(void) {
    int best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &a[i / n + 1][i % n + 1]);
    for (int h = 1; h <= 100; h++) {
        int count = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (a[r][c] > h && seen[r][c] != h) count++, go(r, c, h);
        if (count > best) best = count;
    }
    printf("%d\n", best);
}
