/* global Core */
/* exported Display */
'use strict';

// Milliseconds that a picture takes beyond the script's own work.
const SLOW = 48;
const QUICK = 26;

/** Draws on the canvas, and only when there is something new to show. */
class Display {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ArrayBuffer} wasm
   * @param {ArrayBuffer} pack
   * @param {(clock: Clock) => void} onShown Told of each frame once it has been drawn.
   * @param {(cause?: unknown) => void} onTrouble Told why nothing can be drawn, and without a cause once that is over.
   */
  constructor(canvas, wasm, pack, onShown, onTrouble) {
    this.onTrouble = onTrouble;
    this.canvas = canvas;
    this.wasm = wasm;
    this.pack = pack;
    this.onShown = onShown;
    /** @type {Core | undefined} Missing while the browser has taken the context away. */
    this.core = undefined;
    /** @type {{clock: Clock, bytes: Uint8Array} | undefined} */
    this.frame = undefined;
    this.frameIsNew = false;
    /** @type {string | undefined} */
    this.scene = undefined;
    /** @type {Vector} */
    this.right = [1, 0, 0];
    this.isStale = false;
    this.request = 0;
    /** The share of the full resolution at which moving pictures stay fluid. */
    this.scale = 1;
    this.verdicts = 0;
    this.drawnAt = 0;
    this.sharpening = 0;

    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      this.core = undefined;
      onTrouble(
        'The browser has taken its graphics away. If they do not come back, reload the page.',
      );
    });
    canvas.addEventListener('webglcontextrestored', async () => {
      try {
        await this.open();
      } catch (error) {
        return onTrouble(error);
      }
      onTrouble();
      if (this.frame) this.show({ ...this.frame.clock, scene: this.scene }, this.frame.bytes);
    });
  }

  async open() {
    const context = this.canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      depth: false,
    });
    if (!context) throw new Error('This browser has no WebGL 2.');
    // Where the browser offers this, flat varyings are slow without it.
    const provoking = context.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    const core = await Core.load(this.wasm);
    core.module.GL.makeContextCurrent(core.module.GL.registerContext(context, { majorVersion: 2 }));
    core.ask('view', {}, new Uint8Array(this.pack));
    this.core = core;
  }

  /**
   * @param {Clock} clock
   * @param {Uint8Array} bytes
   */
  show(clock, bytes) {
    this.frame = { clock, bytes };
    this.scene = clock.scene ?? this.scene;
    this.frameIsNew = true;
    this.redraw();
  }

  redraw() {
    this.isStale = true;
    this.request ||= requestAnimationFrame(() => this.refresh());
  }

  refresh() {
    this.request = 0;
    if (this.drawnAt > 0) this.learn(performance.now() - this.drawnAt);
    this.drawnAt = 0;
    const { core, frame, frameIsNew } = this;
    if (!this.isStale || !core || !frame) return;
    this.isStale = this.frameIsNew = false;
    this.attempt(() => {
      if (frameIsNew) core.ask('show', frame.clock, frame.bytes);
      this.draw(this.scale);
    });
    if (!this.core) return;
    if (frameIsNew) this.onShown(frame.clock);

    // The next refresh comes when the picture is done, and so tells how long it took.
    this.drawnAt = performance.now();
    this.request ||= requestAnimationFrame(() => this.refresh());
  }

  /** @param {() => void} work Such as a draw, which may find that the driver refuses a shader. */
  attempt(work) {
    try {
      work();
    } catch (error) {
      this.core = undefined;
      if (!this.canvas.getContext('webgl2')?.isContextLost()) this.onTrouble(error);
    }
  }

  /** @param {number} scale */
  draw(scale) {
    const canvas = this.canvas;
    const density = Math.min(devicePixelRatio, 2) * scale;
    const width = Math.max(1, Math.round(canvas.clientWidth * density));
    const height = Math.max(1, Math.round(canvas.clientHeight * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.right = this.core?.ask('draw', { width, height }) ?? this.right;
    clearTimeout(this.sharpening);
    if (scale < 1)
      this.sharpening = setTimeout(() => this.isStale || this.attempt(() => this.draw(1)), 400);
  }

  /** @param {number} milliseconds */
  learn(milliseconds) {
    // One slow picture may only have been compiling a shader.
    if (milliseconds > SLOW) this.verdicts = Math.max(this.verdicts, 0) + 1;
    else this.verdicts = milliseconds < QUICK ? Math.min(this.verdicts, 0) - 1 : 0;
    if (this.verdicts >= 3) this.scale = Math.max(this.scale * Math.sqrt(SLOW / milliseconds), 0.3);
    else if (this.verdicts <= -30) this.scale = Math.min(this.scale * 1.1, 1);
    else return;
    this.verdicts = 0;
  }
}
