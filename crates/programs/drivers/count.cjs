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
 * V8 counts ranges of characters, and lists a range before those inside it. A line gets the count of its
 * busiest character.
 * @param {import("node:inspector").Profiler.FunctionCoverage[]} functions
 */
function lcov(functions) {
  const text = readFileSync(file, "utf8");
  const counts = new Float64Array(text.length);
  const records = [];
  for (const { functionName, ranges } of functions) {
    for (const range of ranges) counts.fill(range.count, range.startOffset, range.endOffset);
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
process.on("exit", () => {
  session.post("Profiler.takePreciseCoverage", (_error, { result }) => {
    const script = result.find(({ url }) => (url.startsWith("file:") ? fileURLToPath(url) : url) === file);
    if (script) writeFileSync(report, lcov(script.functions));
  });
});
