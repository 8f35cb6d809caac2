/* exported addToNotice, element, showNotice */

/**
 * Finds one of the page's elements by its id, and checks its type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Shows some text over the screen. An empty text takes it away.
 * @param {string} text
 */
function showNotice(text) {
  element("notice", HTMLElement).hidden = text === "";
  element("notice-text", HTMLElement).textContent = text;
}

/**
 * Adds to any message that is showing.
 * @param {string} text
 */
function addToNotice(text) {
  showNotice(`${element("notice", HTMLElement).hidden ? "" : element("notice-text", HTMLElement).textContent} ${text}`.trim());
}
