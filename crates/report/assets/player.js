// Replays a recorded search. It solves nothing: every step, cell, key and mask comes from the data.

import { drawFamilies } from "./panels.js";
import { QUEEN, cells, classes, element, isAttacked, n, nodeOfStep, nodes, part, player, steps, strays, trace, width } from "./replay.js";

/** @import { Step, TreeNode } from "./replay.js" */

const slider = /** @type {HTMLInputElement} */ (part(".slider"));
const speed = /** @type {HTMLSelectElement} */ (part(".speed"));

/** Steps shown so far. */
let shown = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * The nodes from the first row down to `index`.
 * @param {number} index
 * @returns {number[]}
 */
const pathTo = (index) => (index === 0 ? [] : [...pathTo(nodes[index].parent), index]);

// The board.

/**
 * @param {number[]} queens
 * @param {Step | undefined} step
 */
function drawBoard(queens, step) {
  const [board, left] = [part(".stage .board"), strays(shown)];
  board.className = classes({ board: true, solved: step?.kind === "solution" && !step.is_mistake, wrong: step?.kind === "solution" && step.is_mistake });
  const culprit = step?.kind === "attacked" && step.attacker === null ? step.reads?.at(-1) : undefined;
  board.replaceChildren(...cells((row, column) => {
    const [queen, stray] = [queens[row] === column, left.has(row * n + column)];
    const isBelowAStray = [...left].some((cell) => {
      const [down, across] = [row - Math.floor(cell / n), Math.abs(column - (cell % n))];
      return down > 0 && (across === 0 || across === down);
    });
    const attacked = !queen && !stray && (isBelowAStray || isAttacked(queens, row, column));
    const current = step?.row === row && step.column === column;
    const refused = current && step.kind === "attacked";
    const attacker = queen ? step?.attacker === row : stray && culprit?.join() === `${row},${column}`;
    const mark = queen || stray ? QUEEN : refused ? "×" : current && step.kind === "try" ? "?" : "";
    return element("div", classes({ queen, stray, attacked, current, refused, attacker }), mark);
  }));
}

// The tree.

const SLOT = n < 10 ? 36 : 50;
const LEVEL = 62;
const treeSize = [width * SLOT + 20, (Math.max(...nodes.map((node) => node.depth)) + 1) * LEVEL];
/** @param {TreeNode} node */
const placeOf = (node) => [10 + node.x * SLOT, 20 + node.depth * LEVEL];

part(".tree").innerHTML = `<svg viewBox="0 0 ${treeSize.join(" ")}">${nodes.map((node, index) => {
  const [[x, y], [parentX, parentY]] = [placeOf(node), placeOf(nodes[node.parent])];
  const edge = index ? `<line x1="${parentX}" y1="${parentY + 11}" x2="${x}" y2="${y - 11}"/>` : "";
  return `<g>${edge}<rect x="${x - SLOT / 2 + 2}" y="${y - 11}" width="${SLOT - 4}" height="22" rx="4"/>
    <text x="${x}" y="${y + 4}">${index ? `(${node.depth},${node.column + 1})` : "start"}</text>
    <text class="cross" x="${x}" y="${y + 24}">×</text><circle cx="${x}" cy="${y + 19}" r="3.5"/></g>`;
}).join("")}</svg>`;
const groups = [...part(".tree").querySelectorAll("g")];
/** The user's own factor, on top of the one that suits the panel. */
let zoom = 1;

/**
 * @param {number} current
 * @param {number[]} path
 */
function drawTree(current, path) {
  const fates = nodes.map((_, index) => (index === 0 ? /** @type {string} */ ("placed") : "unseen"));
  const won = new Set();
  steps.slice(0, shown).forEach(({ kind, is_mistake }, index) => {
    const node = nodeOfStep[index];
    if (kind === "try") fates[node] = "open";
    if (kind === "place") fates[node] = "placed";
    if (kind === "attacked") fates[node] = "pruned";
    if (kind === "rejected") fates[node] = "placed rejected";
    if (kind === "solution" && is_mistake) fates[node] = "placed wrong";
    if (kind === "solution" && !is_mistake) [0, ...pathTo(node)].forEach((index) => won.add(index));
  });
  groups.forEach((group, index) => {
    const flags = { [fates[index]]: true, path: path.includes(index), won: won.has(index), current: index === current };
    if (group.getAttribute("class") !== classes(flags)) group.setAttribute("class", classes(flags));
  });

  const view = part(".tree");
  const textSize = parseFloat(getComputedStyle(view).fontSize) / 16;
  const fitting = Math.min((view.clientWidth - 2) / treeSize[0], (view.clientHeight - 2) / treeSize[1]);
  const scale = zoom * Math.min(2 * textSize, Math.max(0.8 * textSize, fitting));
  part(".tree svg").style.width = `${treeSize[0] * scale}px`;
  const [x, y] = placeOf(nodes[current]).map((coordinate) => coordinate * scale);
  if (x < view.scrollLeft + 40 || x > view.scrollLeft + view.clientWidth - 40) view.scrollLeft = x - view.clientWidth / 2;
  if (y < view.scrollTop + 20 || y > view.scrollTop + view.clientHeight - 30) view.scrollTop = y - view.clientHeight / 2;
}

