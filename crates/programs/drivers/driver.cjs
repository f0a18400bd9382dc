// Calls a bare function, and prints its time and its answer.
//
// Arguments: the source file, the function's name, n, and perhaps a size to warm up on
// and for how many milliseconds. With NQUEENS_CALLS in its environment, it also says whether that
// many calls give the same answer.
"use strict";

const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");

const [file, name, n, warmUpSize, warmUpMs = "0"] = process.argv.slice(2);
const lookUp = `
;return typeof Solution === "function" && "${name}" in Solution.prototype
  ? () => Solution.prototype.${name}.bind(new Solution())
  : () => typeof Solution === "function" && Solution.${name}?.bind(Solution) || ${name};`;
const load = compileFunction(readFileSync(file, "utf8") + lookUp, ["require", "module", "exports"], { filename: file });
/** @type {() => (n: number) => unknown} Gives the function, on a fresh object if it is a method. */
const fresh = load(require, { exports: {} }, {});

/** A slower call is not repeated, and repeats that take longer are given up. */
const QUICK_CALL_NS = 100_000_000n;
const REPEATS_MS = 500;

/** @param {unknown} answer */
const json = (answer) => (typeof answer === "bigint" ? String(answer) : JSON.stringify(answer ?? null));

/**
 * Gives "same", "varies" or, if there was no time for every call, "unfinished".
 * @param {string} first
 */
async function repeat(first) {
  const end = Date.now() + REPEATS_MS;
  for (let call = 1; call < Number(process.env.NQUEENS_CALLS); call++) {
    if (Date.now() > end) return "unfinished";
    if (json(await fresh()(Number(n))) !== first) return "varies";
  }
  return "same";
}

async function main() {
  const write = process.stdout.write.bind(process.stdout);
  const warmUntil = Date.now() + Number(warmUpMs);
  while (warmUpSize && Date.now() < warmUntil) await fresh()(Number(warmUpSize));

  const solve = fresh();
  write("\nnqueens-call\n");
  // The clock's own first call is slow.
  process.hrtime.bigint();
  const start = process.hrtime.bigint();
  let answer = solve(Number(n));
  if (answer instanceof Promise) answer = await answer;
  const elapsed = process.hrtime.bigint() - start;
  const first = json(answer);
  write(`\nnqueens-answer ${elapsed} ${first}\n`);
  if (process.env.NQUEENS_CALLS && elapsed < QUICK_CALL_NS) {
    process.stdout.write = () => true;
    write(`nqueens-calls ${await repeat(first).catch(() => "varies")}\n`);
  }
}

main();
