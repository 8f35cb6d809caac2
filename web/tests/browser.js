// Opens the built page in Chromium, and fails a test on any error in its console or any request.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/index.html", import.meta.url).href;
const DESKTOP = fileURLToPath(new URL("../../target/debug/beebtrack", import.meta.url));

const executablePath =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v google-chrome || command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/**
 * Runs the desktop binary and returns its output. `words` goes through a shell, so it must be trusted.
 * @param {string} words
 */
export function desktop(words) {
  return execFileSync("sh", ["-c", `"$0" ${words}`, DESKTOP], { maxBuffer: 1 << 28 });
}

/** @param {string} words */
export function address(words) {
  return `${PAGE}#${encodeURIComponent(words)}`;
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions & { prepare?: () => void }} options
 */
export async function open(test, url, { prepare, ...options } = {}) {
  const context = await browser.newContext({ timezoneId: "UTC", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) && (request.isNavigationRequest() || !request.url().startsWith("file")) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  page.setDefaultTimeout(20_000);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  await page.locator("#screen-text:not(:empty)").waitFor({ state: "attached" });
  return page;
}

/**
 * @param {import("playwright-core").Page | import("playwright-core").FrameLocator} page
 * @param {string} text
 */
export function shows(page, text) {
  return page.locator("#screen-text", { hasText: text }).waitFor({ state: "attached" });
}

/** Runs in the page, and freezes time at `capture`'s start time. Only `passTime(count, ms)` then moves it. */
export function stopTheClock() {
  let now = 0;
  let last = 0;
  const waiting = new Map();
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(time = RealDate.UTC(1989, 6, 14, 19, 30)) {
      super(time);
    }
  };
  performance.now = () => now;
  window.requestAnimationFrame = window.setTimeout = (callback) => {
    waiting.set((last += 1), callback);
    return last;
  };
  window.cancelAnimationFrame = window.clearTimeout = (id) => waiting.delete(id);
  window.passTime = (count, milliseconds) => {
    for (let tick = 0; tick < count; tick += 1) {
      now += milliseconds;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback();
    }
  };
}