// The pseudo-code.

/** @param {Step | undefined} step */
function drawListing(step) {
  const kinds = [step?.kind ?? "start", step?.kind === "place" && step.row + 1 < n ? "descend" : ""];
  for (const line of /** @type {NodeListOf<HTMLElement>} */ (player.querySelectorAll(".line"))) {
    line.classList.toggle("lit", kinds.some((kind) => kind && line.dataset.kinds?.split(" ").includes(kind)));
  }
  const rows = Array.from({ length: Math.min(n, (step?.row ?? 0) + 1) }, (_, row) => row + 1);
  const open = rows.length > 6 ? `1 › … › ${rows.length}` : rows.join(" › ");
  part(".calls").textContent = n === 0 ? "" : `Rows under way: ${open}`;
}

// The controls.

const nextSolution = () => steps.findIndex((step, index) => index >= shown && step.kind === "solution") + 1;

function ending() {
  if (trace.cut) return "The trace is cut here, and the search goes on.";
  if (!steps.some((step) => step.kind === "solution")) return "The search ends here, and has found no solution.";
  return trace.all ? "The search ends here." : "It stops at its first answer.";
}

/** @param {number} count */
function show(count) {
  shown = Math.max(0, Math.min(count, steps.length));
  const step = shown ? steps[shown - 1] : undefined;
  const current = shown ? nodeOfStep[shown - 1] : 0;
  const kind = step?.kind ?? "";
  const path = pathTo(current);
  const columns = path.map((index) => nodes[index].column);
  const isOnBoard = !["try", "attacked", "backtrack"].includes(kind);
  const isTested = ["try", "attacked", "place"].includes(kind);

  drawBoard(isOnBoard ? columns : columns.slice(0, -1), step);
  drawTree(current, isOnBoard ? path : path.slice(0, -1));
  drawFamilies(isTested || !isOnBoard ? columns.slice(0, -1) : columns, shown, isTested);
  drawListing(step);
  part(".status").textContent = `Step ${shown} of ${steps.length}: ${step?.text ?? "the empty board"}`;
  part(".ending").textContent = shown === steps.length ? ending() : "";
  for (const counter of player.querySelectorAll("dd")) {
    counter.textContent = (step?.totals[counter.dataset.counter ?? ""] ?? 0).toLocaleString("en");
  }
  slider.value = String(shown);
  part('[data-action="solution"]').toggleAttribute("disabled", nextSolution() === 0);
  // A button that has just been disabled swallows keys, so hand the focus back.
  if (document.activeElement?.matches("button:disabled")) player.focus({ preventScroll: true });
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  part('[data-action="play"]').textContent = "Play";
}

function play() {
  show(shown === steps.length ? 0 : shown + 1);
  part('[data-action="play"]').textContent = "Pause";
  timer = setTimeout(play, Number(speed.value));
  if (shown === steps.length) pause();
}

/** @param {number} count */
function jump(count) {
  pause();
  show(count);
}

/** @param {number} factor */
function zoomBy(factor) {
  zoom = Math.min(3, Math.max(0.05, zoom * factor));
  show(shown);
}

/** @type {Record<string, () => void>} */
const actions = {
  start: () => jump(0),
  back: () => jump(shown - 1),
  play: () => (timer === undefined ? play() : pause()),
  forward: () => jump(shown + 1),
  solution: () => jump(nextSolution() || shown),
  end: () => jump(steps.length),
  zoomIn: () => zoomBy(1.4),
  zoomOut: () => zoomBy(1 / 1.4),
};
/** @type {Record<string, string>} */
const keys = {
  Home: "start", ArrowLeft: "back", " ": "play", ArrowRight: "forward", s: "solution", S: "solution",
  End: "end", "+": "zoomIn", "=": "zoomIn", "-": "zoomOut",
};

for (const button of player.querySelectorAll("button")) {
  button.addEventListener("click", actions[button.dataset.action ?? ""]);
}
slider.addEventListener("input", () => jump(Number(slider.value)));
// Some browsers give a list's keys to the list, whatever the page asks.
speed.addEventListener("change", () => player.focus({ preventScroll: true }));
addEventListener("resize", () => show(shown));
// Inside a report, the keys scroll the page unless the player has the focus.
(document.body.classList.contains("trace") ? document.body : player).addEventListener("keydown", (event) => {
  const action = actions[keys[event.key]];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

const family = { sets: "sets", arrays: "sets", masks: "masks", stack: "masks" }[trace.technique] ?? "scan";
part(`[data-family="${family}"]`).classList.add("nearest");
player.style.setProperty("--n", String(Math.max(n, 1)));
show(0);
