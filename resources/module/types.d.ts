// The types of the C header, with names in camel case. tidewright.h documents each field.

export interface Vector {
  x: number;
  y: number;
  z: number;
}
/** Either will do as an argument, and so will a Vector3 of three.js. */
export type VectorLike = Vector | readonly number[];
export interface Pose {
  position: Vector;
  x: Vector;
  y: Vector;
  z: Vector;
}
/** Axes that are left out are the tank's. */
export interface PoseLike {
  position: VectorLike;
  x?: VectorLike;
  y?: VectorLike;
  z?: VectorLike;
  /** In place of the axes. */
  quaternion?: { x: number; y: number; z: number; w: number };
}
export type Shape =
  | { kind: 'box' | 'sphere' | 'cylinder'; size: VectorLike }
  | { kind: 'mesh'; points: ArrayLike<number>; indices: ArrayLike<number> };

export interface Info {
  rate: number;
  duration: number;
  time: number;
  frame: number;
  domainCount: number;
  propCount: number;
  probeCount: number;
  tank: Pose;
}
export interface Body {
  pose: Pose;
  previous: Pose;
  centreOfMass: Vector;
  velocity: Vector;
  angularVelocity: Vector;
  waterForce: Vector;
  waterTorque: Vector;
  mass: number;
  wet: boolean;
  asleep: boolean;
}
export interface Contact {
  body: string;
  other: string;
  point: Vector;
  normal: Vector;
  impulse: Vector;
}
export interface WaterEvent {
  kind: 'splash' | 'trigger';
  frame: number;
  name: string;
  position: Vector;
  speed: number;
}
export interface Sample {
  level: number;
  depth: number;
  flow: Vector;
  submerged: number;
  buoyancy: Vector;
}
export interface Prop {
  name: string;
  pose: Pose;
  solid: boolean;
  body: boolean;
}
export interface Camera {
  position: VectorLike;
  target: VectorLike;
  fieldOfView: number;
}

// The typed arrays below look into WebAssembly's memory. Use or copy them before the next call.

export interface Mesh {
  /** Ten for each: position, normal, linear colour and foam. */
  vertices: Float32Array;
  indices: Uint32Array;
}
export interface Layers {
  name: string;
  solver: string;
  low: Vector;
  high: Vector;
  cells: number[];
  /** These four are the bytes of the C header's records. `attributes` is easier to read. */
  particles: Uint8Array;
  dye: Uint8Array;
  columns: Uint8Array;
  spray: Uint8Array;
  particleLow: Vector;
  particleHigh: Vector;
  topSpeed: number;
  particleSpacing: number;
}
export interface Attribute {
  layer: string;
  name: string;
  revision: bigint;
  /** Component k of item i is `data[i * stride + k] * scale`. */
  data: Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Float32Array;
  count: number;
  stride: number;
  components: number;
  scale: number;
}
export interface Pond {
  width: number;
  depth: number;
  level: Float32Array;
  waterDepth: Float32Array;
  flow: Float32Array;
  foam: Uint8Array;
  tiles: { x: number; z: number; width: number; depth: number }[];
}
