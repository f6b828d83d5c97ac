// The Tidewright runtime. Each method is a call of tidewright.h, which documents it.
import {
  bytesOf,
  indexOf,
  jsonOf,
  listOf,
  matrixOf,
  numberOf,
  poseOf,
  textOf,
  vectorOf,
  vectorOrNullOf,
} from './arguments.js';
import { Instance, fetchBytes, loadCore } from './instance.js';
import * as layouts from './layouts.js';

export { TidewrightError } from './instance.js';

/** @import { Attribute, Body, Camera, Contact, Info, Layers, Mesh, Pond } from './types.js' */
/** @import { PoseLike, Prop, Sample, Shape, VectorLike, WaterEvent } from './types.js' */

/** A pack that is being played. */
export class Water {
  #instance;

  /**
   * @param {string | URL | ArrayBuffer | ArrayBufferView} pack Its bytes, or where they are.
   * @param {{wasm?: string | URL}} [options] Where tidewright-core.wasm is, if not beside this file.
   */
  static async load(pack, { wasm } = {}) {
    const [core, bytes] = await Promise.all([
      loadCore(wasm),
      typeof pack === 'string' || pack instanceof URL ? fetchBytes(pack) : pack,
    ]);
    const water = new Water(new Instance(core));
    try {
      water.load(bytes);
    } catch (error) {
      water.destroy();
      throw error;
    }
    return water;
  }

  /**
   * @private
   * @param {Instance} instance
   */
  constructor(instance) {
    this.#instance = instance;
  }

  /** Frees its memory, which the garbage collector cannot. */
  destroy() {
    this.#instance.destroy();
  }

  version() {
    const { core, buffer } = this.#instance;
    return layouts.textAt(new DataView(buffer), core._tw_version());
  }

  /**
   * In place of the pack that it has.
   * @param {ArrayBuffer | ArrayBufferView} pack
   */
  load(pack) {
    const bytes = bytesOf(pack, 'the pack');
    this.#instance.call('tw_load', bytes, bytes.length);
  }

  step() {
    this.#instance.call('tw_step');
  }

  stepSilently() {
    this.#instance.call('tw_step_silently');
  }

  /**
   * Returns the fraction of a frame that is left over.
   * @param {number} seconds
   */
  advance(seconds) {
    this.#instance.call('tw_advance', numberOf(seconds, 'seconds'));
    return this.fraction();
  }

  /** @returns {number} */
  fraction() {
    return this.#instance.call('tw_get_fraction', layouts.double)[0];
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.#instance.call('tw_seek', numberOf(seconds, 'seconds'));
  }

  /**
   * @param {string} name
   * @param {string} key
   * @param {unknown} value As in a scene file.
   */
  set(name, key, value) {
    this.#instance.call('tw_set', textOf(name, 'name'), textOf(key, 'key'), jsonOf(value, 'value'));
  }

