class Solution:
    def solveNQueens(self, n):
        full, queens, boards = (1 << n) - 1, [], []

        def place(cols, down, up):
            if cols == full:
                board = []
                for queen in queens:
                    row = ""
                    for col in range(n):
                        row += "Q" if queen >> col & 1 else "."
                    board.append(row)
                boards.append(board)
            free = full & ~(cols | down | up)
            while free:
                bit = free & -free
                free ^= bit
                queens.append(bit)
                place(cols | bit, (down | bit) << 1, (up | bit) >> 1)
                queens.pop()

        place(0, 0, 0)
        return boards
