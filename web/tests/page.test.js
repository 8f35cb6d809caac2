// The page's basics: its size, the first tour, time and sound.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, address, desktop, downloaded, open, shows, stopTheClock } from "./browser.js";

test("the page is under 1.8 MB compressed, with the editor's licence in it", () => {
  const page = readFileSync(new URL(PAGE));
  assert.ok(gzipSync(page).length < 1_800_000);
  assert.match(page.toString(), /@codemirror\/view\s+MIT License/);
});

test("real keys find a tour, shortcuts are left alone, and F downloads it", async (context) => {
  const page = await open(context, address(""));
  await page.keyboard.type(" k4\n3\n1\n1\n");
  await page.keyboard.press("Alt+m");
  await page.keyboard.type("s".repeat(11));
  await shows(page, "12. 4,3");
  const buffer = desktop("solve knight --board 4x3 --start 1,1 --method 1988");
  assert.deepEqual(await downloaded(page, () => page.keyboard.type("fmine.txt\n")), { name: "mine.txt", buffer });
  assert.equal((await downloaded(page, () => page.keyboard.press("F12"))).name, "screenshot-001.png");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Copy link");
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
