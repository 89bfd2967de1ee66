# faults: recursion-too-deep
n = int(input())
board = [[*map(int, input().split())] for _ in range(n)]
nums = sorted({v for row in board for v in row})

def dfs(y, x):
    if not (0 <= y < n and 0 <= x < n) or (y, x) in done or not nums[s] <= board[y][x] <= nums[e]:
        return False
    done.add((y, x))
    return (y, x) == (n - 1, n - 1) or dfs(y, x + 1) or dfs(y + 1, x) or dfs(y, x - 1) or dfs(y - 1, x)

s = e = 0
ans = 200
while s <= e < len(nums):
    done = set()
    if dfs(0, 0):
        ans = min(ans, nums[e] - nums[s])
        s += 1
    else:
        e += 1
print(ans)
