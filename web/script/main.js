// Starts the page, and runs the machine at fifty frames a second, whatever the display's own rate.
import { Address, firstWords } from "./address.js";
import { Buttons } from "./buttons.js";
import { connectCopyLink } from "./copy-link.js";
import { downloadWaitingFiles } from "./downloads.js";
import { Editor } from "./editor/editor.js";
import { IS_EMBEDDED, element, focusScreen } from "./elements.js";
import { Files } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { isGallery, openGallery } from "./gallery.js";
import { Keyboard } from "./keyboard.js";
import { Host, loadMachine } from "./machine.js";
import { Narrator } from "./narrator.js";
import { tell } from "./notice.js";
import { Opener } from "./opener.js";
import { Picture } from "./picture.js";
import { connectPointer } from "./pointer.js";
import { Speaker } from "./speaker.js";

/** The length of a frame, in milliseconds. */
const FRAME = 20;
/** While the screen is still, frames are run in batches this many milliseconds apart. */
const REST = 5 * FRAME;
/** After a longer stall than this, the lost frames are not made up. */
const MOST_LAG = 10 * FRAME;
/** During a run, the moment is worked out only this often, since a long listing makes that slow. */
const FOLLOWING_A_RUN = 10 * FRAME;

/** The local time, in the form that the machine takes. */
function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

class Page {
  #host = new Host(firstWords(), localTime(), IS_EMBEDDED);
  #use = () => this.#wake();
  #address = new Address((words, isOnTrail) => this.#reopen(words, isOnTrail));
  #keyboard = new Keyboard(this.#use);
  #buttons = new Buttons(this.#keyboard);
  #editor = new Editor(this.#use, this.#keyboard);
  #fullscreen = new Fullscreen(() => this.#stopBasic());
  #narrator = new Narrator();
  #picture = new Picture();
  #speaker = new Speaker();
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** When the last frame was due. */
  #clock = performance.now();
  #animation = 0;
  #rest = 0;
  /** Whether the moment may have changed since the address was last told of it. */
  #hasMoved = true;
  #followedAt = 0;
  /** @type {import("./machine.js").Description | undefined} */
  #description;
  /**
   * The moment at which the machine was switched off, if the person has left the page.
   * @type {string | undefined}
   */
  #switchedOffAt;

  constructor() {
    if (this.#host.is_gallery()) openGallery();
    connectPointer(this.#use, this.#keyboard);
    connectCopyLink(this.#use, this.#narrator);
    new Files(this.#use, new Opener(this.#use, (words) => this.#showOpened(words)));
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.#speaker.allow(), true);
    addEventListener("pagehide", (event) => this.#leave(event.persisted));
    addEventListener("pageshow", (event) => event.persisted && this.#comeBack());
    document.addEventListener("visibilitychange", () => {
      this.#host.write_drafts();
      this.#pause();
    });
    // In an iframe, the outer page decides what has the focus.
    if (!IS_EMBEDDED) focusScreen();
    this.#run();
  }

  /** Fades any sound, and starts the clock afresh. */
  #pause() {
    this.#speaker.play(this.#host.fade(this.#speaker.rate));
    this.#clock = performance.now();
    this.#schedule(false);
  }

  /**
   * @param {string} words
   * @param {boolean} keepsProgram
   */
  #reopen(words, keepsProgram = false) {
    this.#pause();
    if (keepsProgram) this.#host.revisit(words, localTime());
    else this.#host.reopen(words, localTime());
    if (this.#host.is_gallery() !== isGallery()) location.reload();
    this.#address.opened();
    this.#editor.follow(this.#host);
    this.#hasMoved = true;
  }

  /** @param {string | undefined} words The address of what was opened, unless it is in this machine. */
  #showOpened(words) {
    if (words !== undefined) {
      this.#address.push(words);
      this.#reopen(words);
    }
    this.#editor.giveWay();
    // A listing that has just been opened may not load, and only the editor can show where.
    if (words === undefined && this.#editor.follow(this.#host)) this.#editor.showAnyMistake();
  }

  /** @param {boolean} mayComeBack */
  #leave(mayComeBack) {
    this.#host.finish_typing();
    const words = this.#host.link();
    if (!isGallery()) this.#address.leave(words);
    this.#switchedOffAt = this.#host.leave(mayComeBack) ? undefined : words;
  }

  #comeBack() {
    if (this.#switchedOffAt === undefined) this.#host.come_back();
    else this.#reopen(this.#switchedOffAt);
  }

  #stopBasic() {
    if (this.#description?.isBasic && this.#description.isRunning) this.#keyboard.tap("Escape");
  }

  #wake() {
    if (this.#rest) {
      // Run the frames that were put off first, so that the input does not arrive before them.
      this.#catchUp();
      this.#schedule(false);
    }
    this.#address.hurry();
    this.#hasMoved = true;
    return this.#host;
  }

  /** @param {boolean} resting */
  #schedule(resting) {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#rest);
    this.#rest = 0;
    if (document.hidden) return;
    if (resting) this.#rest = setTimeout(() => this.#run(), REST);
    else this.#animation = requestAnimationFrame(() => this.#run());
  }

  #catchUp() {
    const now = performance.now();
    if (now - this.#clock > MOST_LAG) this.#clock = now - FRAME;
    // Stop after two frames' time, so that a slow computer still paints and takes keys.
    while (this.#clock + FRAME <= now && performance.now() < now + 2 * FRAME) {
      this.#clock += FRAME;
      this.#speaker.play(this.#host.frame(this.#speaker.rate));
    }
  }

  #run() {
    const host = this.#host;
    this.#catchUp();
    downloadWaitingFiles(host);
    for (const notice of host.take_notices()) tell(notice);
    if (host.take_fullscreen_request()) this.#fullscreen.toggle();
    // A page cannot close itself, so quitting restarts the machine at the front page.
    if (host.has_quit()) this.#showOpened("");
    host.set_steady(this.#stillness.matches);
    const isPainted = this.#picture.paint(host);
    if (isPainted || this.#hasMoved) this.#describe();
    const isEdited = this.#editor.follow(host);
    const isResting = host.is_resting();
    const isDue = !this.#description?.isRunning || isResting || this.#clock > this.#followedAt + FOLLOWING_A_RUN;
    // A gallery's address stays as it is, or the browser's history would remember each visitor.
    if ((isPainted || isEdited || this.#hasMoved) && isDue && !host.is_scripted() && !isGallery()) {
      this.#address.follow(host.link());
      this.#followedAt = this.#clock;
    }
    // A key may yet be waiting in the machine, and may change the moment without changing the picture.
    this.#hasMoved = !isResting;
    this.#address.tick(isResting);
    this.#schedule(isResting);
  }

  #describe() {
    /** @type {import("./machine.js").Description} */
    const description = (this.#description = JSON.parse(this.#host.description()));
    this.#narrator.show(this.#host.text(), description);
    for (const part of [this.#keyboard, this.#buttons, this.#editor]) part.show(description);
  }
}

async function start() {
  await loadMachine();
  element("icon", HTMLLinkElement).href = `data:image/png;base64,${btoa(String.fromCharCode(...Host.icon()))}`;
  new Page();
}

addEventListener("error", (event) => event.error && tell(`Beebtrack has stopped: ${event.message}. Reload the page.`));
start().catch((error) => tell(`Beebtrack cannot start in this browser: ${error}`));
