from itertools import permutations
n = int(input())
total = 0
for board in permutations(range(n)):
    total += len({c + r for r, c in enumerate(board)}) == n == len({c - r for r, c in enumerate(board)})
print(total)
