// The recorded search, and what the parts of the player share.

/**
 * @typedef {{ kind: string, row: number, column: number, attacker: number | null, text: string,
 *   totals: Record<string, number>, is_mistake?: boolean, reads?: number[][] }} Step
 * @typedef {{ keys: number[][] | null, masks: number[] | null }} Position
 * @typedef {{ cells: number[][], lookups: number[], tried: boolean }} Test
 * @typedef {{ n: number, steps: Step[], technique: string, cut: boolean, all: boolean,
 *   reasoning: { positions: Record<string, Position>, tests: Record<string, Test> } }} Trace
 * @typedef {{ parent: number, depth: number, column: number, x: number }} TreeNode
 */

const player = /** @type {HTMLElement} */ (document.querySelector(".player"));

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));

/** @type {{ trace: Trace, nodes: TreeNode[], nodeOfStep: number[], width: number }} */
const { trace, nodes, nodeOfStep, width } = JSON.parse(part("script").textContent ?? "");
const { n, steps } = trace;
const QUEEN = "♛\ufe0e";

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {Record<string, boolean | undefined>} flags */
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

/** @param {(row: number, column: number) => HTMLElement} cell */
const cells = (cell) => Array.from({ length: n * n }, (_, index) => cell(Math.floor(index / n), index % n));

/**
 * The squares whose queens a faulty solver has left behind, as indices of cells.
 * @param {number} shown
 */
function strays(shown) {
  const left = new Set();
  for (const { kind, row, column, is_mistake } of steps.slice(0, shown)) {
    if (kind === "backtrack" && is_mistake) left.add(row * n + column);
    if (kind === "place") left.delete(row * n + column);
  }
  return left;
}

/**
 * @param {number[]} queens
 * @param {number} row
 * @param {number} column
 */
const isAttacked = (queens, row, column) => queens.some((c, r) => r === row || c === column || Math.abs(c - column) === Math.abs(r - row));

export { QUEEN, cells, classes, element, isAttacked, n, nodeOfStep, nodes, part, player, steps, strays, trace, width };
