class Node:
    def __init__(self, row, taken):
        self.row, self.taken = row, taken

    def count(self):
        total = int(self.row == n)
        for col in range(n if self.row < n else 0):
            lines = {col, 100 + col + self.row, 200 + col - self.row}
            taken = self.taken | lines
            if len(taken) == len(self.taken) + 3:
                child = Node(self.row + 1, taken)
                total += child.count()
        return total

n = int(input())
print(Node(0, set()).count())
