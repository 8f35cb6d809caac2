// The page as a gallery: nothing of a visitor's stays in it.
import assert from "node:assert/strict";
import test from "node:test";
import { address, button, open, shows, stopTheClock, type } from "./browser.js";

test("a gallery has no files, editor or history, and forgets its visitor", async (context) => {
  const page = await open(context, address("basic --gallery"), { prepare: stopTheClock });
  const pass = (frames) => page.evaluate((frames) => window.passTime(frames, 20), frames);
  const entries = await page.evaluate(() => history.length);
  await type(page, '10 rem visitor\nsave "mine"\n');
  await page.keyboard.press("Control+Enter");
  await pass(200);
  await shows(page, "10 REM VISITOR");
  for (const name of ["Files", "Open…", "Copy link", "Download"]) assert.equal(await button(page, name).count(), 0, name);
  await pass(4500);
  await shows(page, "June 1988");
  const left = await page.evaluate(() => [localStorage.length, sessionStorage.length, history.length, location.href, document.body.textContent.includes("VISITOR")]);
  assert.deepEqual(left, [0, 0, entries, address("basic --gallery"), false]);
});
