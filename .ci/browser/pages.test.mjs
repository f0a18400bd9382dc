// Drives the report and the player in Chromium. NQUEENS is the binary, and REPORT a report.html.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { NQUEENS = "", REPORT = "", PATH = "" } = process.env;
const scratch = mkdtempSync(join(tmpdir(), "nqueens-"));
const executablePath = PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Opens a file offline, and fails if the page throws or asks for anything else.
 * @param {string} file
 * @param {number} width
 * @param {(page: Page) => Promise<void>} use
 */
async function withPage(file, width, use) {
  const context = await browser.newContext({ offline: true, viewport: { width, height: width > 1900 ? 1080 : 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url);
  await use(page);
  assert.deepEqual(faults, []);
  await context.close();
}

/**
 * Writes a player, and works out from the printed trace what it must show after each step.
 * @param {string} options
 */
function trace(options) {
  const folder = mkdtempSync(join(scratch, "trace-"));
  const text = execFileSync(NQUEENS, ["trace", ...options.split(" "), "--out", folder], { encoding: "utf8" });
  const states = [{ text: "the empty board", queens: /** @type {number[]} */ ([]), tried: 0, placements: 0, solutions: 0 }];
  for (const [, step] of text.matchAll(/^ *\d+ +(.*)$/gm)) {
    const state = { ...states[states.length - 1], text: step };
    if (step.startsWith("try")) state.tried += 1;
    if (step.startsWith("solution")) state.solutions += 1;
    if (step.startsWith("backtrack")) state.queens = state.queens.slice(0, -1);
    if (step.startsWith("place")) {
      state.placements += 1;
      state.queens = [...state.queens, Number(step.match(/(\d+)\)/)?.[1])];
    }
    states.push(state);
  }
  return { file: join(folder, "trace.html"), states };
}

/** @param {Page} page */
const shown = (page) => page.evaluate(() => {
  const cells = [...document.querySelectorAll(".stage .board div")];
  const counter = (/** @type {string} */ name) => Number(document.querySelector(`[data-counter="${name}"]`)?.textContent?.replaceAll(",", "") ?? 0);
  return {
    text: document.querySelector(".status")?.textContent?.replace(/^Step \d+ of \d+: /, ""),
    queens: cells.flatMap((cell, index) => (cell.matches(".queen") ? [(index % Math.sqrt(cells.length)) + 1] : [])),
    tried: counter("squares_tried"),
    placements: counter("placements"),
    solutions: counter("solutions"),
  };
});

for (const options of ["4 --all", "5 --variant bitmask", "3 --variant permutations", "32 --steps 40", "0"]) {
  test(`the player agrees with the printed trace at every step, both ways: ${options}`, async () => {
    const { file, states } = trace(options);
    await withPage(file, 1200, async (page) => {
      for (const [key, order] of /** @type {const} */ ([["ArrowRight", states], ["ArrowLeft", [...states].reverse()]])) {
        for (const state of order) {
          assert.deepEqual(await shown(page), state);
          await page.keyboard.press(key);
        }
      }
    });
  });
}

test("the buttons, the slider and play move through the search", async () => {
  const { file, states } = trace("6 --all");
  const solutions = states.flatMap((state, index) => (state.text.startsWith("solution") ? [index] : []));
  await withPage(file, 1200, async (page) => {
    for (const index of solutions) {
      await page.getByText("Next solution", { exact: true }).click();
      assert.deepEqual(await shown(page), states[index]);
    }
    assert.equal(solutions.length, 4);
    await page.keyboard.press("ArrowLeft");
    await page.getByText("← Back").click();
    assert.deepEqual(await shown(page), states[solutions[3] - 2]);
    await page.locator(".slider").fill("700");
    await page.getByText("Step →").click();
    assert.deepEqual(await shown(page), states[701]);
    assert.equal(await page.locator(".tree g:not(.unseen)").count(), states[701].tried + 1);

    await page.getByText("Restart").click();
    await page.locator(".speed").selectOption("Fast");
    await page.getByText("Play", { exact: true }).click();
    await page.waitForFunction(() => Number(document.querySelector("input")?.value) >= 5);
    await page.keyboard.press(" ");
    const paused = await shown(page);
    await page.waitForTimeout(300);
    assert.deepEqual(await shown(page), paused);
  });
});

test("the three families show how each refuses a square", async () => {
  const { file, states } = trace("4");
  // Queens on (1, 1) and (2, 3); the square (3, 2) is attacked along the / diagonal.
  const step = states.findIndex((state) => state.text === "try (3, 2)") + 1;
  await withPage(file, 1200, async (page) => {
    await page.locator(".slider").fill(String(step));
    const texts = (/** @type {string} */ selector) => page.locator(selector).allTextContents();
    assert.equal((await texts('[data-family="scan"] .board div')).map((text) => text[0] ?? ".").join(""), "♛1..324..?......");
    assert.deepEqual(await texts('[data-family="sets"] td:nth-of-type(1)'), ["{1, 3}", "{0, 1}", "{2, 5}"]);
    assert.deepEqual(await texts('[data-family="sets"] td:nth-of-type(2)'), ["2? No", "2 − 3 = −1? No", "2 + 3 = 5? Yes"]);
    assert.deepEqual(await texts('[data-family="sets"] .hit'), ["5"]);
    assert.deepEqual(await texts('[data-family="masks"] td'), ["1010", "0011", "0100", "0000"]);
    assert.equal(await page.locator(".stage .attacked").count(), 13);
  });
});

/**
 * What the page shows at every step.
 * @param {Page} page
 */
const everyStep = (page) => page.evaluate(() => {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector(".slider"));
  const text = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent).join("|");
  const count = (/** @type {string} */ selector) => document.querySelectorAll(selector).length;
  return Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
    slider.value = String(step);
    slider.dispatchEvent(new Event("input"));
    return {
      status: text(".status"), ending: text(".ending"), lit: text(".lit"), panels: text(".verdict"),
      scan: text('[data-family="scan"] .verdict'), masks: text('[data-family="masks"] .verdict'),
      work: Number(text('[data-counter="work"]').replaceAll(",", "")), strays: count(".stage .stray"),
      green: count(".board.solved, .tree .won"), pruned: count(".tree .pruned"), red: count(".board.wrong"),
      boardTop: document.querySelector(".stage .board")?.getBoundingClientRect().top,
    };
  });
});

