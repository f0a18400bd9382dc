n = int(input())
queens, cols, down, up = [], set(), set(), set()

def place(row):
    if row == n:
        return True
    for col in range(n):
        if col in cols or col - row in down or col + row in up:
            continue
        queens.append(col); cols.add(col); down.add(col - row); up.add(col + row)
        if place(row + 1):
            return True
        queens.pop(); cols.remove(col); down.remove(col - row); up.remove(col + row)
    return False

print(queens if place(0) else "No solution")
