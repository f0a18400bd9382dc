"""Prints the number of solutions. The size is the first argument."""

import sys


def count(n: int, queens: list[int]) -> int:
    row = len(queens)
    if row == n:
        return 1
    return sum(
        count(n, [*queens, column])
        for column in range(n)
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
    )


print("Number of solutions:", count(int(sys.argv[1]), []))
