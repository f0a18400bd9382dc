// How the scan, the sets and the masks each judge the current square.

import { QUEEN, cells, classes, element, isAttacked, n, part, steps, strays, trace } from "./replay.js";

/**
 * @import { Position, Step, Test } from "./replay.js"
 *
 * A step as the three families see it: the queens above, and the square in question if any.
 * `verdict` is the traced solver's own step that settles that square.
 * @typedef {{ above: number[], column?: number, position?: Position, test?: Test, step?: Step, verdict?: Step,
 *   left: Set<number> }} Moment
 * @typedef {[view: Node | string, verdict: string]} Panel
 */

/** The traced solver reads cells, so the scan's panel shows its own reads, right or wrong. */
const isOwnScan = steps.some((step) => step.reads);

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {[string, ...(Node | string)[][]][]} rows */
const table = (rows) => element("table", "", ...rows.map(([name, ...data]) =>
  element("tr", "", element("th", "", name), ...data.map((content) => element("td", "", ...content)))));

/** @param {number} value */
const signed = (value) => String(value).replace("-", "−");

/**
 * Why a backtracking solver has nothing to show for these queens.
 * @param {number[]} above
 * @returns {Panel}
 */
function absence(above) {
  const row = above.findIndex((column, row) => isAttacked(above.slice(0, row), row, column));
  if (row >= 0) return ["", `A right backtracking solver never has this board: it refuses (${row + 1},\u00a0${above[row] + 1}).`];
  return ["", n === 0 ? "The empty board has no square to judge." : "This board lies beyond what was recorded for this panel."];
}

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function scanPanel({ above, column, position, test, verdict, left }) {
  if (!isOwnScan && !position?.keys) return absence(above);
  const reads = (isOwnScan ? verdict?.reads : test?.cells) ?? [];
  const holdsQueen = (/** @type {number} */ r, /** @type {number} */ c) => above[r] === c || left.has(r * n + c);
  const board = element("div", "board", ...cells((r, c) => {
    const order = reads.findIndex((cell) => cell[0] === r && cell[1] === c) + 1;
    const [queen, current] = [holdsQueen(r, c), r === above.length && c === column];
    const mark = order ? String(order) : queen ? QUEEN : current ? "?" : "";
    return element("div", classes({ read: order > 0, attacker: queen && order > 0, current }), mark);
  }));
  if (!(isOwnScan ? verdict : test)) return [board, "It keeps only the board."];
  const isSafe = isOwnScan ? verdict?.kind === "place" : !reads.some(([r, c]) => holdsQueen(r, c));
  const isMissed = isSafe && isAttacked(above, above.length, column ?? 0);
  const finding = isMissed ? "It finds no queen, and so misses an attack." : isSafe ? "No queen: safe." : "The last holds a queen: attacked.";
  if (reads.length === 0 && above.length === 0 && isSafe) return [board, "No row lies above, so nothing is read: safe."];
  return [board, `${counted(reads.length, "cell")} read, in this order. ${finding}`];
}

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function setsPanel({ above, column = 0, position, test }) {
  const keys = position?.keys;
  if (!keys) return absence(above);
  const [lookups, row, col] = [test?.lookups ?? [], above.length + 1, column + 1];
  // What each key gains when rows and columns count from 1.
  const sets = /** @type {const} */ ([["col", 1, ""], ["col − row", 0, `${col} − ${row} = `], ["col + row", 2, `${col} + ${row} = `]]);
  const isHeld = (/** @type {number} */ set) => keys.some((queen) => queen[set] === lookups[set]);
  const view = table(sets.map(([name, gain, sum], set) => {
    const held = keys.map((queen) => queen[set]).sort((a, b) => a - b);
    const members = held.flatMap((key, index) => [index ? ", " : "", element("span", classes({ key: true, hit: key === lookups[set] }), signed(key + gain))]);
    const answer = set < lookups.length ? `${sum}${signed(lookups[set] + gain)}? ${isHeld(set) ? "Yes" : "No"}` : "";
    return [name, ["{", ...members, "}"], [answer]];
  }));
  if (!test) return [view, "They hold three keys for each queen."];
  return [view, `${counted(lookups.length, "lookup")}. ${isHeld(lookups.length - 1) ? "The last key is there: attacked." : "No key is there: safe."}`];
}

/** @param {number[]} masks */
const freeOf = (masks) => Array.from({ length: n }, (_, bit) => (~(masks[0] | masks[1] | masks[2]) >>> bit) & 1);

/**
 * The mask that decides what follows a placement or a backtrack, with its name and its meaning.
 * @param {Moment} moment
 * @param {number[]} free
 * @returns {[name: string, bits: number[], meaning: string] | undefined}
 */
function nextMask({ above, step }, free) {
  const row = above.length + 1;
  if (step?.kind === "backtrack") {
    const left = free.map((bit, column) => (column > step.column ? bit : 0));
    const end = row > 1 ? "so it backtracks again" : "so its search ends";
    return ["free now", left, left.includes(1) ? "It goes on with the next free bit." : `No free bit is left, ${end}.`];
  }
  const below = step?.kind === "place" && trace.reasoning.positions[[...above, step.column].join()]?.masks;
  if (!below || row === n) return undefined;
  const bits = freeOf(below);
  return [`free in row ${row + 1}`, bits, bits.includes(1) ? "" : `Then row ${row + 1} has no free bit, so it must backtrack.`];
}

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function masksPanel(moment) {
  const { above, column, position } = moment;
  const masks = position?.masks;
  if (n > 0 && above.length === n && position?.keys) return ["", "Every column is taken, so no mask is computed."];
  if (!masks || n === 0) return absence(above);
  const [free, names] = [freeOf(masks), ["columns", "\\ diagonals", "/ diagonals"]];
  const next = nextMask(moment, free);
  const bits = (/** @type {number[]} */ values, /** @type {number} */ index) => values.map((value, bit) => {
    const asked = bit === column && index <= names.length;
    return element("span", classes({ bit: true, asked, hit: asked && index < names.length && value === 1 }), String(value));
  });
  const rows = [...masks.map((mask) => free.map((_, bit) => (mask >>> bit) & 1)), free, ...(next ? [next[1]] : [])];
  const view = table(rows.map((values, index) => [[...names, moment.step?.kind === "backtrack" ? "free at first" : "free", next?.[0]][index] ?? "", bits(values, index)]));
  const square = column === undefined ? "" : free[column] ? "This bit is free." : "This bit is not free, so masks never try the square.";
  return [view, `For all of row ${above.length + 1} at once. ${square} ${next?.[2] ?? ""}`];
}

/**
 * @param {number[]} above
 * @param {number} shown
 * @param {boolean} isTested
 */
export function drawFamilies(above, shown, isTested) {
  const [step, left] = [steps[shown - 1], strays(shown)];
  const { positions, tests } = trace.reasoning;
  const column = isTested ? step?.column : undefined;
  const found = isTested ? tests[[...above, column].join()] : undefined;
  const verdict = isTested ? (step?.kind === "try" ? steps[shown] : step) : undefined;
  const moment = { above, column, position: positions[above.join()], test: found?.tried ? found : undefined, step, verdict, left };
  for (const [name, panel] of Object.entries({ scan: scanPanel, sets: setsPanel, masks: masksPanel })) {
    const [view, words] = panel(moment);
    part(`[data-family="${name}"] .view`).replaceChildren(view);
    part(`[data-family="${name}"] .verdict`).textContent = words + (name !== "scan" && left.size ? " They are right, so they know of no queen left behind." : "");
  }
}
