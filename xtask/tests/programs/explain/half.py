def place(full, cols, down, up):
    if cols == full:
        return 1
    total = 0
    free = full & ~(cols | down | up)
    while free:
        bit = free & -free
        free ^= bit
        total += place(full, cols | bit, (down | bit) << 1, (up | bit) >> 1)
    return total

n = int(input())
total = 0
for col in range((n + 1) // 2):
    total += place((1 << n) - 1, 1 << col, 2 << col, 1 << col >> 1) * (2 if col < n // 2 else 1)
print(total)
