// Steps the water on its own clock, whatever the display is doing.
/* global Core */
'use strict';

/** Milliseconds by which a slow machine may fall behind before the water slows instead. */
const LONGEST_DEBT = 100;
/** Milliseconds for which a seek goes on at first, and then at a time, before other calls are answered. */
const FIRST_SLICE = 250;
const SLICE = 40;

class Simulation {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    /** @type {Clock} */
    this.clock = core.ask('clock');
    this.running = false;
    this.due = 0;
    this.timer = 0;
    this.frameIsNew = true;
    this.frameIsWanted = false;
    /** @type {Vector | undefined} The listener's, while there is one. */
    this.right = undefined;
    /** @type {Map<number, Hand & {at: Vector}>} */
    this.hands = new Map();
    /** @type {{frame: number, settle: (error?: unknown) => void} | undefined} */
    this.seeking = undefined;
    // Unlike a timeout, a message comes back at once, and still lets the page's in first.
    this.soon = new MessageChannel();
    this.isTickOnItsWay = false;
    this.soon.port1.onmessage = () => {
      this.isTickOnItsWay = false;
      this.tick();
    };
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.running) return;
    this.running = running;
    this.due = performance.now();
    this.tick();
  }

  tick() {
    clearTimeout(this.timer);
    if (this.seeking) return this.goOnSeeking(SLICE);
    if (!this.running) return;
    if (performance.now() >= this.due) {
      if (this.clock.frame >= this.clock.last && !this.clock.live)
        this.core.ask('rewind', { seconds: 0 });
      this.step();
      this.due = Math.max(this.due + 1000 / this.clock.rate, performance.now() - LONGEST_DEBT);
    }
    const wait = this.due - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.tick(), Math.ceil(wait));
    else this.tickSoon();
  }

  tickSoon() {
    if (!this.isTickOnItsWay) this.soon.port2.postMessage(null);
    this.isTickOnItsWay = true;
  }

  /**
   * It ends when it gets there, or when a later seek takes its place.
   * @param {object} details
   * @returns {Promise<void>}
   */
  seek(details) {
    const frame = this.core.ask('rewind', details);
    this.clock = this.core.ask('clock');
    this.seeking?.settle();
    return new Promise((resolve, reject) => {
      this.seeking = { frame, settle: (error) => (error ? reject(error) : resolve()) };
      this.goOnSeeking(FIRST_SLICE);
    });
  }

  /** @param {number} milliseconds */
  goOnSeeking(milliseconds) {
    const { seeking } = this;
    if (!seeking) return;
    const end = performance.now() + milliseconds;
    let failure;
    try {
      while (this.clock.frame < seeking.frame && performance.now() < end)
        this.clock = this.core.ask('step');
    } catch (error) {
      failure = error;
    }
    if (failure || this.clock.frame >= seeking.frame) {
      this.seeking = undefined;
      this.due = performance.now();
      seeking.settle(failure);
    }
    this.offerFrame();
    this.tickSoon();
  }

  step() {
    // A hand lags a little, since the pointer is not heard from in step with the frames.
    const share = 1 / (1 + 0.04 * this.clock.rate);
    for (const hand of this.hands.values()) {
      const from = hand.at;
      hand.at = /** @type {Vector} */ (from.map((x, axis) => x + (hand.point[axis] - x) * share));
      this.core.ask('stir', { from, to: hand.at, radius: hand.radius, dye: hand.dye });
    }
    this.clock = this.core.ask('step', { right: this.running ? this.right : undefined });
    const bytes = this.core.bytes();
    if (bytes.length > 0) postMessage({ kind: 'sound', bytes }, [bytes.buffer]);
    this.offerFrame();
  }

  /** The page asks for each frame when it has drawn the last, so none is made in vain. */
  offerFrame(isNew = true) {
    this.frameIsNew ||= isNew;
    if (!this.frameIsNew || !this.frameIsWanted) return;
    this.frameIsNew = this.frameIsWanted = false;
    const clock = this.core.ask('frame');
    const bytes = this.core.bytes();
    postMessage({ kind: 'frame', clock, bytes }, [bytes.buffer]);
  }

  /**
   * @param {string} call
   * @param {any} details
   * @returns {unknown}
   */
  answer(call, details) {
    switch (call) {
      case 'run':
        return this.run(details.running);
      case 'want':
        this.right = details.right;
        this.frameIsWanted = true;
        return this.offerFrame(false);
      case 'hold':
        this.hands.set(details.id, {
          at: details.hand.point,
          ...this.hands.get(details.id),
          ...details.hand,
        });
        return undefined;
      case 'release':
        return this.hands.delete(details.id);
      case 'seek':
        return this.seek(details);
      case 'step':
        this.step();
        return this.clock;
      case 'clock':
      case 'hash':
      case 'probes':
      case 'sample':
        return this.core.ask(call, details);
      default: {
        const value = this.core.ask(call, details);
        this.clock = this.core.ask('clock');
        this.offerFrame();
        return value;
      }
    }
  }
}

/** @type {Simulation} */
let simulation;

onmessage = async ({ data: { id, call, details } }) => {
  try {
    if (call === 'load') {
      const core = await Core.load(details.wasm);
      core.ask('simulate', {}, new Uint8Array(details.pack));
      simulation = new Simulation(core);
    }
    const value = call === 'load' ? null : await simulation.answer(call, details);
    postMessage({ kind: 'reply', id, value });
  } catch (error) {
    postMessage({
      kind: 'reply',
      id,
      error: error instanceof Error ? error.message : String(error),
    });
  }
};
