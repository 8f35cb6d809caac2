// The browser's storage, for `src/web/storage.rs`. Where the page may not use it, memory stands in.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Texts */

/** @type {Map<string, string>} */
const memory = new Map();

function realStorages() {
  try {
    return localStorage && sessionStorage ? { browser: localStorage, tab: sessionStorage } : undefined;
  } catch {
    return undefined;
  }
}

const real = realStorages();

/**
 * @param {boolean} isForTab
 * @returns {Texts}
 */
function storage(isForTab) {
  if (real) return isForTab ? real.tab : real.browser;
  const prefix = isForTab ? "tab/" : "";
  return {
    getItem: (key) => memory.get(prefix + key) ?? null,
    setItem: (key, text) => memory.set(prefix + key, text),
    removeItem: (key) => memory.delete(prefix + key),
  };
}

export function isLasting() {
  return Boolean(real);
}

/** The keys that every tab shares. */
export function keys() {
  return real ? Object.keys(real.browser) : [...memory.keys()];
}

/**
 * @param {boolean} isForTab
 * @param {string} key
 */
export function read(isForTab, key) {
  return storage(isForTab).getItem(key) ?? undefined;
}

/**
 * Returns false if the storage is full.
 * @param {boolean} isForTab
 * @param {string} key
 * @param {string} text
 */
export function write(isForTab, key, text) {
  try {
    storage(isForTab).setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {boolean} isForTab
 * @param {string} key
 */
export function remove(isForTab, key) {
  storage(isForTab).removeItem(key);
}
