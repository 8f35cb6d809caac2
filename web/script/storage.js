/* exported StoredFiles, storage */

/** The browser's storage, if the page may use it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** BASIC's files in local storage, with a character for each byte. `src/web/storage.rs` calls these. */
class StoredFiles {
  static #PREFIX = "beebtrack/disc/";

  static names() {
    const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(StoredFiles.#PREFIX));
    return keys.map((key) => key.slice(StoredFiles.#PREFIX.length)).sort();
  }

  /** @param {string} name */
  static read(name) {
    const text = storage()?.getItem(StoredFiles.#PREFIX + name);
    return typeof text === "string" ? Uint8Array.from(text, (character) => character.charCodeAt(0)) : undefined;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} contents
   */
  static write(name, contents) {
    try {
      localStorage.setItem(StoredFiles.#PREFIX + name, Array.from(contents, (byte) => String.fromCharCode(byte)).join(""));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  static remove(name) {
    storage()?.removeItem(StoredFiles.#PREFIX + name);
  }
}
