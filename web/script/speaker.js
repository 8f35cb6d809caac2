/** A note is queued this many seconds ahead, so that a late frame leaves no gap in it. */
const LEAD = 0.07;
/** After this many seconds of silence, the audio device is suspended. */
const PATIENCE = 10;

/** Plays each frame's samples end to end. Silences absorb any drift from the audio device's clock. */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** Where the next frame goes, in samples on the device's clock. */
  #next = 0;
  #isSounding = false;
  #isResting = false;

  /** Starts the audio. A browser allows that only in response to a key or a touch. */
  allow() {
    this.#context ??= window.AudioContext && new AudioContext();
    if (!this.#isResting) this.#context?.resume().catch(() => {});
  }

  /** The sample rate, which is 0 until sound is allowed. */
  get rate() {
    return this.#context?.sampleRate ?? 0;
  }

  /** @param {Float32Array} samples */
  play(samples) {
    const context = this.#context;
    if (!context) return;
    const now = context.currentTime * this.rate;
    if (samples.every((sample) => sample === 0)) {
      this.#isSounding = false;
      this.#rest(context, now > this.#next + PATIENCE * this.rate);
      return;
    }
    this.#rest(context, false);
    // While the device is not yet running, its clock stands still and nothing should pile up.
    if (this.#next > now + this.rate) return;
    if (!this.#isSounding || this.#next < now) {
      this.#next = Math.max(this.#next, Math.ceil(now + LEAD * this.rate));
    }
    this.#isSounding = true;
    const buffer = context.createBuffer(1, samples.length, this.rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / this.rate);
    this.#next += samples.length;
  }

  /**
   * @param {AudioContext} context
   * @param {boolean} resting
   */
  #rest(context, resting) {
    if (resting === this.#isResting) return;
    this.#isResting = resting;
    (resting ? context.suspend() : context.resume()).catch(() => {});
  }
}
