// The pseudo-code that the player lights, as it stands at the top of each solver's source.

import { classes, element } from "./dom.js";

/**
 * @import { Trace } from "./replay.js"
 * @typedef {[line: string, tags: string][]} Listing Each line has the tags of the steps that run it.
 */

/** @type {Listing} */
const SETS = [
  ["place_queen(row):", "start"],
  ["    if row = n: a solution", "solution"],
  ["    for each col:", "try"],
  ["        if col, col − row and col + row are not in their sets:", "attacked place"],
  ["            add the three", "place"],
  ["            place_queen(row + 1)", "place"],
  ["            remove the three", "backtrack"],
];

/** @type {Record<string, Listing>} By technique. */
export const LISTINGS = {
  exhaustive: [
    ["fill(row):", "start"],
    ["    if row = n: a solution, unless two queens attack each other", "solution rejected"],
    ["    else for each column:", "try backtrack"],
    ["        columns[row] = column", "place"],
    ["        fill(row + 1)", "place"],
  ],
  permutations: [
    ["permute(row):", "start"],
    ["    if row = n: a solution, unless two queens share a diagonal", "solution rejected"],
    ["    else for each unused column:", "try backtrack"],
    ["        swap it into columns[row]", "place"],
    ["        permute(row + 1)", "place"],
  ],
  "look-ahead": [
    ["fill_row(the free squares of each row that is left):", "start"],
    ["    if no row is left: a solution", "solution"],
    ["    for each free square of the top one:", "place backtrack"],
    ["        strike out what it attacks in the others", "place"],
    ["        if each of them still has a free square: fill_row(the others)", "place"],
  ],
  scan: [
    ["n_queen(row):", "start"],
    ["    if no queen is left: a solution", "solution"],
    ["    for each column j:", "try"],
    ["        if not is_attack(row, j):", "attacked place"],
    ["            board[row][j] = 1", "place"],
    ["            n_queen(row + 1)", "place"],
    ["            board[row][j] = 0", "backtrack"],
  ],
  sets: SETS,
  "fast-sets": SETS,
  arrays: [
    ["place_queen(row):", "start"],
    ["    if row = n: a solution", "solution"],
    ["    for each col:", "try"],
    ["        if the flags of its column and its two diagonals are clear:", "attacked place"],
    ["            set the three", "place"],
    ["            place_queen(row + 1)", "place"],
    ["            clear the three", "backtrack"],
  ],
  masks: [
    ["fill_row(columns, diagonals, anti_diagonals):", "start"],
    ["    if every column is taken: a solution", "solution"],
    ["    free = not (columns | diagonals | anti_diagonals)", "first-row descend"],
    ["    while free is not 0:", "backtrack"],
    ["        queen = take the lowest bit out of free", "place"],
    ["        fill_row(columns | queen, (diagonals | queen) << 1, (anti_diagonals | queen) >> 1)", "place"],
  ],
  stack: [
    ["row = the first row, with every square free", "start"],
    ["repeat:", "last-row"],
    ["    while row.free is 0: row = pop, or stop if the stack is empty", "ascend"],
    ["    queen = take the lowest bit out of row.free", "place"],
    ["    if that fills every column: a solution", "solution"],
    ["    else: push row, and row = the masks of the next row", "descend"],
  ],
};

/** @type {Listing} */
const GENERAL = [
  ["fill(row):", "start"],
  ["    if the board is full: judge it", "solution rejected"],
  ["    for each column:", "try"],
  ["        unless the square is refused:", "attacked"],
  ["            place a queen", "place"],
  ["            fill(row + 1)", "place"],
  ["            remove the queen", "backtrack"],
];

/** @type {Listing} */
const SCAN_WITH_ITS_TEST = [
  ...LISTINGS.scan,
  ["is_attack(i, j):", ""],
  ["    read the column, for k in 1..i", ""],
  ["    read up and to the left, while k >= 1 and l >= 1", ""],
  ["    read up and to the right, while k >= 1 and l <= N", ""],
];

/** @type {Record<string, string[] | undefined>} What is right, and what each faulty variant has instead. */
export const SLIPS = {
  "faulty-column": ["for k in 1..i", "for k in 1..j"],
  "faulty-diagonal": ["l <= N", "l >= 1"],
  "faulty-undo": ["board[row][j] = 0", "board[row][j] = 1"],
};

/**
 * @param {string} kind
 * @param {number} row
 * @param {number} n
 */
export function tagsOf(kind, row, n) {
  const isLastRow = row === n - 1;
  if (kind === "start" && n > 0) return [kind, "first-row"];
  if (kind === "place" && !isLastRow) return [kind, "descend"];
  if (kind === "backtrack") return [kind, isLastRow ? "last-row" : "ascend"];
  return [kind];
}

/**
 * @param {string} heading
 * @param {Listing} lines
 * @param {string[]} tags
 */
export function listing(heading, lines, tags) {
  return element("div", "listing", element("h3", "", heading), ...lines.map(([text, own]) => {
    const lit = own.split(" ").some((tag) => tags.includes(tag));
    const line = element("div", classes({ line: true, lit, slip: own.includes("mistake") }), text.trimStart());
    line.style.setProperty("--indent", `${text.search(/\S/) / 2}ch`);
    return line;
  }));
}

/**
 * The code of the traced solver. For somebody's own, that is only the method that it seems to follow.
 * @param {Trace} trace
 * @param {string[]} tags
 */
export function ownListing({ variant, technique }, tags) {
  const slip = SLIPS[variant];
  if (slip) {
    const [right, wrong] = slip;
    /** @type {Listing} */
    const lines = SCAN_WITH_ITS_TEST.map(([text, own]) => (text.includes(right) ? [`${text.replace(right, wrong)}   ← should be ${right}`, `${own} mistake`] : [text, own]));
    return listing(`The code of ${variant}`, lines, tags);
  }
  const lines = LISTINGS[technique];
  return lines ? listing(`The code of ${variant}`, lines, tags) : listing("Backtracking in general", GENERAL, tags);
}
