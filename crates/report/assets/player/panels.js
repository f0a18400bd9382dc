// What each of the four touches at one step, and how their work adds up.

import { QUEEN, grid } from "./board.js";
import { chart } from "./chart.js";
import { classes, counted, element } from "./dom.js";
import { positionOf } from "./replay.js";
import { framesOf, hasStacks } from "./stacks.js";

/**
 * @import { Moment, Trace } from "./replay.js"
 * @typedef {[picture: Node | string, words: string | undefined]} Panel No words means that it does nothing.
 * @typedef {{ n: number, nodes: number, totals: number[] }} Sum The work of a search, from start to end.
 */

/** On a wider board, the numbers in a panel's cells could not be read. */
const WIDEST_IN_A_PANEL = 16;

/** @type {Panel} */
const NOT_RECORDED = ["", "This step was not recorded for this solver."];

/** @param {(Node | string)[][]} rows Each starts with its heading. */
const table = (rows) => element("table", "", ...rows.map(([name, ...data]) => element("tr", "", element("th", "", name), ...data.map((datum) => element("td", "", datum)))));

/**
 * @param {Trace} trace
 * @param {Moment} moment
 * @returns {Panel}
 */
function scanPanel({ n }, { event, path, step, test }) {
  if (test && !test.tried) return NOT_RECORDED;
  const reads = test?.cells ?? [];
  const board = n > WIDEST_IN_A_PANEL ? "" : grid(n, (row, column) => {
    const order = reads.findIndex((cell) => cell[0] === row && cell[1] === column) + 1;
    const queen = path[row] === column;
    const current = event !== "none" && step?.row === row && step.column === column;
    return element("div", classes({ read: order, attacker: queen && order, current }), order ? String(order) : queen ? QUEEN : "");
  });
  const cells = counted(reads.length, "cell");
  return [board, {
    start: "It keeps the whole board.",
    try: "It must test this square.",
    attacked: `It reads ${cells}, and stops at the queen in cell ${reads.length}.`,
    place: reads.length ? `It reads ${cells} above the square, and finds no queen.` : "No row lies above, so it reads nothing.",
    backtrack: "It clears the queen's cell.",
    solution: "It has no queen left to place.",
  }[event]];
}

/**
 * @param {Trace} trace
 * @param {Moment} moment
 * @returns {Panel}
 */
function setsPanel(trace, { event, path, test }) {
  const keys = positionOf(trace, path)?.keys ?? (trace.n === 0 ? [] : undefined);
  if (!keys || (test && !test.tried)) return NOT_RECORDED;
  const lookups = test?.lookups ?? [];
  // The solver counts rows and columns from 0. This is what each key gains when they count from 1.
  const sets = /** @type {const} */ ([["col", 1], ["col − row", 0], ["col + row", 2]]);
  const written = (/** @type {number} */ key, /** @type {number} */ set) => String(key + sets[set][1]).replace("-", "−");
  const hit = event === "attacked" ? lookups.length - 1 : -1;
  const view = table(sets.map(([name], set) => {
    const members = keys.map((queen, row) => {
      const flags = { member: true, hit: set === hit && queen[set] === lookups[set], added: event === "place" && row === keys.length - 1 };
      return element("span", classes(flags), written(queen[set], set));
    });
    const answer = set < lookups.length ? `${written(lookups[set], set)} is ${set === hit ? "taken" : "free"}` : "";
    return [name, element("span", "members", ...members), answer];
  }));
  return [view, {
    start: "It keeps three sets of keys, which start empty.",
    try: "It must test this square.",
    attacked: `It makes ${counted(lookups.length, "lookup")}, and finds the key in the set "${sets[hit]?.[0]}".`,
    place: "It makes 3 lookups, and finds no key. So it adds all three.",
    backtrack: "It removes the queen's three keys.",
    solution: "It has filled every row.",
  }[event]];
}

/**
 * @param {string} bits
 * @param {number} [column] The one to point out.
 */
const bitsWith = (bits, column) => element("span", "bits", ...[...bits].map((bit, index) => element("span", classes({ one: bit === "1", asked: index === column }), bit)));

/**
 * What the two solvers with masks do while another solver tests a square.
 * @param {Moment} moment
 * @param {string} free
 */
function idleWords({ step }, free) {
  return free[step?.column ?? 0] === "1" ? "Nothing. Its mask already shows that this square is free." : "Nothing. It never looks at this square, because its bit in free is 0.";
}

/**
 * @param {Trace} trace
 * @param {Moment} moment
 * @returns {Panel}
 */
