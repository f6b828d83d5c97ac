// How the structs of tidewright.h lie in WebAssembly's memory.

/**
 * @typedef {object} Layout
 * @property {number} size
 * @property {number} alignment
 * @property {(memory: DataView, at: number) => any} read
 */

/**
 * @param {number} size
 * @param {Layout['read']} read
 * @returns {Layout}
 */
const scalar = (size, read) => ({ size, alignment: size, read });

/** Also a pointer, or a size_t. */
export const uint32 = scalar(4, (memory, at) => memory.getUint32(at, true));
export const uint64 = scalar(8, (memory, at) => memory.getBigUint64(at, true));
export const double = scalar(8, (memory, at) => memory.getFloat64(at, true));
const float = scalar(4, (memory, at) => memory.getFloat32(at, true));
const flag = scalar(4, (memory, at) => uint32.read(memory, at) !== 0);
export const text = scalar(4, (memory, at) => textAt(memory, uint32.read(memory, at)));

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * @param {DataView} memory
 * @param {number} at
 */
export function textAt(memory, at) {
  const bytes = new Uint8Array(memory.buffer, at);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * @param {Layout} item
 * @param {number} length
 * @returns {Layout}
 */
export function array(item, length) {
  return {
    size: item.size * length,
    alignment: item.alignment,
    read: (memory, at) => Array.from({ length }, (_, i) => item.read(memory, at + i * item.size)),
  };
}

/**
 * By the rules of C.
 * @param {Record<string, Layout>} fields
 * @returns {Layout}
 */
function struct(fields) {
  let size = 0;
  const placed = Object.entries(fields).map(([name, field]) => {
    const offset = Math.ceil(size / field.alignment) * field.alignment;
    size = offset + field.size;
    return { name, field, offset };
  });
  const alignment = Math.max(...placed.map(({ field }) => field.alignment));
  return {
    size: Math.ceil(size / alignment) * alignment,
    alignment,
    read(memory, at) {
      /** @type {Record<string, unknown>} */
      const value = {};
      for (const { name, field, offset } of placed) value[name] = field.read(memory, at + offset);
      return value;
    },
  };
}

const vector = struct({ x: float, y: float, z: float });
const pose = struct({ position: vector, x: vector, y: vector, z: vector });

export const info = struct({
  rate: double,
  duration: double,
  time: double,
  frame: uint32,
  domainCount: uint32,
  propCount: uint32,
  probeCount: uint32,
  tank: pose,
});
export const body = struct({
  pose,
  previous: pose,
  centreOfMass: vector,
  velocity: vector,
  angularVelocity: vector,
  waterForce: vector,
  waterTorque: vector,
  mass: float,
  wet: flag,
  asleep: flag,
});
export const contact = struct({
  body: text,
  other: text,
  point: vector,
  normal: vector,
  impulse: vector,
});
export const event = struct({
  kind: scalar(4, (memory, at) => ['splash', 'trigger'][uint32.read(memory, at)]),
  frame: uint32,
  name: text,
  position: vector,
  speed: float,
});
export const layers = struct({
  name: text,
  solver: text,
  low: vector,
  high: vector,
  cells: array(uint32, 3),
  particles: uint32,
  particleCount: uint32,
  particleLow: vector,
  particleHigh: vector,
  topSpeed: float,
  particleSpacing: float,
  dye: uint32,
  columns: uint32,
  spray: uint32,
  sprayCount: uint32,
});
export const attribute = struct({
  layer: text,
  name: text,
  revision: uint64,
  data: uint32,
  count: uint32,
  stride: uint32,
  scalar: uint32,
  components: uint32,
  scale: float,
});
export const tile = struct({ x: uint32, z: uint32, width: uint32, depth: uint32 });
export const pond = struct({
  width: uint32,
  depth: uint32,
  level: uint32,
  waterDepth: uint32,
  flow: uint32,
  foam: uint32,
  tiles: uint32,
  tileCount: uint32,
});
export const mesh = struct({
  vertices: uint32,
  vertexCount: uint32,
  indices: uint32,
  triangleCount: uint32,
});
export const prop = struct({ name: text, pose, solid: flag, body: flag });
export const sample = struct({
  level: float,
  depth: float,
  flow: vector,
  submerged: float,
  buoyancy: vector,
});
