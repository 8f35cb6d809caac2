/**
 * Finds one of the page's elements by its id, and checks its type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Makes an element. A string among its children is only ever text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {(event: MouseEvent) => void} act
 */
export function onClick(id, act) {
  element(id, HTMLElement).addEventListener("click", act);
}

/** Whether the page is in another page's frame. */
export const IS_EMBEDDED = window !== top;

/** Gives the keyboard to the machine. */
export function focusScreen() {
  element("screen-keys", HTMLElement).focus({ preventScroll: true });
}
