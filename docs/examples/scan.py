def place(n: int, queens: list[int]) -> int:
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        for r, c in enumerate(queens):
            if c == col or abs(c - col) == row - r:
                break
        else:
            queens.append(col)
            total += place(n, queens)
            queens.pop()
    return total


print(place(int(input()), []))
