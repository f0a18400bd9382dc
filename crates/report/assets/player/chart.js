// A small chart of figures against the steps. Its words are HTML, so they keep the page's size.

import { element, shape } from "./dom.js";

/** More points than this cannot be told apart. */
const MOST_POINTS = 600;
/** The axes grow with the lines, from this many steps on. */
const FEWEST_STEPS = 10;

/**
 * @param {string} title
 * @param {{ name: string, values: number[] }[]} lines Each has a value for every step so far, from 0.
 */
export function chart(title, lines) {
  const shown = lines[0].values.length - 1;
  const last = Math.max(shown, FEWEST_STEPS);
  const top = Math.max(1, ...lines.flatMap((line) => line.values));
  const stride = Math.ceil(last / MOST_POINTS);
  const curves = lines.map(({ name, values }) => {
    const points = [];
    for (let step = 0; step < shown; step += stride) points.push(`${step},${top - values[step]}`);
    points.push(`${shown},${top - values[shown]}`);
    return shape("polyline", { points: points.join(" "), "data-solver": name });
  });
  return element("div", "chart",
    element("h3", "", title),
    element("div", "heights", element("span", "", top.toLocaleString("en")), element("span", "", "0")),
    shape("svg", { viewBox: `0 0 ${last} ${top}`, preserveAspectRatio: "none", role: "img", "aria-label": title }, ...curves),
    element("div", "steps", element("span", "", "step 0"), element("span", "", `step ${last}`)));
}
