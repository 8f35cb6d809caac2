// Hands files to the browser. A frame may be forbidden to download, so there they can be looked at instead.
import { IS_EMBEDDED, element, focusScreen, make, onClick } from "./elements.js";
import { tell } from "./notice.js";

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Offered */

/** @param {import("./machine.js").Host} host */
export function downloadWaitingFiles(host) {
  /** @type {Offered[]} */
  const files = [];
  for (let file; (file = host.take_download()); file.free()) files.push({ name: file.name, bytes: new Uint8Array(file.bytes) });
  for (const { name, bytes } of files) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(make("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (IS_EMBEDDED && files.length > 0) {
    tell("If no file arrived, the page round this one forbids downloads.", { label: "Show it", act: () => view(files) });
  }
}

/** @param {Offered[]} files */
function view(files) {
  element("viewer-files", HTMLElement).replaceChildren(...files.flatMap((file) => [make("h3", file.name), contentsOf(file)]));
  element("viewer", HTMLDialogElement).showModal();
}

/** @param {Offered} file */
function contentsOf({ name, bytes }) {
  if (name.endsWith(".png")) return Object.assign(make("img"), { alt: name, src: URL.createObjectURL(new Blob([bytes], { type: "image/png" })) });
  return bytes.includes(0) ? make("p", "This is not text, so it cannot be shown.") : make("pre", new TextDecoder().decode(bytes));
}

onClick("viewer-close", () => element("viewer", HTMLDialogElement).close());
element("viewer", HTMLElement).addEventListener("close", focusScreen);
