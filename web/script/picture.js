import { element } from "./elements.js";

/** The picture has this ratio of width to height in every mode. */
const ASPECT = 5 / 4;
/** The margin that keeps the picture clear of the monitor's round corners, as a fraction of its height. */
const MARGIN = 0.012;

/**
 * The canvas holds the picture a whole number of times its own size, and the browser shrinks that to
 * fit. So the pixels are sharp and even at any size.
 */
export class Picture {
  #canvas = element("screen", HTMLCanvasElement);
  #source = document.createElement("canvas");
  #deviceHeight = 1;

  constructor() {
    // Zooming changes the size of a device's pixel, and perhaps no element's.
    addEventListener("resize", () => this.#fit());
    new ResizeObserver(() => this.#fit()).observe(element("tube", HTMLElement));
    // On an iPhone the keyboard covers the page, and does not shrink it.
    visualViewport?.addEventListener("resize", () => {
      const isCovered = visualViewport?.scale === 1 && visualViewport.height < innerHeight - 1;
      document.body.style.height = isCovered ? `${visualViewport?.height}px` : "";
      if (isCovered) scrollTo(0, 0);
    });
    this.#fit();
  }

  /** Sizes and centres the canvas within `#tube`, the element that is drawn as the monitor's glass. */
  #fit() {
    const { clientWidth, clientHeight } = element("tube", HTMLElement);
    const room = Math.min(clientHeight, clientWidth / ASPECT) * (1 - 2 * MARGIN);
    this.#deviceHeight = Math.max(4, Math.floor((room * devicePixelRatio) / 4) * 4);
    const height = this.#deviceHeight / devicePixelRatio;
    /** @param {number} spare */
    const half = (spare) => `${Math.round((spare * devicePixelRatio) / 2) / devicePixelRatio}px`;
    Object.assign(this.#canvas.style, {
      width: `${height * ASPECT}px`,
      height: `${height}px`,
      left: half(clientWidth - height * ASPECT),
      top: half(clientHeight - height),
    });
  }

  /**
   * Draws the machine's picture if it has changed, and returns whether it had.
   * @param {import("./machine.js").Host} host
   */
  paint(host) {
    const image = host.paint(this.#deviceHeight);
    if (!image) return false;
    const { width, height, rgba } = image;
    image.free();
    const scale = Math.ceil(Math.max(this.#deviceHeight / height, (this.#deviceHeight * ASPECT) / width));
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
    sized(this.#source, width, height).putImageData(pixels, 0, 0);
    const context = sized(this.#canvas, width * scale, height * scale);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, width * scale, height * scale);
    return true;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function sized(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("this browser cannot draw");
  return context;
}
