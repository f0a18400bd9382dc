class Solution {
    int[] at = new int[32];
    public int totalNQueens(int n) { return place(n, 0); }
    int place(int n, int row) {
        if (row == n) return 1;
        return IntStream.range(0, n)
            .filter(c -> IntStream.range(0, row).noneMatch(r -> at[r] == c || Math.abs(at[r] - c) == row - r))
            .map(c -> { at[row] = c; return place(n, row + 1); })
            .sum();
    }
}
