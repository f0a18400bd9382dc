"""LeetCode 51, with a set for the columns and one for each kind of diagonal."""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def extend(rows: list[str]) -> None:
            row = len(rows)
            if row == n:
                boards.append(rows)
                return
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                lines = [(columns, column), (falling, row - column), (rising, row + column)]
                for taken, line in lines:
                    taken.add(line)
                extend([*rows, "." * column + "Q" + "." * (n - column - 1)])
                for taken, line in lines:
                    taken.remove(line)

        extend([])
        return boards
