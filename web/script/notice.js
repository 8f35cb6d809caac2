// The page's own messages. They have a strip below the screen, so that they cover nothing.
import { element, focusScreen, onClick } from "./elements.js";

/** The strip shows no more than this many of the latest messages. */
const MOST_MESSAGES = 3;

/** @type {(string | Node)[]} */
let messages = [];

/**
 * Adds a message to any that are showing.
 * @param {string | Node} message
 * @param {{ label: string, act: () => void }} [action] A button to go with it.
 */
export function tell(message, action) {
  messages = [...messages.filter((other) => other !== message), message].slice(-MOST_MESSAGES);
  element("notice", HTMLElement).hidden = false;
  element("notice-text", HTMLElement).replaceChildren(...messages.flatMap((each) => [" ", each]).slice(1));
  if (action) Object.assign(element("notice-action", HTMLElement), { hidden: false, textContent: action.label, onclick: action.act });
}

export function clearNotice() {
  messages = [];
  element("notice-text", HTMLElement).textContent = "";
  element("notice", HTMLElement).hidden = element("notice-action", HTMLElement).hidden = true;
}

onClick("notice-close", () => {
  clearNotice();
  focusScreen();
});
