// One tw_instance, and the calling convention of its WebAssembly.
import { decompress } from './fzstd.js';
import { array, textAt, uint32 } from './layouts.js';
import createCore from './tidewright-core.js';

/** @import { Layout } from './layouts.js' */
/** @import { Core } from './tidewright-core.js' */

/** What the C API has refused, or failed at. */
export class TidewrightError extends Error {
  /**
   * @param {string} message
   * @param {boolean} isBadInput If so, nothing has changed.
   */
  constructor(message, isBadInput) {
    super(message);
    this.name = 'TidewrightError';
    this.isBadInput = isBadInput;
  }
}

/** @param {string | URL} source In Node, it may also be a file's path or URL. */
export async function fetchBytes(source) {
  if (!('location' in globalThis) && !/^(https?|data|blob):/.test(String(source))) {
    const files = 'node:fs/promises'; // In a variable, so that bundlers leave it alone.
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
    return new Uint8Array(
      await readFile(String(source).startsWith('file:') ? new URL(source) : source),
    );
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} could not be fetched: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {Promise<Core> | undefined} */
let loading;

/** @param {string | URL} [wasm] */
export function loadCore(wasm = new URL('./tidewright-core.wasm', import.meta.url)) {
  loading ??= fetchBytes(wasm).then((wasmBinary) => createCore({ wasmBinary, unzstd: decompress }));
  loading.catch(() => (loading = undefined));
  return loading;
}

/** @type {WeakMap<WebGL2RenderingContext, number>} */
const contexts = new WeakMap();

export class Instance {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.handle = core._tw_create(1);
    /** @type {number[]} What the next call frees. */
    this.borrowed = [];
    /** @type {WebGL2RenderingContext | undefined} */
    this.context = undefined;
  }

  /** It moves whenever the memory grows. */
  get buffer() {
    return this.core.HEAPU8.buffer;
  }

  /**
   * Memory that lasts for the next call.
   * @param {ArrayBufferView | number} contents Or their size.
   */
  lend(contents) {
    const size = typeof contents === 'number' ? contents : contents.byteLength;
    const at = this.core._malloc(size + 1);
    if (at === 0) throw new TidewrightError('there is not enough memory', false);
    this.borrowed.push(at);
    if (typeof contents !== 'number')
      this.core.HEAPU8.set(new Uint8Array(contents.buffer, contents.byteOffset, size), at);
    return at;
  }

  /**
   * An array goes as a pointer to its copy, and so does a struct. Returns what was written for each
   * layout among the arguments.
   * @param {`tw_${string}`} name
   * @param {...(number | ArrayBufferView | Layout)} given
   * @returns {any[]}
   */
  call(name, ...given) {
    try {
      if (this.handle === 0) throw new TidewrightError('this water has been destroyed', true);
      const numbers = given.map((each) =>
        typeof each === 'number' ? each : this.lend('read' in each ? each.size : each),
      );
      const status = this.core[`_${name}`](this.handle, ...numbers);
      const memory = new DataView(this.buffer);
      if (status)
        throw new TidewrightError(
          textAt(memory, this.core._tw_last_error(this.handle)),
          status === 2,
        );
      return given.flatMap((each, i) =>
        typeof each !== 'number' && 'read' in each ? [each.read(memory, numbers[i])] : [],
      );
    } finally {
      for (const at of this.borrowed.splice(0)) this.core._free(at);
    }
  }

  /**
   * @param {Layout} item
   * @param {number} at
   * @param {number} count
   * @returns {any[]}
   */
  read(item, at, count) {
    return array(item, count).read(new DataView(this.buffer), at);
  }

  /**
   * For a call that ends by giving a pointer and a count.
   * @param {Layout} item
   * @param {`tw_${string}`} name
   * @param {...number} given
   */
  list(item, name, ...given) {
    const [at, count] = this.call(name, ...given, uint32, uint32);
    return this.read(item, at, count);
  }

  /**
   * Calls `work` with the context current, and with the settings that OpenGL ES lacks at their best.
   * @param {WebGL2RenderingContext} context
   * @param {() => void} work
   */
  inContext(context, work) {
    if (typeof context?.texImage3D !== 'function')
      throw new TypeError('drawing needs a WebGL 2 context');
    if ((this.context ??= context) !== context)
      throw new TypeError('the context must be the same every time');
    if (!contexts.has(context))
      contexts.set(context, this.core.GL.registerContext(context, { majorVersion: 2 }));
    this.core.GL.makeContextCurrent(contexts.get(context) ?? 0);
    context.pixelStorei(context.UNPACK_FLIP_Y_WEBGL, false);
    context.pixelStorei(context.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    // Where the browser offers this, flat varyings are slow without it.
    const provoking = context.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    work();
  }

  destroy() {
    if (this.context) this.core.GL.makeContextCurrent(contexts.get(this.context) ?? 0);
    this.core._tw_destroy(this.handle);
    this.handle = 0;
  }
}