function masksPanel(trace, moment) {
  const { event, path, step } = moment;
  const frames = framesOf(trace, moment, "masks");
  if (!frames) return NOT_RECORDED;
  if (path.length === trace.n) {
    return ["", { start: "It has no row to fill.", place: "It takes the last free bit. The board is full, so it computes no mask.", solution: "It sees that every column is taken." }[event]];
  }
  const { row, masks, free } = frames[frames.length - 1];
  const column = event === "try" || event === "attacked" ? step?.column : undefined;
  const view = table([...["columns", "\\ diagonals", "/ diagonals"].map((name, index) => [name, bitsWith(masks[index], column)]), [`free in row ${row + 1}`, bitsWith(free, column)]]);
  const left = counted(free.replaceAll("0", "").length, "free square");
  return [view, {
    start: "It computes 1 mask, which covers all of row 1.",
    try: idleWords(moment, free),
    attacked: idleWords(moment, free),
    place: `It calls itself, and computes 1 mask. That shows ${left} in row ${row + 1} at once.`,
    backtrack: `The call returns. Row ${row + 1} has ${left} left.`,
  }[event]];
}

/**
 * @param {Trace} trace
 * @param {Moment} moment
 * @returns {Panel}
 */
function stackPanel(trace, moment) {
  const frames = framesOf(trace, moment, "stacked_masks");
  if (!frames) return NOT_RECORDED;
  const top = frames.at(-1);
  if (!top) return ["", "It has no row to fill."];
  const row = (moment.step?.row ?? 0) + 1;
  const isLastRow = row === trace.n;
  const view = table(frames.slice(-4).map((frame) => [frame === top ? "row.free" : `stack[${frame.row}].free`, bitsWith(frame.free)]));
  // It computes one mask before it starts, and one after each push.
  const pushes = element("span", "pushes", `${counted(moment.totals[3] - 1, "frame")} pushed`);
  return [element("div", "bar", view, pushes), {
    start: "It computes 1 mask. Its stack starts empty.",
    try: idleWords(moment, top.free),
    attacked: idleWords(moment, top.free),
    place: isLastRow ? "This queen fills the board, so it pushes nothing." : `It pushes row ${row} on its stack, and computes 1 mask for row ${row + 1}.`,
    backtrack: isLastRow ? "It pushed nothing for the last row, so it pops nothing." : `It pops row ${row} off its stack.`,
    solution: "It sees that every column is taken.",
  }[moment.event]];
}

const FOUR = /** @type {const} */ ([
  ["board-scan", "cell", "read", scanPanel],
  ["hash-set", "lookup", "made", setsPanel],
  ["bitmask", "mask", "computed", masksPanel],
  ["iterative", "mask", "computed", stackPanel],
]);

/**
 * Why the totals pull apart: the work for each node, on each board that the page carries.
 * @param {Sum[]} sums
 */
export function growthView(sums) {
  const row = (/** @type {string} */ name, /** @type {number} */ solver) => [name, ...sums.map((sum) => (sum.totals[solver] / sum.nodes).toFixed(1))];
  const reason = (/** @type {string} */ solver, /** @type {string} */ name, /** @type {string} */ words) => {
    const made = element("p", "", element("strong", "", name), words);
    made.dataset.solver = solver;
    return made;
  };
  return element("div", "growth", element("h3", "", "The work for each node (each board reached)"),
    reason("board-scan", "The scan: n². ", "n squares, and up to 3n cells for each."),
    reason("hash-set", "The sets: n. ", "n squares, and up to 3 lookups for each."),
    reason("bitmask", "The masks: 1. ", "One mask covers the whole row."),
    sums.length ? table([["counted at n =", ...sums.map((sum) => String(sum.n))], row("cells", 0), row("lookups", 1), row("masks", 2)]) : "");
}

/**
 * @param {Trace} trace
 * @param {Moment[]} moments
 * @param {number} shown
 */
export function fourView(trace, moments, shown) {
  const moment = moments[shown];
  const solvers = hasStacks(trace) ? FOUR : FOUR.slice(0, -1);
  const panels = solvers.map(([name, unit, verb, panelOf], solver) => {
    const drawn = panelOf(trace, moment);
    let words = drawn[1] ?? "Nothing. It does not take this step.";
    const unseen = moment.unseen[solver];
    if (unseen) words += ` Before that, ${trace.variant} skipped squares that cost this solver ${counted(unseen, unit)}.`;
    const total = moment.totals[solver];
    const gain = total - (moments[shown - 1]?.totals[solver] ?? 0);
    const sum = drawn === NOT_RECORDED ? [] : [element("span", "total", `${counted(total, unit)} ${verb}`), element("span", "gain", `+${gain}`)];
    const panel = element("div", classes({ panel: true, idle: gain === 0 }),
      element("h3", "", element("span", "name", name), ...sum), element("div", "picture", drawn[0]), element("p", "verdict", words));
    panel.dataset.solver = name;
    return panel;
  });
  const lines = solvers.map(([name], solver) => ({ name, values: moments.slice(0, shown + 1).map((other) => other.totals[solver]) }));
  const totals = chart("Work so far, in each solver's colour", lines);
  return element("div", "four", ...panels, totals);
}
