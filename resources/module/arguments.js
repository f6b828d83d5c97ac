// Checks what a script passes, and gives it as the bytes or numbers that the C API takes.

/** @import { PoseLike, VectorLike } from './types.js' */

/**
 * @param {unknown} value
 * @param {string} name
 */
export function numberOf(value, name) {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number`);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function indexOf(value, name) {
  if (typeof value !== 'number' || (value | 0) !== value)
    throw new TypeError(`${name} must be a whole number`);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function textOf(value, name) {
  if (typeof value !== 'string' || value.includes('\0'))
    throw new TypeError(`${name} must be text`);
  return new TextEncoder().encode(`${value}\0`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function jsonOf(value, name) {
  if (value === undefined) throw new TypeError(`${name} is missing`);
  return textOf(JSON.stringify(value), name);
}

/**
 * @param {ArrayBuffer | ArrayBufferView} value
 * @param {string} name
 */
export function bytesOf(value, name) {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw new TypeError(`${name} must be an ArrayBuffer or a typed array`);
}

/**
 * @param {ArrayLike<number>} value
 * @param {number} each
 * @param {string} name
 */
export function listOf(value, each, name) {
  if (!(value?.length % each === 0))
    throw new TypeError(`${name} must be a list of numbers, in groups of ${each}`);
  return value;
}

/**
 * @param {VectorLike | undefined} value
 * @param {string} name
 */
export function vectorOf(value, name) {
  const parts =
    value instanceof Object ? ('x' in value ? [value.x, value.y, value.z] : Array.from(value)) : [];
  if (parts.length !== 3 || parts.some((part) => typeof part !== 'number'))
    throw new TypeError(`${name} must be three numbers, or have x, y and z`);
  return new Float32Array(parts);
}

/**
 * @param {VectorLike | null | undefined} value
 * @param {string} name
 */
export function vectorOrNullOf(value, name) {
  return value === undefined || value === null ? 0 : vectorOf(value, name);
}

/** @param {{x: number, y: number, z: number, w: number}} quaternion */
function axesOf({ x, y, z, w }) {
  return {
    x: [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    y: [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    z: [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  };
}

/** @param {PoseLike} pose */
export function poseOf(pose) {
  const { position, quaternion, ...axes } = pose ?? {};
  if (!quaternion && 'rotation' in axes)
    throw new TypeError('a pose takes axes or a quaternion, and no rotation');
  const { x = [1, 0, 0], y = [0, 1, 0], z = [0, 0, 1] } = quaternion ? axesOf(quaternion) : axes;
  return new Float32Array(
    Object.entries({ position, x, y, z }).flatMap(([key, value]) => [
      ...vectorOf(value, `the pose's ${key}`),
    ]),
  );
}

/**
 * @param {ArrayLike<number>} value
 * @param {string} name
 */
export function matrixOf(value, name) {
  if (value?.length !== 16) throw new TypeError(`${name} must be 16 numbers`);
  return Float32Array.from(value);
}
