// The search tree as it grows, with the traced solver's own code and counters.

import { button, classes, counted, element, player, shape } from "./dom.js";
import { ownListing, tagsOf } from "./listings.js";

/**
 * @import { Moment, Trace } from "./replay.js"
 * @typedef {{ parent: number, depth: number, column: number, x: number }} TreeNode
 * @typedef {{ nodes: TreeNode[], nodeOfStep: number[], width: number }} Layout
 */

const LEVEL = 46;
const LABEL = 12;
/** @type {Record<string, string>} What each kind of step makes of its node. */
const FATES = { try: "open", place: "placed", attacked: "pruned", rejected: "placed rejected" };

/**
 * The tree can have thousands of nodes, so it is built once, and each step only changes classes.
 * @param {Trace} trace
 * @param {Layout} layout
 * @param {Moment[]} moments
 */
export function treeView(trace, { nodes, nodeOfStep, width }, moments) {
  const slot = trace.n < 10 ? 38 : 54;
  const size = [width * slot + 20, (Math.max(...nodes.map((node) => node.depth)) + 1) * LEVEL];
  const placeOf = (/** @type {TreeNode} */ node) => [10 + node.x * slot, 16 + node.depth * LEVEL];
  const groups = nodes.map((node, index) => {
    const [x, y] = placeOf(node);
    const [parentX, parentY] = placeOf(nodes[node.parent]);
    return shape("g", {},
      index ? shape("line", { x1: parentX, y1: parentY + 10, x2: x, y2: y - 10 }) : "",
      shape("rect", { x: x - slot / 2 + 2, y: y - 10, width: slot - 4, height: 20, rx: 4 }),
      shape("text", { x, y: y + 4, "font-size": LABEL }, index ? `(${node.depth},${node.column + 1})` : "start"),
      shape("text", { x, y: y + 23, class: "cross" }, "×"));
  });
  const picture = shape("svg", { viewBox: `0 0 ${size.join(" ")}` }, ...groups);
  const frame = element("div", "tree", picture);
  frame.tabIndex = 0;
  // Only the keyboard gives it the focus, so that the arrows still step after a click on it.
  frame.addEventListener("click", () => player.focus({ preventScroll: true }));
  const counters = element("span", "counters");
  const code = element("div", "");
  /** The size of a label, in ems. */
  let zoom = 0.8;
  let current = 0;

  function follow() {
    picture.style.width = `${(size[0] / LABEL) * zoom}em`;
    const [x, y] = placeOf(nodes[current]).map((length) => (length * picture.clientWidth) / size[0]);
    if (x < frame.scrollLeft + 40 || x > frame.scrollLeft + frame.clientWidth - 40) frame.scrollLeft = x - frame.clientWidth / 2;
    if (y < frame.scrollTop + 20 || y > frame.scrollTop + frame.clientHeight - 40) frame.scrollTop = y - frame.clientHeight / 2;
  }

  /** @param {number} factor */
  function zoomBy(factor) {
    zoom = Math.min(2.5, Math.max(0.04, zoom * factor));
    follow();
  }

  /**
   * @param {number} index
   * @returns {number[]}
   */
  const pathTo = (index) => (index === 0 ? [0] : [...pathTo(nodes[index].parent), index]);

  /** @param {number} shown */
  function draw(shown) {
    const { step, queens, mistake } = moments[shown];
    const fates = nodes.map((_, index) => (index === 0 ? /** @type {string} */ ("placed") : "unseen"));
    const won = new Set();
    trace.steps.slice(0, shown).forEach(({ kind, is_mistake }, index) => {
      const node = nodeOfStep[index];
      fates[node] = FATES[kind] ?? fates[node];
      if (kind === "solution" && !is_mistake) pathTo(node).forEach((ancestor) => won.add(ancestor));
    });
    current = shown ? nodeOfStep[shown - 1] : 0;
    const path = pathTo(current).slice(0, queens.length + 1);
    groups.forEach((group, index) => {
      const names = classes({ [fates[index]]: true, path: path.includes(index), won: won.has(index), current: index === current, wrong: mistake && index === current });
      if (group.getAttribute("class") !== names) group.setAttribute("class", names);
    });
    const { squares_tried = 0, placements = 0, solutions = 0 } = step?.totals ?? {};
    const tried = squares_tried ? `${counted(squares_tried, "square")} tried, ` : "";
    counters.textContent = `${tried}${counted(placements, "placement")}, ${counted(solutions, "solution")}`;
    code.replaceChildren(ownListing(trace, [...tagsOf(step?.kind ?? "start", step?.row ?? 0, trace.n), mistake ? "mistake" : "no mistake"]));
    follow();
  }

  const bar = element("div", "bar", counters, button("Zoom out", () => zoomBy(1 / 1.4)), button("Zoom in", () => zoomBy(1.4)));
  return { root: element("div", "growing", bar, frame, code), draw, zoomBy };
}
