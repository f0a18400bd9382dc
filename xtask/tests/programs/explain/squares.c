#include <stdio.h>
#include <stdlib.h>
#define N 8
int at[N];
int from(int row, int col) {
    if (row == N) return 1;
    if (col == N) return 0;
    for (int r = 0; r < row; r++)
        if (at[r] == col || abs(at[r] - col) == row - r) return from(row, col + 1);
    at[row] = col;
    int found = from(row + 1, 0);
    return found + from(row, col + 1);
}
int main(void) { printf("%d\n", from(0, 0)); }
