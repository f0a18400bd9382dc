// Draws a board, and knows which squares attack each other.

import { element, range, shape } from "./dom.js";

export const QUEEN = "♛\ufe0e";

/**
 * @param {number[]} one
 * @param {number[]} other
 * @returns {string} The line that two squares of different rows share, or nothing.
 */
export function lineBetween([row, column], [otherRow, otherColumn]) {
  if (row === otherRow) return "";
  if (column === otherColumn) return "column";
  return Math.abs(row - otherRow) === Math.abs(column - otherColumn) ? "diagonal" : "";
}

/**
 * The queens of other rows that attack a square.
 * @param {number[]} queens The column of each row.
 * @param {number[]} square
 */
export const attackersOf = (queens, square) => queens.map((column, row) => [row, column]).filter((queen) => lineBetween(queen, square));

/**
 * @param {number} n
 * @param {(row: number, column: number) => HTMLElement} cell
 */
export function grid(n, cell) {
  const board = element("div", "board");
  for (const row of range(n)) {
    for (const column of range(n)) board.appendChild(cell(row, column)).classList.toggle("dark", (row + column) % 2 === 1);
  }
  return board;
}

/**
 * A board with numbered rows and columns.
 * @param {number} n
 * @param {(row: number, column: number) => HTMLElement} cell
 * @param {number[][][]} lines Pairs of squares to join.
 */
export function numberedBoard(n, cell, lines) {
  const numbers = (/** @type {string} */ side) => element("div", side, ...range(n).map((index) => element("span", "", String(index + 1))));
  const joins = lines.map(([from, to]) => shape("line", { x1: from[1] + 0.5, y1: from[0] + 0.5, x2: to[1] + 0.5, y2: to[0] + 0.5 }));
  const board = grid(n, cell);
  board.append(shape("svg", { viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" }, ...joins));
  return element("div", "numbered", numbers("columns"), numbers("rows"), board);
}
