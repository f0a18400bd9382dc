// Turns a recorded search of a tree into one moment for each step. It solves nothing: every step,
// cell, key and mask comes from the events of the real solvers.

import { QUEEN, attackersOf, numberedBoard } from "./board.js";
import { asSentence, classes, counted, element, named } from "./dom.js";

/**
 * @typedef {{ kind: string, row: number, column: number, attacker: number | null, text: string,
 *   totals: Record<string, number>, is_mistake?: boolean, reads?: number[][], emptied?: number }} Step
 * @typedef {Record<number, number>} Unseen Work on skipped squares, by solver.
 * @typedef {{ keys: number[][] | null, masks: number[] | null, stacked_masks?: number[], unseen?: Unseen }} Position
 * @typedef {{ cells: number[][], lookups: number[], tried: boolean, unseen?: Unseen }} Test
 * @typedef {{ variant: string, unit: string, n: number, steps: Step[], technique: string, cut: boolean, all: boolean,
 *   crash?: string, reasoning: { positions: Record<string, Position>, tests: Record<string, Test> } }} Trace
 *
 * @typedef {object} Moment
 * @property {Step} [step] There is none at the start.
 * @property {number[]} queens The column of each row, after the step.
 * @property {string} event The kind of step that the four take here, or "none". It differs from the
 *   step's own kind where the traced solver places an attacked queen.
 * @property {number[]} path The queens that the four have, after the step.
 * @property {number} lastColumn Where the queen of their next row stood last, or −1.
 * @property {Test} [test] How they test the step's square.
 * @property {Unseen} unseen
 * @property {number[]} totals The work of each of the four so far.
 * @property {string} mistake What the traced solver does wrong at this step, or nothing.
 */

/**
 * @param {Trace} trace
 * @param {number[]} queens
 * @returns {Position | undefined}
 */
export const positionOf = (trace, queens) => trace.reasoning.positions[queens.join()];

/** @param {Position | undefined} position */
const masksComputed = (position) => [position?.masks ? 1 : 0, position?.stacked_masks ? 1 : 0];

/** @param {Trace} trace */
const crashOf = ({ crash }) => (crash ? `It crashes here, because ${crash}.` : "");

/**
 * @param {Trace} trace
 * @param {Step} step
 * @param {number[][]} attackers Those of the step's square.
 */
function mistakeIn(trace, step, attackers) {
  // A search that reads no cells may place attacked queens on purpose, as brute force does.
  if (step.kind === "place" && attackers.length && trace.steps.some((other) => other.reads)) {
    return `That is wrong. It reads ${counted(step.reads?.length ?? 0, "cell")}, and misses the queen at ${named(attackers[0])}.`;
  }
  if (step.kind === "backtrack" && step.is_mistake) return "That is wrong. The queen is still on the board.";
  if (step.is_mistake) return "That is wrong.";
  return step === trace.steps.at(-1) ? crashOf(trace) : "";
}

/**
 * @param {Trace} trace
 * @returns {Moment[]} From the empty board to the last step, or to the first mistake.
 */
export function replay(trace) {
  /** @type {Moment} */
  let before = { queens: [], event: "start", path: [], lastColumn: -1, unseen: {}, totals: [0, 0, ...masksComputed(positionOf(trace, []))], mistake: "" };
  if (!trace.steps.length) before.mistake = crashOf(trace);
  const moments = [before];
  for (const step of trace.steps) {
    const above = before.queens.slice(0, step.row);
    const withSquare = [...above, step.column];
    const attackers = attackersOf(above, [step.row, step.column]);
    /** @type {Moment} */
    const moment = { ...before, step, event: step.kind, test: undefined, unseen: {}, mistake: mistakeIn(trace, step, attackers) };
    if (step.kind === "place") moment.queens = withSquare;
    if (step.kind === "backtrack") moment.queens = above;
    if (step.kind === "place" && attackers.length) moment.event = "attacked";
    const isOffPath = before.path.length < (step.kind === "backtrack" ? withSquare : above).length;
    if (isOffPath || (step.kind === "attacked" && !attackers.length)) moment.event = "none";

    let work = [0, 0, 0, 0];
    if (moment.event === "attacked" || moment.event === "place") {
      moment.test = trace.reasoning.tests[withSquare.join()];
      moment.unseen = moment.test?.unseen ?? {};
      work = [moment.test?.cells.length ?? 0, moment.test?.lookups.length ?? 0, ...masksComputed(positionOf(trace, withSquare))];
    }
    if (moment.event === "place") {
      moment.path = withSquare;
      moment.lastColumn = -1;
    }
    if (moment.event === "backtrack") {
      moment.path = above;
      moment.lastColumn = step.column;
      moment.unseen = positionOf(trace, withSquare)?.unseen ?? {};
    }
    moment.totals = before.totals.map((total, solver) => total + work[solver] + (moment.unseen[solver] ?? 0));
    moments.push(moment);
    if (moment.mistake) break;
    before = moment;
  }
  return moments;
}

