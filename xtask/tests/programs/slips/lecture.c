/* The lecture's board scan as a counter, with none of its slips. The tests put in one at a time. */
#include <stdio.h>

static int is_attack(int i, int j, int size, int board[size + 1][size + 1]) {
    for (int k = 1; k < i; k++)
        if (board[k][j] == 1) return 1;
    for (int k = i - 1, m = j - 1; k >= 1 && m >= 1; k--, m--)
        if (board[k][m] == 1) return 1;
    for (int k = i - 1, m = j + 1; k >= 1 && m <= size; k--, m++)
        if (board[k][m] == 1) return 1;
    return 0; /* safe */
}

static int n_queen(int row, int size, int board[size + 1][size + 1]) {
    int total = row > size;
    for (int j = 1; j <= size && row <= size; j++) {
        if (!is_attack(row, j, size, board)) {
            board[row][j] = 1;
            total += n_queen(row + 1, size, board);
            board[row][j] = 0;
        }
    }
    return total;
}

int main(void) {
    int N; if (scanf("%d", &N) != 1) return 1;
    int board[N + 1][N + 1];
    for (int i = 0; i <= N; i++)
        for (int j = 0; j <= N; j++) board[i][j] = 0;
    printf("%d\n", n_queen(1, N, board));
    return 0;
}
