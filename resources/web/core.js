/* global createCore */
/* exported Core */
'use strict';

/** One instance of the WebAssembly core. app/web/entry.cpp is the other end. */
class Core {
  /** @param {CoreModule} module */
  constructor(module) {
    this.module = module;
  }

  /** @param {ArrayBuffer} wasmBinary */
  static async load(wasmBinary) {
    return new Core(await createCore({ wasmBinary }));
  }

  /**
   * Throws the core's complaint, if it has one.
   * @param {string} call
   * @param {object} [details]
   * @param {Uint8Array} [bytes]
   * @returns {any}
   */
  ask(call, details = {}, bytes = new Uint8Array()) {
    const module = this.module;
    const text = new TextEncoder().encode(JSON.stringify({ ...details, call }));
    const start = module._messageBuffer(text.length + bytes.length);
    module.HEAPU8.set(text, start);
    module.HEAPU8.set(bytes, start + text.length);
    const length = module._ask(text.length);
    const reply = JSON.parse(new TextDecoder().decode(this.copy(module._replyText(), length)));
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  /** Those that came with the last answer. */
  bytes() {
    return this.copy(this.module._replyBytes(), this.module._replySize());
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  copy(start, length) {
    return this.module.HEAPU8.slice(start, start + length);
  }
}
