full = (1 << int(input())) - 1
stack, total = [(0, 0, 0)], 0
while stack:
    cols, down, up = stack.pop()
    total += cols == full
    free = full & ~(cols | down | up)
    while free:
        bit = free & -free
        free ^= bit
        stack.append((cols | bit, (down | bit) << 1, (up | bit) >> 1))
print(total)
