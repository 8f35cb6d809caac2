/* global addToNotice, element, showNotice, storage */
/* exported Editor */

/** @typedef {{ text: string, isOwn: boolean, hash: string }} Work */

const WORK_KEY = "beebtrack/work";
/** The size limit in bytes for a listing or a disc image, which matches the machine's own. */
const LONGEST_FILE = 262_144;
/** The machine's program is checked for changes at most once in this many milliseconds. */
const FOLLOWING_DELAY = 200;

/** The text editor beside the screen. It mirrors the machine's program, but never overwrites unsaved work. */
class Editor {
  #panel = element("editor", HTMLElement);
  #text = element("listing", HTMLTextAreaElement);
  #toggle = element("editor-toggle", HTMLElement);
  /** Whether the text is the user's own work, of which there is no saved copy. */
  #isOwn = false;
  /** Whether the text here has changes that the machine does not have. */
  #isAhead = false;
  /** The machine's program, when it was last looked at. */
  #known = "";
  /** What was in the storage when this page last read or wrote it. Anything else there is another tab's. */
  #stored = storage()?.getItem(WORK_KEY);
  #hasOpenedItself = false;
  #willFollow = false;
  #use;

  /** @param {() => wasm_bindgen.Host} use Returns the machine, waking it if it is resting. */
  constructor(use) {
    this.#use = use;
    this.#toggle.addEventListener("click", () => this.#show(Boolean(this.#panel.hidden), true));
    element("editor-close", HTMLElement).addEventListener("click", () => this.#show(false, false));
    this.#text.addEventListener("input", () => {
      this.#isOwn = this.#isAhead = true;
      this.#store();
    });
    for (const purpose of ["run", "x-ray"]) element(purpose, HTMLElement).addEventListener("click", () => this.send(purpose));
    element("fetch", HTMLElement).addEventListener("click", () => this.#fetch());
    const chooser = element("chooser", HTMLInputElement);
    element("open", HTMLElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => this.#openFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("pagehide", () => this.#follow());
    this.#restore();
  }

  /** @param {EventTarget | null} target */
  holds(target) {
    return target instanceof Node && this.#panel.contains(target);
  }

  /**
   * Called when the screen has changed. Opens the editor for BASIC, and schedules a check of the program.
   * @param {boolean} isBasic
   */
  notice(isBasic) {
    if (isBasic && !this.#hasOpenedItself && matchMedia("(min-width: 900px)").matches) this.#show(true, false);
    if (!this.#willFollow) setTimeout(() => this.#follow(), FOLLOWING_DELAY);
    this.#willFollow = true;
  }

  /** Sends any new edits to the machine, so that a copied link includes them. */
  catchUp() {
    if (this.#isAhead && !this.#panel.hidden && this.#text.value.trim() !== "") this.send("hold");
  }

  /** @param {string} purpose */
  send(purpose) {
    if (!this.#deliver(purpose, encoded(this.#text.value), "This listing cannot be loaded")) return;
    this.#known = this.#use().listing();
    this.#isAhead = false;
    if (purpose === "hold") return;
    // On a small screen the editor covers the machine.
    if (getComputedStyle(this.#panel).position === "fixed") this.#show(false, false);
    element("screen", HTMLElement).focus();
  }

  /**
   * @param {string} purpose
   * @param {Uint8Array} bytes
   * @param {string} failure
   */
  #deliver(purpose, bytes, failure) {
    try {
      showNotice(this.#use().deliver(purpose, bytes).map((warning) => `Warning: ${warning}.`).join(" "));
      return true;
    } catch (problem) {
      showNotice(`${failure}: ${problem}`);
      return false;
    }
  }

  /**
   * @param {boolean} isShown
   * @param {boolean} takesFocus
   */
  #show(isShown, takesFocus) {
    this.#hasOpenedItself = true;
    this.#panel.hidden = !isShown;
    this.#toggle.setAttribute("aria-expanded", String(isShown));
    if (isShown && takesFocus) setTimeout(() => this.#text.focus());
  }

  #follow() {
    this.#willFollow = false;
    const host = this.#use();
    const [listing, isUnsaved] = [host.listing(), host.is_listing_unsaved()];
    const known = this.#known;
    if (listing === known) return;
    this.#known = listing;
    // Unsaved changes made at the prompt continue this work. Any other change is a different program.
    const carriesOn = isUnsaved && !this.#isAhead;
    if (listing === "" || (this.#isOwn && !carriesOn && this.#text.value.trim() !== "")) this.#isAhead = true;
    else this.#take(listing, isUnsaved);
  }

  #fetch() {
    const host = this.#use();
    if (host.listing() === "") showNotice("The machine has no program.");
    else this.#replaceWith(host.listing(), host.is_listing_unsaved());
  }

  /**
   * @param {string} listing
   * @param {boolean} isOwn
   */
  #replaceWith(listing, isOwn) {
    const old = this.#text.value;
    if (this.#isOwn && old.trim() !== "" && old !== listing) {
      try {
        addToNotice(`The listing that was here is kept. ${howToFetch(this.#use().keep(old))}`);
      } catch (problem) {
        return showNotice(`Your listing could not be put away, so it stays: ${problem}`);
      }
    }
    this.#known = listing;
    this.#take(listing, isOwn);
  }

  /**
   * @param {string} listing
   * @param {boolean} isOwn
   */
  #take(listing, isOwn) {
    [this.#text.value, this.#isOwn, this.#isAhead] = [listing, isOwn, false];
    this.#store();
  }

  #store() {
    try {
      this.#keepOtherTabsWork();
      const stored = JSON.stringify({ text: this.#text.value, isOwn: this.#isOwn, hash: location.hash });
      localStorage.setItem(WORK_KEY, stored);
      this.#stored = stored;
    } catch {
      if (this.#isOwn) showNotice("The browser's storage is full or turned off, so this listing will not outlast the page.");
    }
  }

  #keepOtherTabsWork() {
    const work = storedWork();
    if (!work || localStorage.getItem(WORK_KEY) === this.#stored || work.text === this.#text.value || work.text.trim() === "") return;
    addToNotice(`Another tab's listing is kept. ${howToFetch(this.#use().keep(work.text))}`);
  }

  /** Restores the stored work. A link's own listing replaces it, unless the work began from that link. */
  #restore() {
    const work = storedWork();
    if (!work) return;
    [this.#text.value, this.#isOwn] = [work.text, true];
    const linked = this.#use().listing();
    if (linked !== "" && work.hash !== location.hash) return this.#replaceWith(linked, false);
    try {
      this.#use().deliver("hold", encoded(work.text));
    } catch {
      this.#isAhead = true;
    }
    this.#known = this.#use().listing();
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text") ?? ""];
    if (!file && event.target === this.#text) return;
    event.preventDefault();
    if (file) this.#openFile(file);
    else if (event.type === "paste" && JSON.parse(this.#use().description()).isBasic) this.#deliver("typing", encoded(text), "Not pasted");
    else if (text.trim() !== "") this.#openListing(encoded(text), "That");
  }

  /** @param {File | undefined} file */
  async #openFile(file) {
    if (!file) return;
    if (file.size > LONGEST_FILE) return showNotice(`${file.name} is longer than the limit of 262,144 bytes.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.ssd$/i.test(file.name)) this.#deliver("disc", bytes, `${file.name} cannot be used as a disc`);
    else this.#openListing(bytes, file.name);
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name
   */
  #openListing(bytes, name) {
    this.#follow();
    if (this.#deliver("open", bytes, `${name} cannot be loaded`)) this.#replaceWith(this.#use().listing(), true);
  }
}

/** @param {string} text */
function encoded(text) {
  return new TextEncoder().encode(text);
}

/**
 * The listing in the browser's storage, if it is the user's own work.
 * @returns {Work | undefined}
 */
function storedWork() {
  try {
    const work = JSON.parse(storage()?.getItem(WORK_KEY) ?? "");
    return typeof work?.text === "string" && work.isOwn ? work : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function howToFetch(name) {
  return `LOAD "${name}" at the prompt, and then Fetch, brings it back.`;
}
