// Prints every solution. The size is the first argument.
#include <cstdlib>
#include <iostream>
#include <vector>

static void place(std::vector<int>& queens, int n, int row) {
    if (row == n) {
        for (int column : queens) std::cout << column + 1 << ' ';
        std::cout << '\n';
        return;
    }
    for (int column = 0; column < n; column++) {
        bool safe = true;
        for (int r = 0; r < row && safe; r++)
            safe = queens[r] != column && std::abs(queens[r] - column) != row - r;
        queens[row] = column;
        if (safe) place(queens, n, row + 1);
    }
}

int main(int argc, char** argv) {
    int n = argc > 1 ? std::atoi(argv[1]) : 8;
    std::vector<int> queens(n);
    place(queens, n, 0);
}
