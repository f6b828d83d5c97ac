type Vector = [number, number, number];

/** What Emscripten makes of app/web/entry.cpp. */
interface CoreModule {
  HEAPU8: Uint8Array;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  _messageBuffer(size: number): number;
  _ask(textSize: number): number;
  _replyText(): number;
  _replyBytes(): number;
  _replySize(): number;
}
declare function createCore(options: { wasmBinary: ArrayBuffer }): Promise<CoreModule>;

interface Clock {
  frame: number;
  time: number;
  rate: number;
  last: number;
  /** Whether anything has been done to the water since the last seek. */
  live: boolean;
  /** The scene's text, with a frame for which it has changed. */
  scene?: string;
}

interface Hand {
  point: Vector;
  radius: number;
  dye: Vector;
}

type FromWorker =
  | { kind: 'reply'; id: number; value?: unknown; error?: string }
  | { kind: 'frame'; clock: Clock; bytes: Uint8Array }
  | { kind: 'sound'; bytes: Uint8Array };

interface Window {
  tidewright: EventTarget;
}
