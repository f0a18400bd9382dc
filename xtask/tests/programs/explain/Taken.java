class Solution {
    Set<Integer> cols = new HashSet<>(), down = new HashSet<>(), up = new HashSet<>();
    public int totalNQueens(int n) { return place(n, 0); }
    int place(int n, int row) {
        if (row == n) return 1;
        int total = 0;
        next: for (int c = 0; c < n; c++) {
            if (cols.contains(c) || down.contains(c - row) || up.contains(c + row)) continue next;
            else switch (row) { default: cols.add(c); }
            down.add(c - row); up.add(c + row);
            total += place(n, row + 1);
            cols.remove(c); down.remove(c - row); up.remove(c + row);
        }
        return total;
    }
}
