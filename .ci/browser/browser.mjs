// Opens pages in Chromium. NQUEENS is the binary, and REPORT a report.html.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const { NQUEENS = "", REPORT = "" } = process.env;
const { PATH = "" } = process.env;
export const scratch = mkdtempSync(join(tmpdir(), "nqueens-"));
const executablePath = PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Opens a file offline, and fails if the page throws or asks for anything else.
 * @param {string} file
 * @param {number[]} size
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(file, [width, height], use) {
  const context = await browser.newContext({ offline: true, viewport: { width, height }, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url);
  if (await page.locator(".player").count()) await page.waitForSelector("[data-playing]");
  await use(page);
  assert.deepEqual(faults, []);
  await context.close();
}
