/* global element, showNotice, Editor */
/* exported Controls */

/** @typedef {{ narration: string, isTyping: boolean, isBasic: boolean, buttons: [string, string][] }} Description */

/** Narration goes to a screen reader only once it has been unchanged for this many milliseconds. */
const NARRATION_DELAY = 350;
/** The keys that go to BASIC with Ctrl held. Other shortcuts, such as paste and reload, are the browser's. */
const CONTROL_KEYS = /^(Control|[bgnou])$/;

/** Passes the keyboard, the pointer and the buttons to the machine, and keeps screen readers informed. */
class Controls {
  #screen = element("screen", HTMLCanvasElement);
  #typing = element("typing", HTMLInputElement);
  #typed = "";
  #buttons = "";
  #narration = "";
  #narrationTimer = 0;
  #use;
  #editor;

  /** @param {() => wasm_bindgen.Host} use Returns the machine, waking it if it is resting. */
  constructor(use) {
    this.#use = use;
    this.#editor = new Editor(use);
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", (event) => this.#key(event));
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      this.#screen.addEventListener(type, (event) => this.#point(event));
    }
    this.#screen.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      // A long touch also fires this event, but is not a right click.
      if (event.button === 2) this.#tap("Backspace");
    });
    element("keys", HTMLElement).addEventListener("click", (event) => this.#click(event));
    this.#typing.addEventListener("input", () => this.#type());
    
    element("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
    element("fullscreen", HTMLElement).addEventListener("click", () => this.toggleFullscreen());
    element("copy-link", HTMLElement).addEventListener("click", () => this.#copyLink());
    element("notice-close", HTMLElement).addEventListener("click", () => {
      showNotice("");
      this.#screen.focus();
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, code, target } = event;
    if (this.#editor.holds(target)) return;
    // AltGr, and Option on a Mac, only choose a character.
    const choosesCharacter = event.getModifierState("AltGraph") && key.length === 1;
    const control = event.ctrlKey && !choosesCharacter;
    if (event.metaKey || (event.altKey && !choosesCharacter) || (control && !CONTROL_KEYS.test(key))) return;
    if (key === "Tab" && (event.shiftKey || (target !== this.#screen && target !== document.body))) return;
    if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return;
    // A phone's keyboard reports its letters only as changes to the text.
    if (target === this.#typing && (key.length === 1 || (key === "Backspace" && this.#typed !== ""))) return;
    if (this.#use().key(key, code, event.type === "keydown", event.repeat, event.shiftKey, control)) event.preventDefault();
    if (key === "Enter") this.#forgetTyping();
  }

  /** @param {string} key */
  #tap(key) {
    for (const down of [true, false]) this.#use().key(key, "", down, false, key !== key.toLowerCase() && key.length === 1, false);
  }

  /** Sends the change in the text field as key presses. A phone may rewrite a whole word at once. */
  #type() {
    const [before, after] = [[...this.#typed], [...this.#typing.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    for (let count = same; count < before.length; count += 1) this.#tap("Backspace");
    for (const character of after.slice(same)) this.#tap(character);
    this.#typed = this.#typing.value;
  }

  #forgetTyping() {
    this.#typing.value = "";
    this.#typed = "";
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (event.type === "pointerdown" && event.button === 0) this.#screen.setPointerCapture(event.pointerId);
    if (!event.isPrimary || !this.#screen.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = this.#screen.getBoundingClientRect();
    this.#use().pointer(event.type, (event.clientX - left) / width, (event.clientY - top) / height);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    if (button.dataset.key) this.#tap(button.dataset.key);
    this.#forgetTyping();
    // After a pointer click, the screen takes the focus back, so that Space and Return reach the machine.
    if (event.detail > 0) this.#screen.focus({ preventScroll: true });
  }

  toggleFullscreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => showNotice("The browser would not go to full screen."));
  }

  async #copyLink() {
    this.#editor.catchUp();
    const fragment = encodeURIComponent(this.#use().link()).replaceAll("'", "%27");
    const link = `${location.href.split("#")[0]}#${fragment}`;
    try {
      await navigator.clipboard.writeText(link);
      showNotice(`Copied: ${link}`);
    } catch {
      showNotice(link);
    }
  }

  /** @param {wasm_bindgen.Host} host */
  describe(host) {
    element("screen-text", HTMLElement).textContent = host.text();
    /** @type {Description} */
    const { narration, isTyping, isBasic, buttons } = JSON.parse(host.description());
    this.#editor.notice(isBasic);
    this.#typing.classList.toggle("wanted", isTyping);
    if (narration !== this.#narration) {
      this.#narration = narration;
      clearTimeout(this.#narrationTimer);
      const announce = () => (element("narration", HTMLElement).textContent = narration);
      this.#narrationTimer = setTimeout(announce, NARRATION_DELAY);
    }
    if (JSON.stringify(buttons) !== this.#buttons) {
      this.#buttons = JSON.stringify(buttons);
      const own = buttons.filter(([key]) => key !== "Escape" && key !== "Return");
      element("commands", HTMLElement).replaceChildren(...own.map(([key, label]) => commandButton(key, label)));
    }
  }
}

/**
 * @param {string} key
 * @param {string} label
 */
function commandButton(key, label) {
  const [button, name] = [document.createElement("button"), document.createElement("kbd")];
  name.textContent = key;
  button.dataset.key = key;
  button.append(name, ` ${label}`);
  return button;
}
