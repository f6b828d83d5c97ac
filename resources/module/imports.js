// What the WebAssembly asks of JavaScript. Emscripten links this, and index.js supplies `unzstd`.
/* global mergeInto, LibraryManager, Module, HEAPU8 */
mergeInto(LibraryManager.library, {
  beginUnzstd: function (packed, size) {
    try {
      Module['contents'] = Module['unzstd'](HEAPU8.subarray(packed, packed + size));
      return Module['contents'].length;
    } catch (cause) {
      if (!(cause instanceof Error)) throw cause;
      return -1;
    }
  },
  endUnzstd: function (contents) {
    HEAPU8.set(Module['contents'], contents);
    Module['contents'] = null;
  },
});
