// The page as people use it: keys, touch, downloads, sound, links and time.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PAGE, address, desktop, open, shows, stopTheClock } from "./browser.js";

test("the page is under 1.5 MB compressed", () => {
  assert.ok(gzipSync(readFileSync(new URL(PAGE))).length < 1_500_000);
});

test("real keys find a tour, shortcuts are left alone, and F downloads it", async (context) => {
  const page = await open(context, address(""));
  await page.keyboard.type(" k4\n3\n1\n1\n");
  await page.keyboard.press("Alt+m");
  await page.keyboard.type("s".repeat(11));
  await shows(page, "12. 4,3");
  const download = page.waitForEvent("download");
  await page.keyboard.type("fmine.txt\n");
  assert.equal((await download).suggestedFilename(), "mine.txt");
  assert.deepEqual(readFileSync(await (await download).path()), desktop("solve knight --board 4x3 --start 1,1 --method 1988"));
  const picture = page.waitForEvent("download");
  await page.keyboard.press("F12");
  assert.equal((await picture).suggestedFilename(), "screenshot-001.png");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Copy link");
});

for (const viewport of [{ width: 390, height: 740 }, { width: 740, height: 360 }]) {
  test(`a ${viewport.width} pixel phone answers, plays and wins by touch`, async (context) => {
    const page = await open(context, address("queens --play"), { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2.625 });
    await page.getByLabel("Keyboard").tap();
    await page.keyboard.insertText("4");
    await page.getByRole("button", { name: "Return" }).tap();
    await shows(page, "4x4");
    const box = await page.locator("canvas").boundingBox();
    assert.ok(box.width > 330 && box.x + box.width <= viewport.width && box.y + box.height <= viewport.height);
    await page.touchscreen.tap(box.x + (box.width * 90) / 320, box.y + (box.height * 45) / 256);
    await shows(page, "1. 2,1");
    await page.getByRole("button", { name: "finish" }).tap();
    await shows(page, "in 4 moves");
  });
}

test("a copied link gives the same moment, and the narration follows", async (context) => {
  const page = await open(context, address("bknight --board 5x5 --step 35"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.type("ss");
  const expected = desktop("capture bknight --board 5x5 --step 37 --text -").toString();
  await page.waitForFunction((text) => document.getElementById("screen-text").textContent === text, expected);
  await page.locator("#narration[aria-live=polite]", { hasText: /\d,\d/ }).waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Copy link" }).click();
  const copy = await open(context, await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await copy.locator("#screen-text").textContent(), expected);
});

test("a bad link is shown as text, over the front page", async (context) => {
  for (const [url, words] of [[address("'<img src=x>'"), "<img src=x>"], [`${PAGE}#%E0%A4%A`, "%"]]) {
    const page = await open(context, url);
    assert.ok((await page.getByRole("alert").textContent()).includes(words));
    await shows(page, "P100");
  }
});

test("it keeps to 50 Hz on any display, and does not race after being hidden", async (context) => {
  for (const hertz of [60, 120]) {
    const page = await open(context, address("hanoi --discs 12 --speed 50 --keys C"), { prepare: stopTheClock });
    const movesAfter = (count, hidden) =>
      page.evaluate(
        ([count, hidden, hertz]) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          window.passTime(count, 1000.01 / hertz);
          return Number(/Move (\d+) of/.exec(document.getElementById("screen-text").textContent)[1]);
        },
        [count, hidden, hertz],
      );
    assert.deepEqual([await movesAfter(2 * hertz, false), await movesAfter(60 * hertz, true), await movesAfter(hertz, false)], [100, 100, 150]);
  }
});

test("sound waits for a key, and the bell's frames join up at its pitch", async (context) => {
  const prepare = () => {
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const { sampleRate } = this.buffer;
      window.played.push({ at: when * sampleRate, sampleRate, samples: [...this.buffer.getChannelData(0)] });
      start.call(this, when);
    };
  };
  const page = await open(context, address("queens --keys 'x<Return><Wait 20>7'"), { prepare });
  await shows(page, "? 7");
  assert.deepEqual(await page.evaluate(() => window.played), []);
  await page.keyboard.type("7\n");
  await page.waitForFunction(() => window.played.length >= 15);
  const played = await page.evaluate(() => window.played);
  const samples = played.flatMap((frame) => frame.samples);
  const rises = samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0).length;
  // The bell is pitch 100 on channel 3, whose divider is 239, and it lasts 0.3 s.
  assert.ok(Math.abs(rises - (0.3 * 125_000) / 239) < 4, `${rises} cycles`);
  assert.ok(Math.abs(samples[0]) < 0.01 && samples.at(-1) === 0);
  // A busy computer may be late with a frame, but the rest must meet exactly.
  const joined = played.slice(1).filter(({ at }, index) => Math.abs(at - played[index].at - played[index].samples.length) < 0.01);
  assert.ok(joined.length >= 12, `${joined.length} frames joined`);
});

test("with reduced motion the cursor does not blink", async (context) => {
  for (const [reducedMotion, pictures] of [["no-preference", 2], ["reduce", 1]]) {
    const page = await open(context, address("queens"), { prepare: stopTheClock, reducedMotion });
    const picture = () => page.evaluate(() => (window.passTime(16, 20), document.querySelector("canvas").toDataURL()));
    assert.equal(new Set([await picture(), await picture()]).size, pictures);
  }
});

