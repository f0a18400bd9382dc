// Calls a bare function, and prints its time and its answer.
//
// Arguments: the source file, sizes such as `4,6`, and perhaps a size to warm up on and for how many
// milliseconds. A line after the source defines nqueensFresh.
"use strict";

const { pathToFileURL } = require("node:url");

const [file, sizes, warmUpSize, warmUpMs = "0"] = process.argv.slice(2);

/** @param {unknown} answer */
const json = (answer) => (typeof answer === "bigint" ? String(answer) : JSON.stringify(answer ?? null));

async function main() {
  const write = process.stdout.write.bind(process.stdout);
  await import(pathToFileURL(file).href);
  /** @type {() => (n: number) => unknown} Gives the function, on a fresh object if it is a method. */
  const fresh = Reflect.get(globalThis, "nqueensFresh");
  Reflect.get(globalThis, "nqueensClearCounts")?.();
  const warmUntil = Date.now() + Number(warmUpMs);
  while (warmUpSize && Date.now() < warmUntil) await fresh()(Number(warmUpSize));

  for (const n of sizes.split(",").map(Number)) {
    const solve = fresh();
    write("\nnqueens-call\n");
    // The clock's own first call is slow.
    process.hrtime.bigint();
    const start = process.hrtime.bigint();
    let answer = solve(n);
    if (answer instanceof Promise) answer = await answer;
    const elapsed = process.hrtime.bigint() - start;
    write(`\nnqueens-answer ${elapsed} ${json(answer)}\n`);
  }
}

main();