/**
 * @param {Trace} trace
 * @param {Moment[]} moments
 * @param {number} shown
 * @returns {string[]} The sentence of the step, a detail, and at the last step the ending or the mistake.
 */
export function narrate(trace, moments, shown) {
  const { step, mistake, event } = moments[shown];
  let sentence = `Press Play to watch ${trace.variant} look for a way to place ${counted(trace.n, "queen")}, so that none attacks another.`;
  let detail = "";
  if (step?.kind === "attacked") sentence = `${named([step.row, step.column])} is ${step.text}.`;
  else if (step) sentence = asSentence(step.text);
  if (step?.kind === "solution" && trace.n > 0 && !mistake) detail = "Each number is the column of one row's queen.";
  if (event === "place") detail = "No queen attacks that square.";
  if (step?.kind === "place" && event === "attacked" && !mistake) detail = "That square is attacked, but this solver goes on.";
  if (step?.kind === "backtrack" && step.row + 1 < trace.n && moments[shown - 1].step?.emptied === undefined) {
    detail = `Row ${step.row + 2} has no square left to try.`;
  }
  let ending = trace.all ? "The search ends here." : "It stops at its first solution.";
  if (!trace.steps.some((other) => other.kind === "solution")) ending = "The search ends here, and has found no solution.";
  if (trace.cut) ending = "The recording is cut here, and the search goes on.";
  if (mistake) return [sentence, detail, "", mistake];
  return [sentence, detail, shown === moments.length - 1 ? ending : ""];
}

/**
 * The traced solver's own board.
 * @param {Trace} trace
 * @param {Moment} moment
 */
export function searchBoard(trace, { step, queens, mistake }) {
  const square = step && step.row < trace.n ? [step.row, step.column] : [];
  /** @type {number[] | undefined} */
  let attacker;
  if (step && step.attacker !== null) attacker = [step.attacker, queens[step.attacker]];
  if (mistake && step?.kind === "place") attacker = attackersOf(queens, square)[0];
  const standing = step?.kind === "backtrack" && step.is_mistake ? [...queens, step.column] : queens;
  let joins = attacker ? [[attacker, square]] : [];
  // Only its words say which pair a full board is rejected for.
  if (step?.kind === "rejected") joins = [[...step.text.matchAll(/\((\d+), (\d+)\)/g)].map((found) => [Number(found[1]) - 1, Number(found[2]) - 1])];
  const board = numberedBoard(trace.n, (row, column) => {
    const isAt = (/** @type {number[] | undefined} */ other) => other?.[0] === row && other[1] === column;
    const queen = queens[row] === column;
    const stray = isAt(square) && step?.is_mistake;
    const refused = isAt(square) && step?.kind === "attacked";
    const attacked = row >= standing.length && attackersOf(standing, [row, column]).length;
    const read = mistake && step?.reads?.some(isAt);
    let mark = "";
    if (isAt(square) && step?.kind === "try") mark = "?";
    if (refused) mark = "×";
    if (queen || stray) mark = QUEEN;
    return element("div", classes({ queen, stray, attacked, refused, read, current: isAt(square), attacker: isAt(attacker), emptied: step?.emptied === row }), mark);
  }, joins.filter((pair) => pair.length === 2));
  if (step?.kind === "solution") board.classList.add(step.is_mistake ? "wrong" : "solved");
  return board;
}
