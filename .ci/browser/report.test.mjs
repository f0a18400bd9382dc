// Drives the report in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { NQUEENS, REPORT, scratch, withPage } from "./browser.mjs";

test("on a phone, charts are whole, the first column stays, and buttons suit a finger", () => withPage(REPORT, [360, 800], async (page) => {
  for (const [selector, isFine] of /** @type {[string, (box: DOMRect) => boolean][]} */ ([
    ["figure svg:visible", (box) => box.right <= 360],
    ["button:visible", (box) => box.height >= 44],
    [".table:visible tr > :first-child", (box) => box.left >= 0],
  ])) {
    await page.evaluate(() => document.querySelectorAll(".scroll").forEach((view) => (view.scrollLeft = 999)));
    const boxes = await page.locator(selector).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length >= 9 && boxes.every(isFine), selector);
  }
  assert.equal(await page.locator('figure:not(.narrow) [data-picture="scroll"]:visible').count(), 0);
}));

test("each table's files are what its buttons copy", () => withPage(REPORT, [1200, 800], async (page) => {
  const folder = join(dirname(REPORT), "tables");
  // These two are for scripts, and are on no page.
  const names = readdirSync(folder).filter((name) => !["ratios.csv", "crossover.csv"].includes(name));
  const files = names.map((name) => readFileSync(join(folder, name), "utf8"));
  const copies = await page.locator("[data-copy]").evaluateAll((buttons) => buttons.map((button) => button.dataset.copy));
  assert.deepEqual(copies.sort(), files.sort());
}));

test("the report fits a phone's width", () => withPage(REPORT, [360, 800], async (page) => {
  await page.locator(".player").press("End");
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}));

test("every chart saves as PNG and as SVG", () => withPage(REPORT, [1200, 800], async (page) => {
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

test("a table copies as Markdown, CSV and LaTeX", () => withPage(REPORT, [1200, 800], async (page) => {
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
  "reports/sample", "reports/sample --size half", "reports/sample-large",
  ...["bf0fd73", "3b57326", "2d56b91"].map((release) => `xtask/tests/runs/${release}`),
]) {
  test(`the brief prints on three pages of A4: ${options}`, () => {
    const folder = mkdtempSync(join(scratch, "brief-"));
    execFileSync(NQUEENS, ["report", ...options.split(" "), "--brief", "--out", folder], { cwd: new URL("../..", import.meta.url), stdio: "pipe" });
    return withPage(join(folder, "report.html"), [718, 800], async (page) => {
      const pdf = await page.pdf({ preferCSSPageSize: true });
      const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
      assert.ok(pages >= 2 && pages <= 3, `${pages} pages`);
    });
  });
}

test("in print, every table is unfolded and fits the page", () => withPage(REPORT, [718, 800], async (page) => {
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator("details:not([open]), button:visible").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 718);
}));
