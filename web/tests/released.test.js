// Links and storage that a released page made must still open. The samples are never regenerated.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PAGE, address, open, shows } from "./browser.js";

/** @param {string} name */
function sample(name) {
  return readFileSync(new URL(`../../tests/data/saved/${name}`, import.meta.url), "utf8");
}

test("a released link opens its moment", async (context) => {
  const wanted = ["Step 6 ", "2. X to Y", "WHAT COMES NEXT?", "P107", "Your program is here"];
  const links = sample("links.txt").trim().split("\n");
  assert.equal(links.length, wanted.length);
  for (const [index, link] of links.entries()) {
    const page = await open(context, PAGE + link);
    await shows(page, wanted[index]);
    await page.close();
  }
});

test("released storage gives back its listing and its files", async (context) => {
  const page = await open(context, address("basic"));
  await page.evaluate((json) => Object.assign(localStorage, JSON.parse(json)), sample("browser-storage.json"));
  await page.reload();
  await shows(page, "BASIC");
  await page.locator("canvas").focus();
  await page.keyboard.type("run\n");
  await shows(page, "Own £24");
  await page.keyboard.type('chain "mine"\n');
  await shows(page, "STORED42");
});
