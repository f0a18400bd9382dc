// Calls a bare function, and prints its time and its answer.
//
// Arguments: the source file, the function's name, n, and perhaps a size to warm up on
// and for how many milliseconds.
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

const warmUntil = Date.now() + Number(warmUpMs);
while (warmUpSize && Date.now() < warmUntil) fresh()(Number(warmUpSize));

const solve = fresh();
process.stdout.write("\nnqueens-call\n");
// The clock's own first call is slow.
process.hrtime.bigint();
const start = process.hrtime.bigint();
const answer = solve(Number(n));
const elapsed = process.hrtime.bigint() - start;
const json = typeof answer === "bigint" ? String(answer) : JSON.stringify(answer ?? null);
process.stdout.write(`\nnqueens-answer ${elapsed} ${json}\n`);
