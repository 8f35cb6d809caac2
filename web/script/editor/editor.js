// The editor. It is a view of the machine's one program: each change goes there at once, and comes back.
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, placeholder } from "@codemirror/view";
import { IS_EMBEDDED, element, focusScreen, onClick } from "../elements.js";
import { isGallery } from "../gallery.js";
import { Host } from "../machine.js";
import { clearNotice, tell } from "../notice.js";
import { colours } from "./colours.js";
import { rows, showProgram } from "./rows.js";

/** @typedef {import("../machine.js").Program} Program */

const PLACEHOLDER = "Type or paste BBC BASIC here,\nwith keywords in capitals.\nLine numbers are optional.\n\nOr Pascal, starting with PROGRAM.";
/** Marks a change that the machine has made, which need not be sent back to it. */
const FROM_MACHINE = Annotation.define();

export class Editor {
  #panel = element("editor", HTMLElement);
  /** On a narrower page, the editor takes the screen's place. */
  #isWide = matchMedia("(min-width: 900px)");
  #hasBeenToggled = false;
  #isProgramRunning = false;
  /** @type {Program | undefined} */
  #program;
  #use;
  #view;

  /**
   * @param {import("../machine.js").Use} use
   * @param {import("../keyboard.js").Keyboard} keyboard
   */
  constructor(use, keyboard) {
    this.#use = use;
    this.#view = new EditorView({ state: this.#newState(""), parent: element("listing", HTMLElement) });
    this.#panel.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      if (this.#isProgramRunning) keyboard.tap("Escape");
      else this.giveWay();
    });
    // The keys that take the keyboard from the editor to the screen also bring it back.
    element("tube", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) this.#toggle(true);
    });
    onClick("editor-toggle", () => this.#toggle(Boolean(this.#panel.hidden)));
    onClick("editor-close", () => this.#toggle(false));
    onClick("run", () => this.#run(false));
    onClick("x-ray", () => this.#run(true));
    onClick("undo", () => undo(this.#view));
    onClick("redo", () => redo(this.#view));
    onClick("download-program", () => this.#use().download_program());
  }

  /** @param {string} text */
  #newState(text) {
    const run = { key: "Mod-Enter", run: () => (this.#run(false), true) };
    const extensions = [
      history(),
      keymap.of([run, ...defaultKeymap, ...historyKeymap]),
      colours,
      rows,
      highlightSpecialChars(),
      placeholder(PLACEHOLDER),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Listing, in BASIC or Pascal", "aria-describedby": "remark" }),
      EditorState.changeFilter.of(({ newDoc }) => fits(newDoc.length)),
      EditorView.updateListener.of((update) => this.#updated(update)),
    ];
    return EditorState.create({ doc: text, extensions });
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #updated({ docChanged, transactions, state }) {
    if (docChanged && !transactions.some((transaction) => transaction.annotation(FROM_MACHINE))) this.#use().write(state.doc.toString());
    else this.#explain();
    element("undo", HTMLButtonElement).disabled = undoDepth(state) === 0;
    element("redo", HTMLButtonElement).disabled = redoDepth(state) === 0;
  }

  /** Explains the mark on the cursor's row, or else the first one. */
  #explain() {
    const [{ doc, selection }, marks] = [this.#view.state, this.#program?.marks ?? []];
    const mark = marks.find(({ row }) => row === doc.lineAt(selection.main.head).number && !marks[0].isError) ?? marks[0];
    const remark = element("remark", HTMLElement);
    remark.classList.toggle("row-error", Boolean(mark?.isError));
    if (remark.textContent !== (mark?.message ?? "")) remark.textContent = mark?.message ?? "";
  }

  /** @param {boolean} inXRay */
  #run(inXRay) {
    clearNotice();
    if (this.#use().run(inXRay)) return this.giveWay();
    // The program is empty, or has a mistake that is marked.
    this.#toggle(true);
    this.#scrollTo(this.#program?.marks[0]?.row);
  }

  /** Opens the editor if the program has a mistake. */
  showAnyMistake() {
    if (!this.#program?.marks[0]?.isError) return;
    clearNotice();
    this.#show(true);
  }

  /** @param {boolean} isShown */
  #toggle(isShown) {
    this.#show(isShown);
    if (isShown) this.#view.focus();
    else focusScreen();
  }

  /** @param {boolean} isShown */
  #show(isShown) {
    this.#hasBeenToggled = true;
    this.#panel.hidden = !isShown || isGallery();
    element("editor-toggle", HTMLElement).ariaExpanded = String(isShown);
  }

  /** Lets the screen be seen, and gives it the keyboard. */
  giveWay() {
    if (!this.#isWide.matches) this.#show(false);
    focusScreen();
  }

  /** @param {number | null | undefined} row */
  #scrollTo(row) {
    const { doc } = this.#view.state;
    if (row && row <= doc.lines) this.#view.dispatch({ effects: EditorView.scrollIntoView(doc.line(row).from, { yMargin: 60 }) });
  }

  /**
   * Takes any change that the machine has made to the program, as one step that can be undone.
   * @param {Host} host
   * @returns {boolean} Whether anything has changed.
   */
  follow(host) {
    const json = host.take_program();
    if (!json) return false;
    /** @type {Program} */
    const program = JSON.parse(json);
    const before = this.#program;
    this.#program = program;
    // Undo must not take away the program that the page started with.
    if (!before) this.#view.setState(this.#newState(program.text));
    const changes = difference(this.#view.state.doc.toString(), program.text);
    const annotations = changes && [FROM_MACHINE.of(true), isolateHistory.of("full")];
    this.#view.dispatch({ changes, annotations, effects: showProgram.of(program), filter: false });
    const [mark] = program.marks;
    if (this.#panel.hidden && before && mark?.isError && mark.message !== before.marks[0]?.message) {
      tell(mark.message, { label: "Edit", act: () => (clearNotice(), this.#toggle(true)) });
    }
    // The text must not move under someone who is typing in it.
    if (!this.#view.hasFocus) this.#scrollTo(program.litRow ?? program.marks.find(({ isError }) => isError)?.row);
    return true;
  }

  /** @param {import("../machine.js").Description} description */
  show({ isBasic, isRunning }) {
    this.#isProgramRunning = isBasic && isRunning;
    if (isBasic && !this.#hasBeenToggled && this.#isWide.matches && !IS_EMBEDDED) this.#show(true);
  }
}

/** @param {number} length */
function fits(length) {
  const limit = Host.longest_text();
  if (length > limit) tell(`That was not put in: a listing's limit is ${limit.toLocaleString("en-GB")} characters.`);
  return length <= limit;
}

/**
 * The smallest single change from one text to another, which leaves the cursor and the scrolling alone.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  if (before === after) return undefined;
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
