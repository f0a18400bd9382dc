/* LeetCode 51. As there, the headers are supplied, and the caller frees the boards. */
static void *resized(void *block, size_t bytes) {
    block = realloc(block, bytes);
    if (!block) abort();
    return block;
}

static void place(int n, int *queens, int row, char ****boards, int *count) {
    if (row == n) {
        char **board = resized(NULL, n * sizeof *board);
        for (int r = 0; r < n; r++) {
            board[r] = resized(NULL, n + 1);
            for (int c = 0; c <= n; c++) board[r][c] = c == n ? '\0' : c == queens[r] ? 'Q' : '.';
        }
        *boards = resized(*boards, (*count + 1) * sizeof **boards);
        (*boards)[(*count)++] = board;
        return;
    }
    for (int column = 0; column < n; column++) {
        bool safe = true;
        for (int r = 0; r < row && safe; r++) safe = queens[r] != column && abs(queens[r] - column) != row - r;
        queens[row] = column;
        if (safe) place(n, queens, row + 1, boards, count);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    char ***boards = NULL;
    int queens[32];
    *returnSize = 0;
    place(n, queens, 0, &boards, returnSize);
    *returnColumnSizes = resized(NULL, (*returnSize + 1) * sizeof(int));
    for (int board = 0; board < *returnSize; board++) (*returnColumnSizes)[board] = n;
    return boards;
}
