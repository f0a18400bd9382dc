/* Prints one solution. Its size is written into it, so --source varies that line in a copy. */
#include <stdio.h>
#include <stdlib.h>

#define N 8

static int queens[N];

static int place(int row) {
    if (row == N) return 1;
    for (int column = 0; column < N; column++) {
        int safe = 1;
        for (int r = 0; r < row && safe; r++) safe = queens[r] != column && abs(queens[r] - column) != row - r;
        queens[row] = column;
        if (safe && place(row + 1)) return 1;
    }
    return 0;
}

int main(void) {
    if (!place(0)) {
        puts("No solution");
        return 0;
    }
    for (int row = 0; row < N; row++) {
        for (int column = 0; column < N; column++) putchar(column == queens[row] ? 'Q' : '.');
        putchar('\n');
    }
    return 0;
}
