/** What Emscripten makes of core/api. */
export interface Core {
  HEAPU8: Uint8Array;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  [call: `_${string}`]: (...numbers: number[]) => number;
}
export default function createCore(options: object): Promise<Core>;
