// Replays a recorded search. It solves nothing: every step, cell, key and mask comes from the data.

/**
 * @typedef {{ kind: string, row: number, column: number, attacker: number | null, text: string,
 *   totals: Record<string, number> }} Step
 * @typedef {{ keys: number[][] | null, masks: number[] | null }} Position
 * @typedef {{ cells: number[][], lookups: number[], tried: boolean }} Test
 * @typedef {{ n: number, steps: Step[],
 *   reasoning: { positions: Record<string, Position>, tests: Record<string, Test> } }} Trace
 * @typedef {{ parent: number, depth: number, column: number, x: number }} TreeNode
 *
 * A step as the three families see it: the queens above, and the square in question if any.
 * @typedef {{ above: number[], column?: number, position?: Position, test?: Test, isSafe: boolean }} Moment
 * @typedef {[view: Node | string, verdict: string]} Panel
 */

const player = /** @type {HTMLElement} */ (document.querySelector(".player"));

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));

/** @type {{ trace: Trace, nodes: TreeNode[], nodeOfStep: number[], width: number }} */
const { trace, nodes, nodeOfStep, width } = JSON.parse(part("script").textContent ?? "");
const { n, steps } = trace;
const slider = /** @type {HTMLInputElement} */ (part(".slider"));
const speed = /** @type {HTMLSelectElement} */ (part(".speed"));
const QUEEN = "♛\ufe0e";
const NEVER_HERE = "This solver never reaches this position.";

/** Steps shown so far. */
let shown = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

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

/**
 * The nodes from the first row down to `index`.
 * @param {number} index
 * @returns {number[]}
 */
const pathTo = (index) => (index === 0 ? [] : [...pathTo(nodes[index].parent), index]);

// The board.

/** @param {(row: number, column: number) => HTMLElement} cell */
const cells = (cell) => Array.from({ length: n * n }, (_, index) => cell(Math.floor(index / n), index % n));

/**
 * @param {number[]} queens
 * @param {Step | undefined} step
 */
