// Replays a recorded search. It solves nothing: every step, cell, key and mask comes from the data.

/**
 * @typedef {{ kind: string, row: number, column: number, attacker: number | null, text: string,
 *   totals: Record<string, number>, is_mistake?: boolean, reads?: number[][] }} Step
 * @typedef {{ keys: number[][] | null, masks: number[] | null }} Position
 * @typedef {{ cells: number[][], lookups: number[], tried: boolean }} Test
 * @typedef {{ n: number, steps: Step[], technique: string, cut: boolean, all: boolean,
 *   reasoning: { positions: Record<string, Position>, tests: Record<string, Test> } }} Trace
 * @typedef {{ parent: number, depth: number, column: number, x: number }} TreeNode
 *
 * A step as the three families see it: the queens above, and the square in question if any.
 * `verdict` is the traced solver's own step that settles that square.
 * @typedef {{ above: number[], column?: number, position?: Position, test?: Test, step?: Step, verdict?: Step }} Moment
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
/** The traced solver reads cells, so the scan's panel shows its own reads, right or wrong. */
const isOwnScan = steps.some((step) => step.reads);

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

/** The squares whose queens a faulty solver has left behind, as indices of cells. */
function strays() {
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

/**
 * @param {number[]} queens
 * @param {Step | undefined} step
 */
function drawBoard(queens, step) {
  const [board, left] = [part(".stage .board"), strays()];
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

// The three families.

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
function scanPanel({ above, column, position, test, verdict }) {
  if (!isOwnScan && !position?.keys) return absence(above);
  const reads = (isOwnScan ? verdict?.reads : test?.cells) ?? [];
  const left = strays();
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
 * @param {Step | undefined} step
 * @param {boolean} isTested
 */
function drawFamilies(above, step, isTested) {
  const { positions, tests } = trace.reasoning;
  const column = isTested ? step?.column : undefined;
  const found = isTested ? tests[[...above, column].join()] : undefined;
  const verdict = isTested ? (step?.kind === "try" ? steps[shown] : step) : undefined;
  const moment = { above, column, position: positions[above.join()], test: found?.tried ? found : undefined, step, verdict };
  for (const [name, panel] of Object.entries({ scan: scanPanel, sets: setsPanel, masks: masksPanel })) {
    const [view, words] = panel(moment);
    part(`[data-family="${name}"] .view`).replaceChildren(view);
    part(`[data-family="${name}"] .verdict`).textContent = words + (name !== "scan" && strays().size ? " They are right, so they know of no queen left behind." : "");
  }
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
  drawFamilies(isTested || !isOnBoard ? columns.slice(0, -1) : columns, step, isTested);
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
