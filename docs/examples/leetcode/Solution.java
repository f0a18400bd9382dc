/** LeetCode 52. The total is a field, which is right because each solve gets a fresh object. */
class Solution {
    private int total;

    public int totalNQueens(int n) {
        place(new int[n], 0);
        return total;
    }

    private void place(int[] queens, int row) {
        if (row == queens.length) total++;
        for (int column = 0; column < queens.length && row < queens.length; column++) {
            boolean safe = true;
            for (int r = 0; r < row && safe; r++) {
                safe = queens[r] != column && Math.abs(queens[r] - column) != row - r;
            }
            queens[row] = column;
            if (safe) place(queens, row + 1);
        }
    }
}
