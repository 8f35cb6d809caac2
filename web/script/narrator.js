// Keeps a screen reader informed: the screen's text, the board in words, and what has just happened.
import { element } from "./elements.js";

/** While things go on by themselves, narration is spoken only once it has stood for this many milliseconds. */
const DELAY = 350;

export class Narrator {
  #narration = "";
  #timer = 0;

  /**
   * @param {string} text
   * @param {import("./machine.js").Description} description
   */
  show(text, { narration, board, isRunning, isTyping }) {
    setText("screen-text", text);
    setText("board-text", board);
    element("board-text", HTMLElement).hidden = board === "";
    if (narration === this.#narration) return;
    this.#narration = narration;
    clearTimeout(this.#timer);
    if (isRunning || isTyping) this.#timer = setTimeout(() => this.say(narration), DELAY);
    else this.say(narration);
  }

  /** @param {string} words */
  say(words) {
    element("narration", HTMLElement).textContent = words;
  }
}

/**
 * Leaves a text alone if it is the same, so that a reader does not lose their place in it.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const region = element(id, HTMLElement);
  if (region.textContent !== text) region.textContent = text;
}
