class Solution {
    bool safe(vector<int> queens,
              int row, int col) {
        for (int r = 0; r < row; r++)
            if (queens[r] == col || abs(queens[r] - col) == row - r) return false;
        return true;
    }
public:
    int totalNQueens(int n) {
        vector<int> queens(n);
        function<int(int)> fill = [&](int row) {
            if (row == n) return 1;
            int total = 0;
            for (int col = 0; col < n; col++)
                if (safe(queens, row, col)) { queens[row] = col; total += fill(row + 1); }
            return total;
        };
        return fill(0);
    }
};
