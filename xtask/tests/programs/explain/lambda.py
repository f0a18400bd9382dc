n = int(input())
f = lambda p: 1 if len(p) == n else sum(map(lambda c: f(p + [c]), (c for c in range(n)
    if all(c != q and abs(c - q) != len(p) - r for r, q in enumerate(p)))))
print(f([]))
