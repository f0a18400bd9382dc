"""Simulated annealing for N-Queens: `annealing.py N [SEED]` prints a board, or gives up."""

import math
import random
import sys


def attacks(board: list[int], row: int, column: int) -> int:
    return sum(
        other != row and abs(queen - column) in (0, abs(other - row))
        for other, queen in enumerate(board)
    )


def main() -> None:
    n = int(sys.argv[1])
    dice = random.Random(int(sys.argv[2]) if len(sys.argv) > 2 else None)
    board = [dice.randrange(n) for _ in range(n)]
    pairs = sum(attacks(board, row, board[row]) for row in range(n)) // 2
    steps, temperature = 0, 1.0
    while pairs > 0 and temperature > 0.05:
        row, column = dice.randrange(n), dice.randrange(n)
        rise = attacks(board, row, column) - attacks(board, row, board[row])
        if rise <= 0 or dice.random() < math.exp(-rise / temperature):
            board[row], pairs = column, pairs + rise
        steps, temperature = steps + 1, temperature * (1 - 0.1 / n**2)
    print(f"steps: {steps}", file=sys.stderr)
    print(" ".join(str(column + 1) for column in board) if pairs == 0 else "gave up")


main()
