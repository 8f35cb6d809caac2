// Keeps the page's address at the machine's moment, so that a reload, Back and a bookmark all work.
import { IS_EMBEDDED } from "./elements.js";
import { clearNotice, tell } from "./notice.js";
import * as storage from "./storage.js";

/** Safari allows a hundred changes of address in thirty seconds, so they are this many milliseconds apart. */
const SOONEST = 320;
/** A moment that moves on by itself is written this seldom, since each address goes in the browser's history. */
const LATEST = 5000;
/** The key of the address that the tab was left at, and the exact moment that it stood for. */
const LEFT_KEY = "beebtrack/left";

/** @param {string} words The arguments of `run`. */
export function linkTo(words) {
  const fragment = encodeURIComponent(words).replaceAll("'", "%27");
  return location.href.split("#")[0] + (fragment && `#${fragment}`);
}

/** The arguments of `run` in the address. */
export function addressedWords() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    tell("This link has a mistake: a % is not followed by the code of a character.");
    return "";
  }
}

/** The exact moment that the tab was left at, if it has come back to it. The address may be behind that. */
function takeMomentLeft() {
  const [visit] = performance.getEntriesByType("navigation");
  const type = visit instanceof PerformanceNavigationTiming ? visit.type : "navigate";
  const [address, ...words] = storage.read(true, LEFT_KEY)?.split("\n") ?? [];
  // A reload can take the address just before the page changes it. Frames share one key, so they must compare.
  const isSameEntry = address === location.href || (type === "reload" && !IS_EMBEDDED && address !== undefined);
  if (!IS_EMBEDDED) storage.remove(true, LEFT_KEY);
  return type !== "navigate" && isSameEntry ? words.join("\n") : undefined;
}

const MOMENT_LEFT = takeMomentLeft();

/** The arguments to start with. */
export function firstWords() {
  return MOMENT_LEFT ?? addressedWords();
}

/**
 * A trail is the entries that the page adds to the history, from one link to the next. They share one program.
 * @returns {number} The trail of the present entry, or a new one if the entry is a link.
 */
function trailHere() {
  return history.state?.trail ?? Math.random();
}

/**
 * The program or the magazine, which is what gets an entry of its own for Back.
 * @param {string} words
 */
function placeOf(words) {
  return /^[a-z]\w*/.exec(words)?.[0] ?? "magazine";
}

export class Address {
  /**
   * The machine's moment. It is undefined until a new machine has settled.
   * @type {string | undefined}
   */
  #moment;
  /** Whether the moment has changed since the address was opened or written. */
  #isBehind = MOMENT_LEFT !== undefined;
  /** Whether the person has done anything since the address was opened. */
  #isUsed = false;
  #trail = trailHere();
  #isWantedSoon = false;
  #wasResting = false;
  #writtenAt = -Infinity;
  /** The address that this page last opened or wrote. Any other has been gone to by the person. */
  #own = location.href;

  /** @param {(words: string, isOnTrail: boolean) => void} open */
  constructor(open) {
    // A reload is of the address as it stands now, so that must not change while the old page lingers.
    addEventListener("beforeunload", () => ([this.#writtenAt, this.#isWantedSoon] = [performance.now(), false]));
    for (const type of ["popstate", "hashchange"]) {
      addEventListener(type, () => {
        if (location.href === this.#own) return;
        clearNotice();
        const isOnTrail = this.#trail === history.state?.trail;
        this.#trail = trailHere();
        open(addressedWords(), isOnTrail);
        // The entry may have an older listing than the machine has kept.
        this.#isBehind = this.#isWantedSoon = isOnTrail;
      });
    }
  }

  /** Is told that a machine has been made from the address, which is left as it was typed until the moment changes. */
  opened() {
    [this.#moment, this.#own] = [undefined, location.href];
    this.#isBehind = this.#isWantedSoon = this.#isUsed = false;
  }

  /**
   * Finishes the present entry of the browser's history, and makes a new one.
   * @param {string} words
   */
  push(words) {
    if (this.#isBehind) this.#write("replaceState");
    this.#moment = words;
    // A frame's entries would be taken for the outer page's own.
    this.#write(IS_EMBEDDED ? "replaceState" : "pushState");
  }

  /** Is told of a key or a touch, whose effect should be in the address soon. */
  hurry() {
    this.#isWantedSoon = this.#isUsed = true;
  }

  /** @param {string} words The machine's moment, which may have changed. */
  follow(words) {
    if (this.#moment === undefined) this.#isBehind ||= this.#isWantedSoon;
    else if (placeOf(words) !== placeOf(this.#moment)) this.push(words);
    else this.#isBehind ||= words !== this.#moment;
    this.#moment = words;
  }

  /** @param {boolean} isResting */
  tick(isResting) {
    // The end of a run is wanted as soon as a key's effect is.
    this.#isWantedSoon ||= this.#isBehind && isResting && !this.#wasResting;
    this.#wasResting = isResting;
    const wait = this.#isWantedSoon ? SOONEST : LATEST;
    if (this.#isBehind && performance.now() >= this.#writtenAt + wait) this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} change */
  #write(change) {
    // The person has gone to another address, and the event that says so is on its way.
    if (location.href !== this.#own || this.#moment === undefined) return;
    [this.#writtenAt, this.#isWantedSoon] = [performance.now(), false];
    try {
      history[change]({ trail: this.#trail }, "", linkTo(this.#moment));
      [this.#own, this.#isBehind] = [location.href, false];
    } catch {
      // The address is too long for this browser, or a sandbox forbids it. `leave` still serves a reload.
      this.#isBehind = true;
    }
  }

  /** @param {string} words The machine's last moment. */
  leave(words) {
    this.#isBehind ||= this.#moment !== undefined && words !== this.#moment;
    if (this.#isBehind || this.#isUsed) storage.write(true, LEFT_KEY, `${location.href}\n${words}`);
    else storage.remove(true, LEFT_KEY);
  }
}
