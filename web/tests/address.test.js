// The address is the moment, and nothing is lost by going from one to another.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { FIREFOX, PAGE, address, button, downloaded, lists, newTab, open, sceneOf, serve, shows, stopTheClock, type, write } from "./browser.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {string} words
 */
function addressHas(page, words) {
  return page.waitForFunction((words) => decodeURIComponent(location.hash).includes(words), words);
}

test("the address follows the machine, for a reload, Back and Forward", async (context) => {
  const page = await open(context, PAGE);
  await page.keyboard.type(" k5\n5\n1\n1\nsss");
  await addressHas(page, "--step 3");
  await page.keyboard.type("s");
  await shows(page, "Step 4 ");
  await page.reload();
  await shows(page, "Step 4 ");
  await page.keyboard.press("s");
  await page.keyboard.press("Escape");
  await shows(page, "P100");
  await page.evaluate(() => history.back());
  await shows(page, "Step 5 ");
  await page.evaluate(() => history.forward());
  await shows(page, "P100");
});

test("a link that is copied in each activity gives the same picture", async (context) => {
  const rows = readFileSync(new URL("../../tests/data/moments.txt", import.meta.url), "utf8").trim().split("\n");
  const page = await open(context, PAGE, { prepare: stopTheClock, reducedMotion: "reduce", viewport: { width: 500, height: 500 } });
  const picture = async (words) => (await sceneOf(page, words)).png;
  for (const words of rows.slice(1)) {
    const original = await picture(words.replaceAll("\\n", "\n"));
    await page.evaluate(() => navigator.clipboard.writeText("none"));
    await page.locator("#copy-link").dispatchEvent("click");
    // The page's write takes a moment, and Firefox refuses a read that overlaps it.
    let link = "none";
    for (let tries = 0; tries < 200 && link === "none"; tries += 1) link = await page.evaluate(() => navigator.clipboard.readText().catch(() => "none"));
    assert.ok(original === (await picture(decodeURIComponent(new URL(link).hash.slice(1)))), words);
  }
});

test("Copied is one word, and goes away", async (context) => {
  const page = await open(context, address("queens --size 4"));
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  assert.equal(await page.locator("#notice").isVisible(), false);
  await button(page, "Copy link").waitFor();
});

test("a lesson's link opens its own listing every time, and the pupil's is kept", async (context) => {
  const lesson = "70 PRINT 1\n80 PRINT 2";
  const link = address(`basic --listing '${lesson}'`);
  const page = await open(context, link);
  await type(page, "80\n");
  await lists(page, "70 PRINT 1");
  await page.reload();
  await lists(page, "70 PRINT 1");
  await page.evaluate((link) => (location.href = link), link);
  await lists(page, lesson);
  await page.getByRole("alert").filter({ hasText: 'LOAD "KEPT1"' }).waitFor();
  await type(page, 'load "kept1"\n');
  await lists(page, "70 PRINT 1");
  await lists(await newTab(page.context(), link), lesson);
});

test("Back does not swap the program for an older version of itself", async (context) => {
  const page = await open(context, address("basic"));
  await type(page, "10 print 1\n*teletext\n");
  await shows(page, "P100");
  await page.keyboard.press("F9");
  await type(page, '20 print 2\nsave "x"\n');
  await addressHas(page, "20 PRINT 2");
  await page.evaluate(() => history.go(-2));
  await page.locator("#screen-text", { hasNotText: "SAVE" }).waitFor({ state: "attached" });
  await addressHas(page, "20 PRINT 2");
  await lists(page, "10 PRINT 1\n20 PRINT 2\n");
});

test("a second reload is at the same moment as the first, though the address was behind", async (context) => {
  const prepare = () => (history.replaceState = () => undefined.fails);
  const page = await open(context, address("queens --size 4"), { prepare });
  await page.keyboard.type("ss");
  await shows(page, "Step 2 ");
  for (let reloads = 0; reloads < 2; reloads += 1) {
    await page.reload();
    await shows(page, "Step 2 ");
  }
});

test("a reload that races a change of address still comes back to the latest moment", async (context) => {
  const page = await open(context, address("queens --size 4"));
  await page.keyboard.type("ss");
  await addressHas(page, "--step 2");
  // The browser asks for the old address, and the page is left at the new one.
  await page.evaluate((old) => {
    const latest = location.href;
    addEventListener("pagehide", () => sessionStorage.setItem("beebtrack/left", sessionStorage.getItem("beebtrack/left").replace(old, latest)));
    history.replaceState(null, "", old);
  }, address("queens --size 4"));
  await page.reload();
  await shows(page, "Step 2 ");
});

test("lines typed after NEW outlast a reload and the closing of the page", async (context) => {
  const page = await open(context, address("basic --load Fib"));
  await type(page, "new\n10 print 6*7\n");
  await page.reload();
  await type(page, "20 end\n");
  await lists(page, "10 PRINT 6*7\n20 END\n");
  await page.close();
  await lists(await newTab(page.context(), address("basic")), "10 PRINT 6*7\n20 END\n");
});

test("each of two tabs keeps its own program", async (context) => {
  const first = await open(context, address("basic"));
  const second = await newTab(first.context(), address("basic"));
  for (const [page, text] of [[first, "PRINT 6*7"], [second, "PRINT 1"]]) {
    await page.bringToFront();
    await write(page, text);
  }
  await first.bringToFront();
  await first.goto("about:blank");
  await first.goto(address("basic"));
  await lists(first, "PRINT 6*7");
  await first.close();
  await type(second, 'chain "kept1"\n');
  await shows(second, "42");
});

test("a game and a typed program are kept when another link is followed", async (context) => {
  const page = await open(context, address("hanoi --discs 3 --play --keys 'XYXZ<Break>10 P.6*7<Return>LIST<Return>'"));
  await shows(page, "PRINT6*7");
  await page.evaluate(() => (location.hash = "queens"));
  await page.getByRole("alert").filter({ hasText: "hanoi-game-001.txt" }).waitFor();
  await page.goto(address("--play --load hanoi-game-001.txt"));
  await shows(page, "2. X to Z");
  await page.goto(address("basic --chain KEPT1"));
  await shows(page, "42");
});

test("work goes on being kept after the browser brings the page back", async (context) => {
  const site = await serve(context, "");
  const page = await open(context, `${site}index.html#basic`);
  await type(page, "10 print 1\n");
  await lists(page, "10 PRINT 1\n");
  await page.evaluate(() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await type(page, "20 print 2\n");
  await lists(page, "10 PRINT 1\n20 PRINT 2\n");
  // Playwright waits for ever for a page that Firefox has brought back to load.
  if (!FIREFOX) {
    await page.goto(site);
    await page.evaluate(() => history.back());
    await shows(page, "BASIC");
  }
  await type(page, "30 print 3\n");
  await lists(page, "10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n");
  const files = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/disc/")));
  assert.deepEqual(files.map(([key, text]) => [key, text.endsWith("3\r\xff")]), [["beebtrack/disc/KEPT1", true]]);
});

test("a full storage is reported, and a program that a link replaces is downloaded", async (context) => {
  const page = await open(context, address("basic"));
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(count, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await write(page, "PRINT 'A program that is longer than the room that is left'");
  await page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
  const { buffer } = await downloaded(page, () => page.evaluate(() => (location.hash = "basic --load Fib")));
  assert.match(buffer.toString(), /longer than the room/);
});
