// Every scene of the screenshot tests must be the same in the browser, to the pixel and the letter.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PNG } from "pngjs";
import { address, desktop, open, sceneOf, stopTheClock } from "./browser.js";

const FOLDER = new URL("../../screenshots/", import.meta.url);

function scenes() {
  const lines = readFileSync(new URL("scenes.txt", FOLDER), "utf8").split("\n");
  return lines.flatMap((line) => {
    const [, name, bothModes, words] = /^([\w-]+)(\*?) +(.*)/.exec(line) ?? [];
    if (!name) return [];
    return [[name, words], ...(bothModes ? [[`${name}-mode4`, `${words} --mode 4`]] : [])];
  });
}

test("every scene matches the desktop's", async (context) => {
  // A window this small keeps the canvas at the picture's own size.
  const page = await open(context, address(""), { prepare: stopTheClock, viewport: { width: 300, height: 340 } });
  assert.ok(scenes().length > 50);
  for (const [name, words] of scenes()) {
    const { png, text } = await sceneOf(page, words);
    const actual = PNG.sync.read(Buffer.from(png.split(",")[1], "base64"));
    assert.ok(actual.data.equals(PNG.sync.read(readFileSync(new URL(`${name}.png`, FOLDER))).data), name);
    assert.equal(text, desktop(`capture ${words} --text -`).toString(), name);
  }
});
