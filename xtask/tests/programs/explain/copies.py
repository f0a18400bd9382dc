def place(board, row, cols, down, up):
    if row == len(board):
        yield board
        return
    for col in range(len(board)):
        if col not in cols and col - row not in down and col + row not in up:
            child = [line[:] for line in board]
            child[row][col] = 1
            yield from place(child, row + 1, cols | {col}, down | {col - row}, up | {col + row})

n = int(input())
print(len(list(place([[0] * n for _ in range(n)], 0, set(), set(), set()))))
