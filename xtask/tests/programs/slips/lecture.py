"""The lecture's board scan, with none of its slips. The tests put in one slip at a time."""


def is_attack(i: int, j: int, board: list[list[int]], size: int) -> bool:
    for k in range(1, i):
        if board[k][j] == 1:
            return True
    k, m = i - 1, j - 1
    while k >= 1 and m >= 1:
        if board[k][m] == 1:
            return True
        k, m = k - 1, m - 1
    k, m = i - 1, j + 1
    while k >= 1 and m <= size:
        if board[k][m] == 1:
            return True
        k, m = k - 1, m + 1
    return False


def n_queen(row: int, left: int, size: int, board: list[list[int]]) -> bool:
    if left == 0:
        return True
    for j in range(1, size + 1):
        if not is_attack(row, j, board, size):
            board[row][j] = 1
            if n_queen(row + 1, left - 1, size, board):
                return True
            board[row][j] = 0
    return False


N = int(input())
squares = [[0] * (N + 1) for _ in range(N + 1)]
if n_queen(1, N, N, squares):
    for line in squares[1:]:
        print(*line[1:])
else:
    print("No solution")