test("it works in a sandboxed frame", async (context) => {
  const outer = join(mkdtempSync(join(tmpdir(), "beebtrack-")), "outer.html");
  writeFileSync(outer, `<pre id="screen-text">outer</pre><iframe sandbox="allow-scripts" width="500" height="450" src="${address("hanoi --discs 3")}"></iframe>`);
  const page = await open(context, pathToFileURL(outer).href);
  const frame = page.frameLocator("iframe");
  await shows(frame, "Move 0 of 7");
  await frame.locator("canvas").click({ position: { x: 20, y: 60 } });
  await page.keyboard.press("s");
  await shows(frame, "Move 1 of 7");
});

test("BASIC takes typing in capitals and pasting as it is, and its files outlast a reload", async (context) => {
  const page = await open(context, address("basic"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText('10 PRINT "Mixed";6*7\n'));
  await page.keyboard.press("Control+v");
  await page.keyboard.type('save "mine"\nprint 123\n');
  await shows(page, "       123");
  await page.reload();
  await shows(page, "BASIC");
  await page.keyboard.type('new\nchain "mine"\n');
  await shows(page, "Mixed42");
});

test("the editor's listing is run, X-rayed, kept over a reload and carried by a link", async (context) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(context, address("basic"), { permissions, viewport: { width: 1200, height: 700 } });
  const listing = 'PRINT "<b>";FNf(4)\nEND\nDEF FNf(n) IF n=0 THEN =1 ELSE =n*FNf(n-1)';
  await page.getByLabel("BASIC listing").fill(listing);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await shows(page, "<b>24");
  await page.getByRole("button", { name: "X-ray", exact: true }).click();
  await page.keyboard.type("sss");
  await shows(page, "FNf(3) is called");
  await page.reload();
  await shows(page, "BASIC");
  assert.equal(await page.getByLabel("BASIC listing").inputValue(), listing);
  await page.getByRole("button", { name: "Copy link" }).click();
  const other = await open(context, await page.evaluate(() => navigator.clipboard.readText()));
  await other.keyboard.type("run\n");
  await shows(other, "<b>24");
});

test("a dropped disc goes in the drive, and a dropped listing loses no work", async (context) => {
  const page = await open(context, address("basic"), { viewport: { width: 1200, height: 700 } });
  const drop = (name, bytes) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, [...bytes]],
    );
  await drop("sample.ssd", readFileSync(new URL("../../tests/data/basic/sample.ssd", import.meta.url)));
  await shows(page, "HELLO");
  await page.getByLabel("BASIC listing").fill("PRINT 111*3");
  await drop("new.bas", Buffer.from("10 PRINT 2\r\n"));
  await shows(page, "Your program is here");
  assert.equal(await page.getByLabel("BASIC listing").inputValue(), "10 PRINT 2\n");
  await page.locator("canvas").focus();
  await page.keyboard.type('chain "kept1"\n');
  await shows(page, "333");
});

test("a kept listing that does not load can be fetched back", async (context) => {
  const page = await open(context, address("basic"), { viewport: { width: 1200, height: 700 } });
  const [editor, broken] = [page.getByLabel("BASIC listing"), "10 PRINT 1\nPRINT 2×3"];
  await page.locator("canvas").focus();
  await page.keyboard.type('load "fib"\n');
  await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("FNfib"));
  await editor.fill(broken);
  await page.getByRole("button", { name: "Fetch" }).click();
  assert.match(await page.locator("#notice-text").innerText(), /LOAD "KEPT1"/);
  await page.locator("canvas").focus();
  await page.keyboard.type('load "kept1"\n');
  await shows(page, "Bad program");
  await page.getByRole("button", { name: "Fetch" }).click();
  assert.equal(await editor.inputValue(), broken);
});

test("one tab keeps another's listing before it stores its own", async (context) => {
  const first = await open(context, address("basic"), { viewport: { width: 1200, height: 700 } });
  const second = await first.context().newPage();
  await second.goto(address("basic"));
  await shows(second, "BASIC");
  await first.getByLabel("BASIC listing").fill("10 PRINT 6*7");
  await first.close();
  await second.getByLabel("BASIC listing").fill("10 PRINT 1");
  assert.match(await second.locator("#notice-text").innerText(), /Another tab's listing is kept. LOAD "KEPT1"/);
  await second.locator("canvas").focus();
  await second.keyboard.type('chain "kept1"\n');
  await shows(second, "42");
});

test("a game and a typed program are kept when another link is followed", async (context) => {
  const page = await open(context, address("hanoi --discs 3 --play --keys 'XYXZ<Break>10 P.6*7<Return>LIST<Return>'"));
  await shows(page, "PRINT6*7");
  await page.evaluate(() => (location.hash = "queens"));
  await shows(page, "QUEENS");
  assert.match(await page.locator("#notice-text").innerText(), /hanoi-game-001\.txt.*KEPT1/);
  await page.goto(address("--play --load hanoi-game-001.txt"));
  await shows(page, "2. X to Z");
  await page.goto(address("basic --chain KEPT1"));
  await shows(page, "42");
});
