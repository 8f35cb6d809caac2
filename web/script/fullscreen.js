// Full screen, in which the browser would otherwise take Escape for itself.
import { element, onClick } from "./elements.js";
import { tell } from "./notice.js";

/** @typedef {Navigator & { keyboard?: { lock?: (codes?: string[]) => Promise<void> } }} LockingNavigator */

export class Fullscreen {
  /** Whether leaving full screen, if it happens now, is the work of the Escape key. */
  #losesEscape = false;

  /** @param {() => void} escaped Is called when the browser has taken a press of Escape. */
  constructor(escaped) {
    element("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
    onClick("fullscreen", () => this.toggle());
    document.addEventListener("fullscreenchange", () => !document.fullscreenElement && this.#losesEscape && escaped());
  }

  async toggle() {
    this.#losesEscape = !document.fullscreenElement;
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      tell("The browser would not go to full screen.");
    }
    // With the lock, Escape must be held to leave. Only some browsers have it, and none allows it in a frame.
    const lock = /** @type {LockingNavigator} */ (navigator).keyboard?.lock?.(["Escape"]);
    lock?.then(() => (this.#losesEscape = false)).catch(() => {});
  }
}