function drawBoard(queens, step) {
  const board = part(".stage .board");
  board.classList.toggle("solved", step?.kind === "solution");
  board.replaceChildren(...cells((row, column) => {
    const queen = queens[row] === column;
    const attacked = !queen && queens.some((c, r) => r === row || c === column || Math.abs(c - column) === Math.abs(r - row));
    const current = step?.row === row && step.column === column;
    const refused = current && step.kind === "attacked";
    const mark = queen ? QUEEN : refused ? "×" : current && step.kind === "try" ? "?" : "";
    return element("div", classes({ queen, attacked, current, refused, attacker: queen && step?.attacker === row }), mark);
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
    <text class="cross" x="${x}" y="${y + 24}">×</text></g>`;
}).join("")}</svg>`;
const groups = [...part(".tree").querySelectorAll("g")];
let zoom = Math.min(1, Math.max(0.8, (part(".tree").clientWidth - 2) / treeSize[0]));

/**
 * @param {number} current
 * @param {number[]} path
 */
function drawTree(current, path) {
  const fates = nodes.map((_, index) => (index === 0 ? /** @type {string} */ ("placed") : "unseen"));
  const won = new Set();
  steps.slice(0, shown).forEach(({ kind }, index) => {
    const node = nodeOfStep[index];
    if (kind === "try") fates[node] = "open";
    if (kind === "place") fates[node] = "placed";
    if (kind === "attacked" || kind === "rejected") fates[node] = "pruned";
    if (kind === "solution") [0, ...pathTo(node)].forEach((index) => won.add(index));
  });
  groups.forEach((group, index) => {
    const flags = { [fates[index]]: true, path: path.includes(index), won: won.has(index), current: index === current };
    if (group.getAttribute("class") !== classes(flags)) group.setAttribute("class", classes(flags));
  });

  const view = part(".tree");
  part(".tree svg").style.width = `${treeSize[0] * zoom}px`;
  const [x, y] = placeOf(nodes[current]).map((coordinate) => coordinate * zoom);
  if (x < view.scrollLeft + 40 || x > view.scrollLeft + view.clientWidth - 40) view.scrollLeft = x - view.clientWidth / 2;
  if (y < view.scrollTop + 20 || y > view.scrollTop + view.clientHeight - 30) view.scrollTop = y - view.clientHeight / 2;
}

// The three families.

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {[string, ...(Node | string)[][]][]} rows */
const table = (rows) => element("table", "", ...rows.map(([name, ...data]) =>
  element("tr", "", element("th", "", name), ...data.map((content) => element("td", "", ...content)))));

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function scanPanel({ above, column, position, test, isSafe }) {
  if (!position?.keys) return ["", NEVER_HERE];
  const reads = test?.cells ?? [];
  const board = element("div", "board", ...cells((r, c) => {
    const order = reads.findIndex((cell) => cell[0] === r && cell[1] === c) + 1;
    const [queen, current] = [above[r] === c, r === above.length && c === column];
    const mark = order ? String(order) : queen ? QUEEN : current ? "?" : "";
    return element("div", classes({ read: order > 0, attacker: queen && order > 0, current }), mark);
  }));
  if (!test) return [board, "It keeps only the board."];
  if (reads.length === 0) return [board, "No row lies above, so nothing is read: safe."];
  return [board, `${counted(reads.length, "cell")} read, in this order. ${isSafe ? "No queen: safe." : "The last holds a queen: attacked."}`];
}

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function setsPanel({ position, test, isSafe }) {
  const keys = position?.keys;
  if (!keys) return ["", NEVER_HERE];
  const lookups = test?.lookups ?? [];
  const view = table(["col", "col − row", "col + row"].map((name, set) => {
    const held = keys.map((queen) => queen[set]).sort((a, b) => a - b);
    const members = held.flatMap((key, index) => [index ? ", " : "", element("span", classes({ key: true, hit: key === lookups[set] }), String(key))]);
    const answer = set < lookups.length ? `${held.includes(lookups[set]) ? "has" : "no"}\u00a0${lookups[set]}` : "";
    return [name, ["{", ...members, "}"], [answer]];
  }));
  if (!test) return [view, "They hold three keys for each queen."];
  return [view, `${counted(lookups.length, "lookup")}. ${isSafe ? "No key is there: safe." : "The last key is there: attacked."}`];
}

/**
 * @param {Moment} moment
 * @returns {Panel}
 */
function masksPanel({ above, column, position }) {
  const masks = position?.masks;
  if (!masks) return ["", above.length === n ? "Every column is taken, so no mask is computed." : NEVER_HERE];
  const free = ~(masks[0] | masks[1] | masks[2]);
  const view = table(["columns", "\\ diagonals", "/ diagonals", "free"].map((name, index) => {
    const bits = Array.from({ length: n }, (_, bit) => {
      const value = ((masks[index] ?? free) >>> bit) & 1;
      const asked = bit === column;
      return element("span", classes({ bit: true, asked, hit: asked && index < 3 && value === 1 }), String(value));
    });
    return [name, bits];
  }));
  const row = `Computed once for all of row ${above.length + 1}, with bit 0 on the left.`;
  if (column === undefined) return [view, row];
  return [view, `${row} ${(free >>> column) & 1 ? "This bit is free." : "This bit is not free, so the square is never tried."}`];
}

/**
 * @param {number[]} above
 * @param {number | undefined} column
 */
function drawFamilies(above, column) {
  const { positions, tests } = trace.reasoning;
  const found = column === undefined ? undefined : tests[[...above, column].join()];
  const test = found?.tried ? found : undefined;
  const isSafe = !test?.cells.some(([row, column]) => above[row] === column);
  const moment = { above, column, position: positions[above.join()], test, isSafe };
  for (const [name, panel] of Object.entries({ scan: scanPanel, sets: setsPanel, masks: masksPanel })) {
    const [view, verdict] = panel(moment);
    part(`[data-family="${name}"] .view`).replaceChildren(view);
    part(`[data-family="${name}"] .verdict`).textContent = verdict;
  }
}

// The controls.

const nextSolution = () => steps.findIndex((step, index) => index >= shown && step.kind === "solution") + 1;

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
  drawFamilies(isTested || !isOnBoard ? columns.slice(0, -1) : columns, isTested ? step?.column : undefined);
  part(".status").textContent = `Step ${shown} of ${steps.length}: ${step?.text ?? "the empty board"}`;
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
// Inside a report, the keys scroll the page unless the player has the focus.
(document.body.classList.contains("trace") ? document.body : player).addEventListener("keydown", (event) => {
  const action = actions[keys[event.key]];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target === speed) return;
  event.preventDefault();
  action();
});

player.style.setProperty("--n", String(Math.max(n, 1)));
show(0);