const TRACEABLE = ["brute-force", "permutations", "board-scan", "hash-set", "fast-hash", "flag-arrays", "bitmask", "iterative", "faulty-column", "faulty-undo"];

for (const options of [...TRACEABLE.flatMap((name) => [`0 --variant ${name}`, `4 --variant ${name}`]), "0 --variant faulty-diagonal", "2 --variant faulty-diagonal", "4 --steps 3 --variant faulty-diagonal"]) {
  test(`on a phone the board stays put, and every step says only true things: ${options}`, () => withPage(trace(options).file, 360, async (page) => {
    const steps = await everyStep(page);
    steps.forEach(({ status, lit, panels, scan, masks, work, strays, green, red, pruned, boardTop }, index) => {
      const [before, after] = [steps[index - 1], steps[index + 1]];
      assert.ok(lit && !/undefined|NaN|beyond what/.test(panels), status);
      assert.equal(boardTop, steps[0].boardTop);
      assert.equal(masks.includes("Every column"), /: solution/.test(status) && !options.startsWith("0"), status);
      assert.equal(green > 0, /: solution/.test(status), status);
      assert.equal(red > 0, status.includes("WRONG"), status);
      if (/brute|permutations/.test(options)) assert.equal(pruned, 0);
      if (/NOT removed/.test(status)) assert.equal(strays, before.strays + 1);
      if (/scan|faulty/.test(options) && /: (attacked|place)/.test(status)) {
        assert.equal(parseInt(scan) || 0, work - before.work, status);
        assert.equal(scan.endsWith("attacked."), status.includes("attacked"), status);
      }
      if (/bitmask|iterative/.test(options) && after) {
        assert.equal(/must backtrack|backtracks again/.test(masks), after.status.includes("backtrack"), status);
      }
    });
    assert.equal(steps.some((step) => step.scan.includes("misses an attack")), options === "4 --variant faulty-column");
    assert.equal(steps.some((step) => step.strays > 0), options === "4 --variant faulty-undo");
  }));
}

test("the page says when there is no solution, and when it is cut", async () => {
  for (const [options, title, ending] of /** @type {const} */ ([["3", /finds no solution/, /no solution/], ["10", /the start/, /cut here/]])) {
    await withPage(trace(options).file, 1200, async (page) => {
      await page.keyboard.press("End");
      assert.match(await page.title(), title);
      assert.match(await page.locator(".ending").innerText(), ending);
    });
  }
});

