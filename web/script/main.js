/* global wasm_bindgen, addToNotice, element, showNotice, Controls, Picture, Speaker */

/** The length of a frame, in milliseconds. */
const FRAME = 20;
/** While the screen is still, frames are run in batches this many milliseconds apart. */
const REST = 5 * FRAME;
/** After a longer stall than this, the lost frames are not made up. */
const MOST_LAG = 10 * FRAME;

/** Runs the machine at fifty frames a second, whatever the display's own rate. */
class Page {
  #picture = new Picture();
  #speaker = new Speaker();
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #host = this.#open(location.hash);
  /** When the last frame was due. */
  #clock = performance.now();
  #animation = 0;
  #rest = 0;
  #controls = new Controls(() => this.#wake());

  constructor() {
    addEventListener("hashchange", () => this.#reopen(location.hash));
    addEventListener("pagehide", () => this.#host.switch_off());
    addEventListener("resize", () => this.#picture.fit());
    new ResizeObserver(() => this.#picture.fit()).observe(element("tube", HTMLElement));
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.#speaker.allow(), true);
    document.addEventListener("visibilitychange", () => {
      this.#host.write_drafts();
      this.#speaker.play(this.#host.fade(this.#speaker.rate));
      this.#clock = performance.now();
      this.#schedule(false);
    });
    this.#picture.fit();
    // In an iframe, the outer page decides what has the focus.
    if (window === top) this.#picture.canvas.focus({ focusVisible: false });
    this.#run();
  }

  /** @param {string} hash */
  #open(hash) {
    const now = new Date();
    const time = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
    let words = "";
    let problem;
    try {
      words = decodeURIComponent(hash.slice(1));
    } catch {
      problem = "a % is not followed by the code of a character";
    }
    const host = new wasm_bindgen.Host(words, time);
    problem ??= host.problem();
    showNotice(problem ? `This link has a mistake: ${problem}` : "");
    return host;
  }

  /** @param {string} hash */
  #reopen(hash) {
    this.#speaker.play(this.#host.fade(this.#speaker.rate));
    const kept = this.#host.switch_off();
    this.#host.free();
    this.#host = this.#open(hash);
    addToNotice(kept);
    this.#clock = performance.now();
    this.#schedule(false);
  }

  #wake() {
    if (this.#rest) {
      // Run the frames that were put off first, so that the input does not arrive before them.
      this.#catchUp();
      this.#schedule(false);
    }
    return this.#host;
  }

  /** @param {boolean} resting */
  #schedule(resting) {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#rest);
    this.#rest = 0;
    if (document.hidden) return;
    if (resting) this.#rest = setTimeout(() => this.#run(), REST);
    else this.#animation = requestAnimationFrame(() => this.#run());
  }

  #catchUp() {
    const now = performance.now();
    if (now - this.#clock > MOST_LAG) this.#clock = now - FRAME;
    // Stop after two frames' time, so that a slow computer still paints and takes keys.
    while (this.#clock + FRAME <= now && performance.now() < now + 2 * FRAME) {
      this.#clock += FRAME;
      this.#speaker.play(this.#host.frame(this.#speaker.rate));
    }
  }

  #run() {
    this.#catchUp();
    for (let file; (file = this.#host.take_download()); ) download(file);
    if (this.#host.take_fullscreen_request()) this.#controls.toggleFullscreen();
    // A page cannot close itself, so quitting restarts the machine at the front page.
    if (this.#host.has_quit()) this.#reopen("");
    this.#host.set_steady(this.#stillness.matches);
    if (this.#picture.paint(this.#host)) this.#controls.describe(this.#host);
    this.#schedule(this.#host.is_resting());
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} type
 */
function addressOf(bytes, type) {
  return URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
}

/** @param {wasm_bindgen.Download} file */
function download(file) {
  const link = document.createElement("a");
  link.href = addressOf(file.bytes, "application/octet-stream");
  link.download = file.name;
  file.free();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function start() {
  const text = atob(element("wasm", HTMLScriptElement).text.trim());
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  await wasm_bindgen({ module_or_path: await unpacked.arrayBuffer() });
  const icon = btoa(String.fromCharCode(...wasm_bindgen.Host.icon()));
  element("icon", HTMLLinkElement).href = `data:image/png;base64,${icon}`;
  new Page();
}

addEventListener("error", (event) => showNotice(`Beebtrack has stopped: ${event.message}. Reload the page.`));
start().catch((error) => showNotice(`Beebtrack cannot start in this browser: ${error}`));
