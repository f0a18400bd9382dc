// Loaded before a program. It writes how often each line of one file ran to `counts.info`, in LCOV's format.
// The variable NQUEENS_COUNTED names that file.
"use strict";

const { readFileSync, realpathSync, writeFileSync } = require("node:fs");
const { Session } = require("node:inspector");
const { resolve } = require("node:path");
const { fileURLToPath } = require("node:url");

const file = realpathSync(process.env.NQUEENS_COUNTED ?? "");
const report = resolve("counts.info");

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end The latest that it can be.
 */
function endOfStatement(text, start, end) {
  let depth = 0;
  for (const found of text.slice(start, end).matchAll(/\/\/.*|"[^"\n]*"|'[^'\n]*'|([{(])|([})])|;/g)) {
    depth += Number(Boolean(found[1])) - Number(Boolean(found[2]));
    const after = start + found.index + 1;
    if (depth === 0 && "};".includes(found[0]) && !/^\s*else\b/.test(text.slice(after))) return after;
  }
  return end;
}

/**
 * V8 counts ranges of characters, and lists a range before those inside it. A line gets the count of its
 * busiest character.
 * @param {import("node:inspector").Profiler.FunctionCoverage[]} functions
 */
function lcov(functions) {
  const text = readFileSync(file, "utf8");
  const counts = new Float64Array(text.length);
  const records = [];
  // If a closure keeps a loop's variable, V8 runs the loop's count on into the code after it. That code
  // cannot run more often than the loop starts.
  /** @type {Map<number, number>} */
  const afterLoops = new Map();
  for (const { functionName, ranges } of functions) {
    for (const [index, { count, startOffset, endOffset }] of ranges.entries()) {
      const before = counts[startOffset - 1];
      counts.fill(Math.min(count, afterLoops.get(startOffset) ?? count), startOffset, endOffset);
      if (index > 0 && count > before && /\)\s*$/.test(text.slice(0, startOffset))) {
        const end = endOfStatement(text, startOffset, endOffset);
        counts.fill(before, end, endOffset);
        afterLoops.set(end, before);
      }
    }
    const { startOffset, count } = ranges[0];
    const line = text.slice(0, startOffset).split(/\r\n?|\n/).length;
    if (functionName) records.push(`FN:${line},${startOffset}`, `FNDA:${count},${startOffset}`);
  }
  let line = 1;
  let most = 0;
  for (const found of `${text}\n`.matchAll(/(\r\n?|\n)|[^\s}]/g)) {
    if (found[1]) {
      records.push(`DA:${line++},${most}`);
      most = 0;
    } else {
      most = Math.max(most, counts[found.index]);
    }
  }
  return records.join("\n");
}

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
// Taking the counts clears them. Our driver does that before its call, because the file may make calls of its own.
Reflect.set(globalThis, "nqueensClearCounts", () => session.post("Profiler.takePreciseCoverage"));
process.on("exit", () => {
  session.post("Profiler.takePreciseCoverage", (_error, { result }) => {
    const script = result.find(({ url }) => (url.startsWith("file:") ? fileURLToPath(url) : url) === file);
    if (script) writeFileSync(report, lcov(script.functions));
  });
});
