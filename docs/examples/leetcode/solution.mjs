/**
 * LeetCode 52, with masks.
 * @param {number} n
 * @returns {number}
 */
export function totalNQueens(n) {
  const full = 2 ** n - 1;
  /** @type {(columns: number, falling: number, rising: number) => number} */
  const count = (columns, falling, rising) => {
    let total = columns === full ? 1 : 0;
    for (let free = full & ~(columns | falling | rising); free; free &= free - 1) {
      const bit = free & -free;
      total += count(columns | bit, (falling | bit) << 1, (rising | bit) >> 1);
    }
    return total;
  };
  return count(0, 0, 0);
}
