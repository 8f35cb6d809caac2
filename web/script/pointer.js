import { element } from "./elements.js";

/**
 * Passes clicks, touches and drags on the picture to the machine.
 * @param {import("./machine.js").Use} use
 * @param {import("./keyboard.js").Keyboard} keyboard
 */
export function connectPointer(use, keyboard) {
  const screen = element("screen", HTMLCanvasElement);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    screen.addEventListener(type, (event) => {
      if (type === "pointerdown" && event.button === 0) screen.setPointerCapture(event.pointerId);
      if (!event.isPrimary || !screen.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = screen.getBoundingClientRect();
      use().pointer(type, (event.clientX - left) / width, (event.clientY - top) / height);
    });
  }
  screen.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long touch also fires this event, but is not a right click.
    if (event.button === 2) keyboard.tap("Backspace");
  });
}
