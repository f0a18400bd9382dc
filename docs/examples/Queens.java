import java.util.Arrays;
import java.util.Scanner;

/** Prints one solution. The size comes on standard input. */
public final class Queens {
    private Queens() {}

    static boolean place(int[] queens, int row) {
        if (row == queens.length) return true;
        for (int column = 0; column < queens.length; column++) {
            boolean safe = true;
            for (int r = 0; r < row && safe; r++) {
                safe = queens[r] != column && Math.abs(queens[r] - column) != row - r;
            }
            queens[row] = column;
            if (safe && place(queens, row + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        int[] queens = new int[new Scanner(System.in).nextInt()];
        System.out.println(place(queens, 0) ? Arrays.toString(queens) : "No solution");
    }
}