  /**
   * @param {string} name
   * @param {VectorLike | null} position
   * @param {VectorLike | null} [rotation] In degrees.
   */
  move(name, position, rotation) {
    this.#instance.call(
      'tw_move',
      textOf(name, 'name'),
      vectorOrNullOf(position, 'position'),
      vectorOrNullOf(rotation, 'rotation'),
    );
  }

  /**
   * @param {VectorLike} slide
   * @param {VectorLike} [turn]
   */
  nudgeTank(slide, turn = [0, 0, 0]) {
    this.#instance.call('tw_nudge_tank', vectorOf(slide, 'slide'), vectorOf(turn, 'turn'));
  }

  /**
   * @param {VectorLike} from
   * @param {VectorLike} to
   * @param {number} radius
   * @param {VectorLike} [dye]
   */
  stir(from, to, radius, dye = [0, 0, 0]) {
    this.#instance.call(
      'tw_stir',
      vectorOf(from, 'from'),
      vectorOf(to, 'to'),
      numberOf(radius, 'radius'),
      vectorOf(dye, 'dye'),
    );
  }

  /**
   * @param {VectorLike} position
   * @param {number} radius
   */
  blast(position, radius, strength = 1, craterDepth = 0) {
    this.#instance.call(
      'tw_blast',
      vectorOf(position, 'position'),
      numberOf(radius, 'radius'),
      numberOf(strength, 'strength'),
      numberOf(craterDepth, 'craterDepth'),
    );
  }

  /**
   * @param {string} name
   * @param {VectorLike} position
   * @param {VectorLike} size
   * @param {VectorLike} [velocity]
   */
  spawnBody(name, position, size, velocity = [0, 0, 0], mass = 0) {
    this.#instance.call(
      'tw_spawn_body',
      textOf(name, 'name'),
      vectorOf(position, 'position'),
      vectorOf(size, 'size'),
      vectorOf(velocity, 'velocity'),
      numberOf(mass, 'mass'),
    );
  }

  /**
   * Returns its name.
   * @param {object} object As in a scene file.
   * @returns {string}
   */
  add(object) {
    return this.#instance.call('tw_add', jsonOf(object, 'the object'), layouts.text)[0];
  }

  /** @param {string} name */
  remove(name) {
    this.#instance.call('tw_remove', textOf(name, 'name'));
  }

  /**
   * @param {string} name
   * @param {VectorLike} force
   * @param {VectorLike} [point]
   */
  applyForce(name, force, point) {
    this.#instance.call(
      'tw_apply_force',
      textOf(name, 'name'),
      vectorOf(force, 'force'),
      vectorOrNullOf(point, 'point'),
    );
  }

  /**
   * @param {string} name
   * @param {VectorLike} torque
   */
  applyTorque(name, torque) {
    this.#instance.call('tw_apply_torque', textOf(name, 'name'), vectorOf(torque, 'torque'));
  }

  /**
   * @param {string} name
   * @param {VectorLike} impulse
   * @param {VectorLike} [point]
   */
  applyImpulse(name, impulse, point) {
    this.#instance.call(
      'tw_apply_impulse',
      textOf(name, 'name'),
      vectorOf(impulse, 'impulse'),
      vectorOrNullOf(point, 'point'),
    );
  }

  /**
   * @param {string} name
   * @param {PoseLike} pose
   * @param {VectorLike} [velocity]
   * @param {VectorLike} [angularVelocity]
   */
  placeBody(name, pose, velocity = [0, 0, 0], angularVelocity = [0, 0, 0]) {
    this.#instance.call(
      'tw_place_body',
      textOf(name, 'name'),
      poseOf(pose),
      vectorOf(velocity, 'velocity'),
      vectorOf(angularVelocity, 'angularVelocity'),
    );
  }

  /**
   * @param {string} name
   * @param {Shape} shape
   * @param {PoseLike} [pose]
   */
  addCollider(name, shape, pose = { position: [0, 0, 0] }) {
    this.#instance.call(
      'tw_add_collider',
      textOf(name, 'name'),
      this.#shapeOf(shape),
      poseOf(pose),
    );
  }

  /**
   * @param {string} name
   * @param {Shape} shape
   * @param {PoseLike} pose
   * @param {number} mass At 0 it is kinematic.
   */
  addProxy(name, shape, pose, mass) {
    this.#instance.call(
      'tw_add_proxy',
      textOf(name, 'name'),
      this.#shapeOf(shape),
      poseOf(pose),
      numberOf(mass, 'mass'),
    );
  }

  /**
   * @param {string} name
   * @returns {Body}
   */
  body(name) {
    return this.#instance.call('tw_get_body', textOf(name, 'name'), layouts.body)[0];
  }

  /** @returns {Contact[]} */
  contacts() {
    return this.#instance.list(layouts.contact, 'tw_get_contacts');
  }

  /** @returns {WaterEvent[]} */
  events() {
    return this.#instance.list(layouts.event, 'tw_get_events');
  }

  /** @returns {Info} */
  info() {
    return this.#instance.call('tw_get_info', layouts.info)[0];
  }

  /**
   * As `tidewright simulate` prints it.
   * @returns {string}
   */
  hash() {
    return this.#instance.call('tw_get_hash', layouts.uint64)[0].toString(16).padStart(16, '0');
  }

  /** @returns {Layers} */
  layers(domain = 0) {
    const [{ particleCount, sprayCount, ...found }] = this.#instance.call(
      'tw_get_layers',
      indexOf(domain, 'domain'),
      layouts.layers,
    );
    const cells = found.cells[0] * found.cells[1] * found.cells[2];
    const sizes = {
      particles: 16 * particleCount,
      dye: 4 * cells,
      columns: 12 * cells,
      spray: 44 * sprayCount,
    };
    for (const [key, size] of Object.entries(sizes))
      found[key] = new Uint8Array(this.#instance.buffer, found[key], found[key] ? size : 0);
    return found;
  }

  /** @returns {Attribute[]} */
  attributes(domain = 0) {
    return this.#instance
      .list(layouts.attribute, 'tw_get_attributes', indexOf(domain, 'domain'))
      .map(({ scalar, ...found }) => {
        const Items = [Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Float32Array][
          scalar
        ];
        const stride = found.stride / Items.BYTES_PER_ELEMENT;
        const length = found.count && (found.count - 1) * stride + found.components;
        return { ...found, stride, data: new Items(this.#instance.buffer, found.data, length) };
      });
  }

  /** @returns {Pond} */
  pond(domain = 0) {
    const [found] = this.#instance.call('tw_get_pond', indexOf(domain, 'domain'), layouts.pond);
    const { buffer } = this.#instance;
    const { width, depth } = found;
    return {
      width,
      depth,
      level: new Float32Array(buffer, found.level, width * depth),
      waterDepth: new Float32Array(buffer, found.waterDepth, width * depth),
      flow: new Float32Array(buffer, found.flow, 2 * width * depth),
      foam: new Uint8Array(buffer, found.foam, width * depth),
      tiles: this.#instance.read(layouts.tile, found.tiles, found.tileCount),
    };
  }

  waterMesh(domain = 0) {
    return this.#meshOf(
      this.#instance.call('tw_get_water_mesh', indexOf(domain, 'domain'), layouts.mesh)[0],
    );
  }

  /** Three for each vertex of the last water mesh. */
  waterVelocities() {
    const [at, count] = this.#instance.call(
      'tw_get_water_velocities',
      layouts.uint32,
      layouts.uint32,
    );
    return new Float32Array(this.#instance.buffer, at, 3 * count);
  }

  groundMesh(domain = 0) {
    return this.#meshOf(
      this.#instance.call('tw_get_ground_mesh', indexOf(domain, 'domain'), layouts.mesh)[0],
    );
  }

  /** @returns {{water: bigint, ground: bigint}} */
  meshRevisions(domain = 0) {
    const [water, ground] = this.#instance.call(
      'tw_get_mesh_revisions',
      indexOf(domain, 'domain'),
      layouts.uint64,
      layouts.uint64,
    );
    return { water, ground };
  }

  /**
   * @param {number} index
   * @returns {Prop}
   */
  prop(index) {
    return this.#instance.call('tw_get_prop', indexOf(index, 'index'), layouts.prop, 0)[0];
  }

  /**
   * In the prop's own frame.
   * @param {number} index
   */
  propMesh(index) {
    return this.#meshOf(
      this.#instance.call('tw_get_prop', indexOf(index, 'index'), layouts.prop, layouts.mesh)[1],
    );
  }

  /** @returns {Record<string, number>} */
  probes() {
    return Object.fromEntries(
      Array.from({ length: this.info().probeCount }, (_, i) =>
        this.#instance.call('tw_get_probe', i, layouts.text, layouts.double),
      ),
    );
  }

  /**
   * @param {readonly VectorLike[]} points
   * @returns {Sample[]}
   */
  sampleWater(points, radius = 0) {
    if (!Array.isArray(points)) throw new TypeError('points must be a list');
    const places = new Float32Array(3 * points.length);
    points.forEach((point, i) => places.set(vectorOf(point, 'each point'), 3 * i));
    return this.#instance.call(
      'tw_sample_water',
      places,
      points.length,
      numberOf(radius, 'radius'),
      layouts.array(layouts.sample, points.length),
    )[0];
  }

  /**
   * Pairs of left and right at 48 kHz.
   * @param {number} count
   * @returns {Int16Array}
   */
  pullAudio(count) {
    if (indexOf(count, 'count') < 0) throw new RangeError('count must be 0 or more');
    /** @type {import('./layouts.js').Layout} */
    const samples = {
      size: 4 * count,
      alignment: 2,
      read: (memory, at) => new Int16Array(memory.buffer, at, 2 * count).slice(),
    };
    return this.#instance.call('tw_pull_audio', samples, count)[0];
  }

  /** @param {VectorLike} right */
  setListener(right) {
    this.#instance.call('tw_set_listener', vectorOf(right, 'right'));
  }

  /** A copy, which is yours to keep. */
  saveState() {
    const [at, size] = this.#instance.call('tw_save_state', layouts.uint32, layouts.uint32);
    return new Uint8Array(this.#instance.buffer, at, size).slice();
  }

  /** @param {ArrayBuffer | ArrayBufferView} state */
  restoreState(state) {
    const bytes = bytesOf(state, 'the state');
    this.#instance.call('tw_restore_state', bytes, bytes.length);
  }

  /**
   * The editor's picture, on the context's canvas. It leaves nothing of yours bound.
   * @param {WebGL2RenderingContext} context
   * @param {Camera} [camera]
   */
  draw(context, camera, transparent = false) {
    const view = camera
      ? new Float32Array([
          ...vectorOf(camera.position, 'position'),
          ...vectorOf(camera.target, 'target'),
          numberOf(camera.fieldOfView, 'fieldOfView'),
        ])
      : 0;
    this.#instance.inContext(context, () =>
      this.#instance.call(
        'tw_draw',
        context.drawingBufferWidth,
        context.drawingBufferHeight,
        view,
        Number(transparent),
      ),
    );
  }

  /**
   * The same into what you have drawn there, and its depth.
   * @param {WebGL2RenderingContext} context
   * @param {ArrayLike<number>} view
   * @param {ArrayLike<number>} projection
   */
  drawComposed(context, view, projection) {
    // Browsers let a canvas's depth be copied only then.
    if (context?.getContextAttributes?.()?.stencil === false)
      throw new TypeError('drawComposed needs a context that was made with stencil: true');
    this.#instance.inContext(context, () =>
      this.#instance.call(
        'tw_draw_composed',
        context.drawingBufferWidth,
        context.drawingBufferHeight,
        matrixOf(view, 'view'),
        matrixOf(projection, 'projection'),
      ),
    );
  }

  /**
   * @param {Record<string, number>} found
   * @returns {Mesh}
   */
  #meshOf(found) {
    const { buffer } = this.#instance;
    return {
      vertices: new Float32Array(buffer, found.vertices, 10 * found.vertexCount),
      indices: new Uint32Array(buffer, found.indices, 3 * found.triangleCount),
    };
  }

  /** @param {Shape} shape */
  #shapeOf(shape) {
    const words = new Uint32Array(8);
    const kind = ['box', 'sphere', 'cylinder', 'mesh'].indexOf(shape?.kind);
    if (kind < 0) throw new TypeError("a shape's kind must be box, sphere, cylinder or mesh");
    words[0] = kind;
    if (shape.kind === 'mesh') {
      const points = Float32Array.from(listOf(shape.points, 3, 'points'));
      const indices = Uint32Array.from(listOf(shape.indices, 3, 'indices'));
      words.set(
        [
          this.#instance.lend(points),
          points.length / 3,
          this.#instance.lend(indices),
          indices.length / 3,
        ],
        4,
      );
    } else {
      new Float32Array(words.buffer).set(vectorOf(shape.size, 'size'), 1);
    }
    return words;
  }
}
