// Prints the number of solutions, and reports its own work. The size is the first argument.
const n = Number(process.argv[2]);
let nodes = 0;

/** @type {(queens: number[]) => number} */
function count(queens) {
  nodes++;
  const row = queens.length;
  if (row === n) return 1;
  let total = 0;
  for (let column = 0; column < n; column++) {
    const isSafe = queens.every((c, r) => c !== column && Math.abs(c - column) !== row - r);
    if (isSafe) total += count([...queens, column]);
  }
  return total;
}

console.log(count([]));
console.error(`nodes: ${nodes}`);
