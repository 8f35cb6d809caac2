/* exported StoredFiles, storage */

/** The browser's storage, if the page may use it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Files in local storage, with a character for each byte. `src/web/storage.rs` calls these. */
class StoredFiles {
  /** @param {string} prefix */
  static names(prefix) {
    const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).sort();
  }

  /** @param {string} key */
  static read(key) {
    const text = storage()?.getItem(key);
    return typeof text === "string" ? Uint8Array.from(text, (character) => character.charCodeAt(0)) : undefined;
  }

  /**
   * @param {string} key
   * @param {Uint8Array} contents
   */
  static write(key, contents) {
    try {
      localStorage.setItem(key, Array.from(contents, (byte) => String.fromCharCode(byte)).join(""));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  static remove(key) {
    storage()?.removeItem(key);
  }
}
