def place(n: int, row: int, taken: set[tuple[str, int]]) -> int:
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if ("|", col) in taken or ("/", row + col) in taken or ("\\", row - col) in taken:
            continue
        lines = {("|", col), ("/", row + col), ("\\", row - col)}
        taken |= lines
        total += place(n, row + 1, taken)
        taken -= lines
    return total


print(place(int(input()), 0, set()))
