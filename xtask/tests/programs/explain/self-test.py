def attacked(board, row, col, n):
    for r in range(row):
        if board[r][col]:
            return True
    r, c = row - 1, col - 1
    while r >= 0 and c >= 0:
        if board[r][c]:
            return True
        r -= 1; c -= 1
    r, c = row - 1, col + 1
    while r >= 0 and c < n:
        if board[r][c]:
            return True
        r -= 1; c += 1
    return False

def place(board, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if not attacked(board, row, col, n):
            board[row][col] = 1
            total += place(board, row + 1, n)
            board[row][col] = 0
    return total

assert place([[0] * 8 for _ in range(8)], 0, 8) == 92
n = int(input())
print(place([[0] * n for _ in range(n)], 0, n))
