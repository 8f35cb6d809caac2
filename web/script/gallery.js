// The page as `--gallery` has it: the machine and its keys, with no editor, files or links.

/** Whether the page was opened as a gallery. That cannot change without a reload. */
export function isGallery() {
  return document.body.classList.contains("gallery");
}

export function openGallery() {
  document.body.classList.add("gallery");
  addEventListener("contextmenu", (event) => event.preventDefault());
  // A page may fill the screen only after a key or a touch, and a browser always lets a person out again.
  for (const type of ["keydown", "pointerup"]) addEventListener(type, fillTheScreen);
}

async function fillTheScreen() {
  if (document.fullscreenElement || !document.fullscreenEnabled) return;
  try {
    await document.documentElement.requestFullscreen();
    await /** @type {import("./fullscreen.js").LockingNavigator} */ (navigator).keyboard?.lock?.();
  } catch {
    // The next key or touch tries again.
  }
}