test("the keys still work after a speed is chosen, and the player fills a projector", () => withPage(trace("5").file, 1920, async (page) => {
  await page.locator(".speed").focus();
  await page.keyboard.press("s");
  assert.equal(await page.locator(".speed").inputValue(), "500");
  assert.match((await shown(page)).text ?? "", /^solution/);
  await page.locator(".speed").selectOption("Slow");
  for (const label of ["Pause", "Play"]) {
    await page.keyboard.press(" ");
    assert.equal(await page.locator('[data-action="play"]').innerText(), label);
  }
  const height = await page.evaluate(() => document.body.getBoundingClientRect().height);
  assert.ok(height > 950 && height <= 1080, `${height} px`);
  assert.ok(((await page.locator(".stage .board").boundingBox())?.width ?? 0) >= 400);
}));

test("on a phone, charts are whole, the first column stays, and buttons suit a finger", () => withPage(REPORT, 360, async (page) => {
  for (const [selector, isFine] of /** @type {[string, (box: DOMRect) => boolean][]} */ ([
    ["figure svg:visible", (box) => box.right <= 360],
    ["button:visible", (box) => box.height >= 44],
    [".table:visible tr > :first-child", (box) => box.left >= 0],
  ])) {
    await page.evaluate(() => document.querySelectorAll(".scroll").forEach((view) => (view.scrollLeft = 999)));
    const boxes = await page.locator(selector).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length > 10 && boxes.every(isFine), selector);
  }
  assert.equal(await page.locator('figure:not(.narrow) [data-picture="scroll"]:visible').count(), 0);
}));

test("each table's files are what its buttons copy", () => withPage(REPORT, 1200, async (page) => {
  const folder = join(dirname(REPORT), "tables");
  // These two are for scripts, and are on no page.
  const names = readdirSync(folder).filter((name) => !["ratios.csv", "crossover.csv"].includes(name));
  const files = names.map((name) => readFileSync(join(folder, name), "utf8"));
  const copies = await page.locator("[data-copy]").evaluateAll((buttons) => buttons.map((button) => button.dataset.copy));
  assert.deepEqual(copies.sort(), files.sort());
}));

test("both pages fit a phone's width", async () => {
  for (const file of [REPORT, trace("12 --steps 300").file]) {
    await withPage(file, 360, async (page) => {
      await page.locator(".player").press("End");
      await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    });
  }
});

test("every chart saves as PNG and as SVG", () => withPage(REPORT, 1200, async (page) => {
  const buttons = await page.locator("[data-save]").all();
  assert.ok(buttons.length >= 32);
  const physicalSize = readFileSync(join(dirname(REPORT), "charts", "time-main.png")).subarray(33, 54);
  for (const button of buttons) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const bytes = readFileSync(await download.path());
    const isHalf = (await button.getAttribute("data-picture")) === "phone";
    if (download.suggestedFilename().endsWith(".png")) {
      assert.deepEqual(bytes.subarray(33, 54), physicalSize);
      assert.equal(bytes.readUInt32BE(16) / bytes.readUInt32BE(41) === 0.08, isHalf);
    } else {
      assert.equal(/^<svg[^>]* width="8.000cm"/.test(bytes.toString()), isHalf);
    }
    assert.ok(bytes.length > 2000);
    // Chromium drops downloads that come more than ten a second.
    await page.waitForTimeout(150);
  }
}));

test("a table copies as Markdown, CSV and LaTeX", () => withPage(REPORT, 1200, async (page) => {
  await page.locator("summary", { hasText: "The shrinking search space" }).click();
  const table = page.locator(".table", { hasText: "The shrinking search space" });
  for (const [format, ...rows] of [["Markdown", "| n! | 24 | 40,320 |"], ["CSV", ",n!,24,40320"], ["LaTeX", "& n! & 24", "And one in each column & 40,320"]]) {
    await table.getByRole("button", { name: format }).click();
    await table.getByText("Copied").last().waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(rows.every((row) => copied.includes(row)), format);
  }
}));

for (const options of [
  "reports/sample", "reports/sample --size half", "reports/sample-large", "xtask/tests/runs/format-1",
  ...["default", "large", "programs", "interrupted"].map((run) => `xtask/tests/runs/3b57326/${run}`),
]) {
  test(`the brief prints on three pages of A4: ${options}`, () => {
    const folder = mkdtempSync(join(scratch, "brief-"));
    execFileSync(NQUEENS, ["report", ...options.split(" "), "--brief", "--out", folder], { cwd: new URL("../..", import.meta.url), stdio: "pipe" });
    return withPage(join(folder, "report.html"), 718, async (page) => {
      const pdf = await page.pdf({ preferCSSPageSize: true });
      const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
      assert.ok(pages >= 2 && pages <= 3, `${pages} pages`);
    });
  });
}

test("in print, every table is unfolded and fits the page", () => withPage(REPORT, 718, async (page) => {
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator("details:not([open]), button:visible").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 718);
}));
