// The list of the person's files, to open, download and delete.
import { element, focusScreen, make, onClick } from "./elements.js";

/** @typedef {import("./machine.js").OwnFile} OwnFile */

export class Files {
  #dialog = element("files", HTMLDialogElement);
  #use;
  #opener;

  /**
   * @param {import("./machine.js").Use} use
   * @param {import("./opener.js").Opener} opener
   */
  constructor(use, opener) {
    this.#use = use;
    this.#opener = opener;
    onClick("files-open", () => {
      this.#list("");
      this.#dialog.showModal();
      element("files-close", HTMLElement).focus();
    });
    onClick("files-close", () => this.#dialog.close());
    onClick("eject", () => this.#change((host) => host.eject(), "The disc is ejected."));
    onClick("download-all", () => this.#attempt((host) => host.download_all()));
    this.#dialog.addEventListener("close", focusScreen);
  }

  /**
   * Shows the machine's message if it refuses. Returns whether it did not.
   * @param {(host: import("./machine.js").Host) => void} act
   */
  #attempt(act) {
    const status = element("files-status", HTMLElement);
    try {
      act(this.#use());
      status.textContent = "";
      return true;
    } catch (problem) {
      status.textContent = String(problem);
      return false;
    }
  }

  /**
   * @param {(host: import("./machine.js").Host) => void} act
   * @param {string} success
   */
  #change(act, success) {
    if (!this.#attempt(act)) return;
    this.#list(success);
    // The button that had the focus has gone.
    element("files-close", HTMLElement).focus();
  }

  /** @param {string} status */
  #list(status) {
    /** @type {{ disc: string | null, files: OwnFile[] }} */
    const { disc, files } = JSON.parse(this.#use().files());
    element("files-status", HTMLElement).textContent = status;
    element("drive-text", HTMLElement).textContent = `In the drive: ${disc ?? "the article's disc"}.`;
    element("eject", HTMLElement).hidden = disc === null;
    const rows = (/** @type {boolean} */ isOnDisc) => files.filter((file) => file.isOnDisc === isOnDisc).map((file) => this.#row(file));
    const [own, onDisc] = [rows(false), rows(true)];
    element("file-lists", HTMLElement).replaceChildren(
      own.length > 0 ? make("ul", ...own) : make("p", "Nothing yet. What you SAVE, and any program or game that you leave, will be here."),
      ...(onDisc.length > 0 ? [make("h3", `On ${disc}`), make("ul", ...onDisc)] : []),
    );
  }

  /** @param {OwnFile} file */
  #row(file) {
    const { id, name } = file;
    const about = make("div", make("strong", name), ` ${file.sort.toLowerCase()}, ${file.bytes.toLocaleString("en-GB")} bytes`);
    if (file.firstRow) about.append(make("code", file.firstRow));
    if (file.isInUse) about.append(make("em", file.sort === "Disc" ? "In the drive." : "In use: it follows your changes."));
    if (file.hidesAnother) about.append(make("em", `Hides the disc's own ${name}. Delete this to get that back.`));
    const actions = make("span");
    if (file.canBeOpened) actions.append(fileButton("Open", name, () => this.#opener.open((host) => host.open_own(id))));
    actions.append(fileButton("Download", name, () => this.#attempt((host) => host.download_own(id))));
    if (!file.isOnDisc) actions.append(Object.assign(fileButton("Delete", name, () => this.#askToDelete(file, actions)), { disabled: file.isInUse }));
    return make("li", about, actions);
  }

  /**
   * The question is asked in the row, since a sandboxed frame may not use `confirm`.
   * @param {OwnFile} file
   * @param {HTMLElement} actions
   */
  #askToDelete(file, actions) {
    const remove = fileButton("Delete for good", file.name, () => this.#change((host) => host.delete_own(file.id), `${file.name} is deleted.`));
    const keep = fileButton("Keep", file.name, () => this.#change(() => {}, ""));
    remove.className = "red";
    // Keep takes Delete's place, so that a double click deletes nothing.
    actions.replaceChildren(remove, keep);
    keep.focus();
  }
}

/**
 * @param {string} label
 * @param {string} name
 * @param {() => void} onclick
 */
function fileButton(label, name, onclick) {
  return Object.assign(make("button", label), { ariaLabel: `${label}: ${name}`, onclick });
}
