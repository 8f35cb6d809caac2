// Keyboards other than a British PC's, and using the page without seeing it.
import assert from "node:assert/strict";
import test from "node:test";
import { FIREFOX, address, open, shows } from "./browser.js";

/**
 * Sends key events as another computer's browser would.
 * @param {import("playwright-core").Page} page
 * @param {[string, KeyboardEventInit][]} events
 */
function send(page, ...events) {
  const dispatch = (events) => {
    for (const [type, fields] of events) document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...fields, bubbles: true, cancelable: true }));
  };
  return page.evaluate(dispatch, events);
}

test("a dead key's character is typed once", async (context) => {
  const page = await open(context, address("basic"));
  await page.keyboard.type("print 2");
  await send(page, ["keydown", { key: "Dead", code: "Backquote" }]);
  if (process.env.FIREFOX) {
    // Only Chromium lets a test compose. These are the events that Firefox sends.
    await page.evaluate(() => {
      const field = Object.assign(document.activeElement, { value: "^" });
      field.dispatchEvent(new InputEvent("input", { isComposing: true }));
      field.dispatchEvent(new CompositionEvent("compositionend", { data: "^" }));
      field.dispatchEvent(new InputEvent("input"));
    });
  } else {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
    await tools.send("Input.insertText", { text: "^" });
  }
  await page.keyboard.type("10\n");
  await shows(page, "1024");
});

test("a Mac's Option chooses a character, and Alt with a letter is left alone", async (context) => {
  const page = await open(context, address("basic"));
  await page.keyboard.type('print len "');
  await send(page, ["keydown", { key: "#", code: "Digit3", altKey: true }], ["keydown", { key: "d", code: "KeyD", altKey: true }]);
  await page.keyboard.type('"*1111\n');
  await shows(page, 'LEN "#"*1111');
});

test("no key sticks, whatever happens before it comes up", async (context) => {
  const listing = 'REPEAT:REPEAT UNTIL INKEY-49:N%=N%+1:PRINT "Down ";N%:REPEAT UNTIL NOT INKEY-49:PRINT "Up ";N%:UNTIL FALSE';
  const page = await open(context, address(`basic --listing '${listing}' --keys 'RUN<Return>'`));
  await shows(page, ">RUN");
  const endings = [
    () => send(page, ["keyup", { key: "&", code: "Digit1" }]),
    () => send(page, ["keyup", { key: "1", code: "Digit1", ctrlKey: true }]),
    () => send(page, ["keyup", { key: "Meta", code: "MetaLeft" }]),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ];
  for (const [index, end] of endings.entries()) {
    await send(page, ["keydown", { key: "1", code: "Digit1" }]);
    await shows(page, `Down ${index + 1}`);
    await end();
    await shows(page, `Up ${index + 1}`);
  }
});

test("Escape stops a program in full screen, with a keyboard lock or without", async (context) => {
  // Firefox has no such lock, and takes Escape for itself even if the page is given a pretended one.
  for (const hasLock of FIREFOX ? [false] : [true, false]) {
    const page = await open(context, address("basic --listing 'REPEAT UNTIL FALSE' --keys 'RUN<Return>'"));
    await page.evaluate((hasLock) => {
      const lock = async (codes) => (window.locked = codes);
      Object.defineProperty(navigator, "keyboard", { value: hasLock ? { lock } : undefined });
    }, hasLock);
    await shows(page, ">RUN");
    await page.getByRole("button", { name: "Full screen" }).click();
    await page.waitForFunction((hasLock) => document.fullscreenElement && (!hasLock || window.locked?.[0] === "Escape"), hasLock);
    await (hasLock ? page.keyboard.press("Escape") : page.evaluate(() => document.exitFullscreen()));
    await shows(page, "Escape at line 10");
  }
});

/**
 * Presses each key, and returns what a screen reader is told after it.
 * @param {import("playwright-core").Page} page
 * @param {string[]} keys
 */
async function heard(page, keys) {
  const [narration, said] = [page.locator("#narration[aria-live=polite]"), []];
  for (const key of keys) {
    const before = await narration.textContent();
    await page.keyboard.press(key);
    await page.waitForFunction((before) => document.getElementById("narration").textContent !== before, before);
    said.push(await narration.textContent());
  }
  return said;
}

test("a screen reader can follow a game of solitaire", async (context) => {
  const page = await open(context, address("psol --vacancy 4,4 --play"));
  const board = () => page.getByRole("region", { name: "The board" }).textContent();
  const start = await board();
  assert.deepEqual([start.match(/peg/g).length, start.match(/\S+ empty/g)], [32, ["4,4: empty"]]);
  const [picked, over, , jumped] = await heard(page, ["Space", "ArrowDown", "ArrowDown", "Space"]);
  assert.match(picked, /Picked up from 4,2/);
  assert.match(over, /Cursor on 4,3: peg/);
  assert.match(jumped, /Jump 4,2 over 4,3\. 31 pegs left/);
  assert.deepEqual((await board()).match(/\S+ empty/g), ["4,2: empty", "4,3: empty"]);
  assert.match((await heard(page, ["u"]))[0], /Undone: Jump 4,2 over 4,3/);
  assert.equal(await board(), start);
});

test("a screen reader hears each choice on the front page", async (context) => {
  const page = await open(context, address("100"));
  assert.match((await heard(page, ["ArrowDown", "ArrowDown"]))[1], /Solitaire, choice 3 of 9/);
});
