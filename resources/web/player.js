/* global Display, Speaker */
/* exported Player */
'use strict';

/** Joins the worker that simulates to the display and the speaker. */
class Player extends EventTarget {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string} workerSource
   * @param {ArrayBuffer} wasm
   * @param {ArrayBuffer} pack
   */
  constructor(canvas, workerSource, wasm, pack) {
    super();
    this.playing = false;
    this.muted = false;
    this.inView = true;
    /** @type {Speaker | undefined} */
    this.speaker = undefined;
    this.display = new Display(
      canvas,
      wasm,
      pack,
      (clock) => {
        this.wantFrame();
        this.dispatchEvent(
          new CustomEvent('frame', { detail: { frame: clock.frame, time: clock.time } }),
        );
      },
      (cause) => this.dispatchEvent(new CustomEvent('failure', { detail: cause })),
    );

    /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
    this.waiting = new Map();
    this.calls = 0;
    this.worker = new Worker(
      URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' })),
    );
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) =>
      this.dispatchEvent(new CustomEvent('failure', { detail: message }));
  }

  async open() {
    const { wasm, pack, canvas } = this.display;
    await Promise.all([this.call('load', { wasm, pack }), this.display.open()]);
    this.wantFrame();
    document.addEventListener('visibilitychange', () => this.update());
    new IntersectionObserver((entries) => {
      this.inView = entries[entries.length - 1].isIntersecting;
      this.update();
    }).observe(canvas);
  }

  /**
   * @param {string} call
   * @param {object} [details]
   * @returns {Promise<any>}
   */
  call(call, details = {}) {
    return new Promise((resolve, reject) => {
      this.worker.postMessage({ id: ++this.calls, call, details });
      this.waiting.set(this.calls, { resolve, reject });
    });
  }

  /** @param {FromWorker} message */
  receive(message) {
    if (message.kind === 'frame') return this.display.show(message.clock, message.bytes);
    if (message.kind === 'sound') return this.speaker?.play(message.bytes);
    const caller = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    return message.error === undefined
      ? caller?.resolve(message.value)
      : caller?.reject(new Error(message.error));
  }

  wantFrame() {
    this.call('want', { right: this.speaker && !this.muted ? this.display.right : undefined });
  }

  /** Browsers allow sound only once the user has clicked or pressed a key. */
  allowSound() {
    this.speaker ??= new Speaker();
  }

  /** Whether the water is going. Otherwise the tank's keys would only pile up. */
  get running() {
    return this.playing && this.inView && !document.hidden;
  }

  /** @param {{playing?: boolean, muted?: boolean}} [changes] */
  update(changes = {}) {
    Object.assign(this, changes);
    const { running } = this;
    this.speaker?.power(running && !this.muted);
    this.dispatchEvent(new Event('change'));
    return this.call('run', { running });
  }
}
