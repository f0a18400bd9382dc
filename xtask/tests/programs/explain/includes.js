var totalNQueens = function (n) {
  const cols = [], down = [], up = [];
  const place = (row) => {
    if (row === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      if (cols.includes(c) || down.includes(c - row) || up.includes(c + row)) continue;
      cols.push(c); down.push(c - row); up.push(c + row);
      total += place(row + 1);
      cols.pop(); down.pop(); up.pop();
    }
    return total;
  };
  return place(0);
};
console.log(totalNQueens(4));
