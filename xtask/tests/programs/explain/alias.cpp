#include <cstdio>
#include <vector>
typedef std::vector<std::vector<int>> Board;
int n;
bool cols[32], down[64], up[64];
int place(Board board, int row) {
    if (row == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) {
        if (cols[c] || down[c - row + n] || up[c + row]) continue;
        board[row][c] = cols[c] = down[c - row + n] = up[c + row] = true;
        total += place(board, row + 1);
        board[row][c] = cols[c] = down[c - row + n] = up[c + row] = false;
    }
    return total;
}
int main() { scanf("%d", &n); printf("%d\n", place(Board(n, std::vector<int>(n)), 0)); }
