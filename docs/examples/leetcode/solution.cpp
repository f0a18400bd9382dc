// LeetCode 51. As there, the headers and `using namespace std` are supplied.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        place(n);
        return boards;
    }

private:
    vector<vector<string>> boards;
    vector<int> queens;

    void place(int n) {
        const int row = static_cast<int>(queens.size());
        if (row == n) {
            boards.emplace_back(n, string(n, '.'));
            for (int r = 0; r < n; r++) boards.back()[r][queens[r]] = 'Q';
            return;
        }
        for (int column = 0; column < n; column++) {
            bool safe = true;
            for (int r = 0; r < row && safe; r++) safe = queens[r] != column && abs(queens[r] - column) != row - r;
            queens.push_back(column);
            if (safe) place(n);
            queens.pop_back();
        }
    }
};
