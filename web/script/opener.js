// The page's one Open: a listing, a disc or a game, which is chosen, dropped or pasted.
import { element, onClick } from "./elements.js";
import { isGallery } from "./gallery.js";
import { Host } from "./machine.js";
import { clearNotice, tell } from "./notice.js";

/** @typedef {(host: Host) => string | undefined} Opening It returns a game's address, and throws a message. */

export class Opener {
  #use;
  #opened;

  /**
   * @param {import("./machine.js").Use} use
   * @param {(words: string | undefined) => void} opened Is given the address to go to, if there is one.
   */
  constructor(use, opened) {
    this.#use = use;
    this.#opened = opened;
    const chooser = element("chooser", HTMLInputElement);
    onClick("open", () => chooser.click());
    chooser.addEventListener("change", () => this.#openFiles([...(chooser.files ?? [])]).then(() => (chooser.value = "")));
    // These come before the editor's own listeners, which would put a file's bytes in the text.
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData), true);
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer), true);
    addEventListener("dragover", (event) => event.preventDefault());
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const text = data?.getData("text") ?? "";
    // Text that is copied from a word processor may come with a picture of itself.
    const files = [...(data?.files ?? [])].filter((file) => text === "" || !file.type.startsWith("image/"));
    if (files.length === 0 && event.target instanceof Element && event.target.closest("#listing")) return;
    event.preventDefault();
    event.stopPropagation();
    if (isGallery()) return;
    if (files.length > 0) this.#openFiles(files);
    else if (text !== "" && event.type === "paste") this.open((host) => host.paste(text));
    else if (text !== "") this.open((host) => host.open_text(text));
  }

  /** @param {File[]} files */
  async #openFiles([file, ...others]) {
    if (!file) return;
    if (others.length > 0) return this.#openTogether([file, ...others]);
    try {
      const bytes = new Uint8Array(await file.slice(0, Host.most_to_read()).arrayBuffer());
      this.open((host) => host.open(file.name, bytes));
    } catch {
      tell(`${file.name} cannot be read. It may be a folder.`);
    }
  }

  /**
   * Files with their sidecars make one disc.
   * @param {File[]} files
   */
  async #openTogether(files) {
    const whole = new Blob(files);
    if (whole.size >= Host.most_to_read()) return tell("Open one file at a time. Those are too long to be one disc.");
    try {
      const contents = new Uint8Array(await whole.arrayBuffer());
      const [names, lengths] = [files.map((file) => file.name), Uint32Array.from(files, (file) => file.size)];
      this.open((host) => void host.open_together(names, lengths, contents));
    } catch {
      tell("Those files cannot be read. One may be a folder.");
    }
  }

  /** @param {Opening} opening */
  open(opening) {
    clearNotice();
    element("files", HTMLDialogElement).close();
    try {
      this.#opened(opening(this.#use()));
    } catch (problem) {
      tell(String(problem));
    }
  }
}
