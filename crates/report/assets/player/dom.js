// Small helpers for building the page and its sentences.

export const player = /** @type {HTMLElement} */ (document.querySelector(".player"));

/** @param {string} selector */
export const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const made = element("button", "", label);
  made.addEventListener("click", action);
  return made;
}

/** @param {Record<string, unknown>} flags */
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A square as the sentences name it. In the code, rows and columns count from 0.
 * @param {number[]} square
 */
export const named = ([row, column]) => `(${row + 1}, ${column + 1})`;

/** @param {string} text A line of the printed trace. */
export const asSentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
