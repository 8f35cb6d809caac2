// The page's buttons for the machine's keys. On a touch screen or in a frame they follow what can be done now.
import { IS_EMBEDDED, element, focusScreen, make } from "./elements.js";
import { isGallery } from "./gallery.js";

/** @typedef {import("./machine.js").Button} Button */

const MOST_MAIN = 4;
/** In a frame these are all that is shown, wherever there are steps to take. */
const FOR_A_FRAME = /^(Step|Run|Stop|Restart)$/;
/** The keys that have buttons of their own on the page. */
const FIXED_KEYS = /^(Escape|F[1-49]|F1[12])$/;
/** At the BASIC prompt these stand for the editor's buttons, by their ids, since it may not be showing. */
const FOR_BASIC = [
  { key: "#run", label: "Run", isMain: true },
  { key: "#editor-toggle", label: "Edit", isMain: true },
];

export class Buttons {
  #keys = element("keys", HTMLElement);
  #shown = "";

  /** @param {import("./keyboard.js").Keyboard} keyboard */
  constructor(keyboard) {
    const touch = matchMedia("(pointer: coarse)");
    const layOut = () => document.body.classList.toggle("compact", touch.matches || IS_EMBEDDED);
    touch.addEventListener("change", layOut);
    layOut();
    document.body.classList.toggle("embedded", IS_EMBEDDED);
    // A press on these must not take the focus from the field, which would put a phone's keyboard away.
    for (const id of ["return", "back"]) element(id, HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
    // This runs before a button's own listener, so that one can move the focus on again.
    this.#keys.addEventListener("click", (event) => this.#click(event, keyboard), true);
  }

  /**
   * @param {MouseEvent} event
   * @param {import("./keyboard.js").Keyboard} keyboard
   */
  #click(event, keyboard) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    const { key } = button.dataset;
    keyboard.forgetField();
    // After a pointer click, the screen takes the focus back, so that Space and Return reach the machine.
    const isTypingOn = button.id === "return" && document.activeElement?.id === "typing";
    if (event.detail > 0 && !isTypingOn) focusScreen();
    if (button.id === "more-toggle") this.#showMore(!this.#keys.classList.contains("shows-more"));
    else if (key && !key.startsWith("Arrow") && button.closest("#more")) this.#showMore(false);
    if (key && key.length > 1 && key.startsWith("#")) element(key.slice(1), HTMLElement).click();
    else if (key) keyboard.tap(key);
  }

  /** @param {boolean} isShown */
  #showMore(isShown) {
    this.#keys.classList.toggle("shows-more", isShown);
    element("more-toggle", HTMLElement).ariaExpanded = String(isShown);
  }

  /** @param {import("./machine.js").Description} description */
  show({ buttons, isTyping, isBasic, isRunning }) {
    this.#keys.classList.toggle("is-typing", isTyping);
    // The screen's own editor has a Run, which is for the file that it shows.
    const isAtPrompt = isBasic && isTyping && !isRunning && !buttons.some(({ label }) => label === "Run");
    const offered = buttons.filter(({ key }) => !FIXED_KEYS.test(key) && !(isTyping && key === "Return"));
    const all = isAtPrompt && !isGallery() ? [...FOR_BASIC, ...offered] : offered;
    const shown = JSON.stringify([all, isBasic]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    element("back", HTMLElement).textContent = isBasic ? "Escape" : "Back";
    const isFrameStepping = IS_EMBEDDED && all.some(({ label }) => label === "Step");
    const main = all.filter(({ label, isMain }) => (isFrameStepping ? FOR_A_FRAME.test(label) : isMain)).slice(0, MOST_MAIN);
    relabel("commands", main);
    relabel("other-commands", all.filter((button) => !main.includes(button)));
  }
}

/**
 * Uses a group's elements again, so that one which has the focus keeps it when Run becomes Stop.
 * @param {string} id
 * @param {Button[]} buttons
 */
function relabel(id, buttons) {
  const group = element(id, HTMLElement);
  while (group.children.length > buttons.length) group.lastElementChild?.remove();
  for (const [index, { key, label }] of buttons.entries()) {
    const button = group.children[index] ?? group.appendChild(make("button"));
    button.textContent = label;
    button.setAttribute("data-key", key);
  }
}
