// Live water as an object of three.js, which the scene's own lights and depth act on.
import * as THREE from 'three';

/** @import { Water } from './index.js' */
/** @import { Attribute, Mesh, Pose } from './types.js' */

const FLOATS = 10; // In a vertex.

/**
 * @param {THREE.Object3D} object
 * @param {Pose} pose
 */
function place(object, { position, x, y, z }) {
  const turn = new THREE.Matrix4().set(
    x.x,
    y.x,
    z.x,
    0,
    x.y,
    y.y,
    z.y,
    0,
    x.z,
    y.z,
    z.z,
    0,
    0,
    0,
    0,
    1,
  );
  object.position.copy(position);
  object.quaternion.setFromRotationMatrix(turn);
}

/** Its buffers grow as they need to. */
class LiveMesh extends THREE.Mesh {
  /** @param {THREE.Material} material */
  constructor(material) {
    super(new THREE.BufferGeometry(), material);
    /** @type {unknown} */
    this.revision = undefined;
    this.visible = false;
    this.receiveShadow = true;
    this.vertices = new THREE.InterleavedBuffer(new Float32Array(), FLOATS);
    this.indices = new THREE.BufferAttribute(new Uint32Array(), 1);
  }

  /**
   * @param {unknown} revision
   * @param {() => Mesh} make
   */
  show(revision, make) {
    if (revision === this.revision) return;
    this.revision = revision;
    const { vertices, indices } = make();
    this.visible = indices.length > 0;
    if (vertices.length > this.vertices.array.length || indices.length > this.indices.count)
      this.reserve(
        Math.ceil((1.3 * vertices.length) / FLOATS),
        Math.ceil((1.3 * indices.length) / 3),
      );
    this.vertices.set(vertices, 0).needsUpdate = true;
    this.indices.set(indices).needsUpdate = true;
    this.geometry.setDrawRange(0, indices.length);
    const box = new THREE.Box3();
    for (let i = 0, point = new THREE.Vector3(); i < vertices.length; i += FLOATS)
      box.expandByPoint(point.fromArray(vertices, i));
    this.geometry.boundingBox = box;
    this.geometry.boundingSphere = box.getBoundingSphere(new THREE.Sphere());
  }

  /**
   * @param {number} vertices
   * @param {number} triangles
   */
  reserve(vertices, triangles) {
    this.geometry.dispose();
    this.vertices = new THREE.InterleavedBuffer(
      new Float32Array(FLOATS * vertices),
      FLOATS,
    ).setUsage(THREE.DynamicDrawUsage);
    this.indices = new THREE.BufferAttribute(new Uint32Array(3 * triangles), 1).setUsage(
      THREE.DynamicDrawUsage,
    );
    this.geometry = new THREE.BufferGeometry().setIndex(this.indices);
    ['position', 'normal', 'color', 'foam'].forEach((name, i) =>
      this.geometry.setAttribute(
        name,
        new THREE.InterleavedBufferAttribute(this.vertices, i < 3 ? 3 : 1, 3 * i),
      ),
    );
  }
}

/** What one domain shows. */
class DomainObject extends THREE.Group {
  /**
   * @param {WaterObject} owner
   * @param {number} domain
   */
  constructor(owner, domain) {
    super();
    this.domain = domain;
    this.surface = new LiveMesh(owner.waterMaterial);
    this.ground = new LiveMesh(owner.solidMaterial);
    this.ground.castShadow = true;
    this.spray = new THREE.Points(
      new THREE.BufferGeometry(),
      new THREE.PointsMaterial({ transparent: true, opacity: 0.7, depthWrite: false }),
    );
    this.spray.frustumCulled = false;
    this.spray.renderOrder = 1; // After the water, whose depth then hides the bubbles.
    this.dye = new THREE.Mesh(
      new THREE.PlaneGeometry(),
      new THREE.MeshBasicMaterial({ transparent: true, side: THREE.DoubleSide }),
    );
    this.dye.visible = false;
    this.add(this.surface, this.ground, this.spray, this.dye);
  }

  /**
   * @param {Water} water
   * @param {boolean} withGround
   */
  show(water, withGround) {
    const revisions = water.meshRevisions(this.domain);
    if (withGround) this.ground.show(revisions.ground, () => water.groundMesh(this.domain));
    if (revisions.water === this.surface.revision) return;
    this.surface.show(revisions.water, () => water.waterMesh(this.domain));

    const { low, high, cells, dye } = water.layers(this.domain);
    const box = new THREE.Box3(new THREE.Vector3().copy(low), new THREE.Vector3().copy(high));
    if (dye.length > 0) this.showDye(dye, cells, box);
    this.spray.material.size = (0.8 * (high.x - low.x)) / cells[0];
    this.showSpray(
      water
        .attributes(this.domain)
        .find(({ layer, name }) => name === 'position' && ['spray', 'whitewater'].includes(layer)),
      box,
    );
  }

  /**
   * @param {Attribute | undefined} positions
   * @param {THREE.Box3} box
   */
  showSpray(positions, box) {
    this.spray.visible = Boolean(positions?.count);
    if (!positions?.count) return;
    const { data, count, stride, scale } = positions;
    if (count > (this.spray.geometry.getAttribute('position')?.count ?? 0)) {
      this.spray.geometry.dispose();
      this.spray.geometry = new THREE.BufferGeometry().setAttribute(
        'position',
        new THREE.BufferAttribute(new Float32Array(6 * count), 3),
      );
    }
    const points = this.spray.geometry.getAttribute('position');
    for (let i = 0; i < count; ++i)
      points.setXYZ(
        i,
        data[i * stride] * scale,
        data[i * stride + 1] * scale,
        data[i * stride + 2] * scale,
      );
    points.needsUpdate = true;
    this.spray.geometry.setDrawRange(0, count);
    if (positions.layer === 'spray') return; // That is in metres, and whitewater in shares of the box.
    this.spray.position.copy(box.min);
    box.getSize(this.spray.scale);
  }

  /**
   * @param {Uint8Array} dye
   * @param {number[]} cells
   * @param {THREE.Box3} box
   */
  showDye(dye, [width, height], box) {
    const { material } = this.dye;
    if (material.map?.image.width !== width || material.map.image.height !== height) {
      material.map?.dispose();
      material.map = Object.assign(
        new THREE.DataTexture(new Uint8Array(dye.length), width, height),
        {
          colorSpace: THREE.SRGBColorSpace,
          magFilter: THREE.LinearFilter,
          minFilter: THREE.LinearFilter,
        },
      );
      material.needsUpdate = true;
    }
    const texels = material.map.image.data;
    for (let i = 0; i < dye.length; i += 4) {
      const most = Math.max(dye[i], dye[i + 1], dye[i + 2], 1);
      for (let k = 0; k < 3; ++k) texels[i + k] = (255 * dye[i + k]) / most;
      texels[i + 3] = Math.min(255, 2 * most - 2);
    }
    material.map.needsUpdate = true;
    box.getCenter(this.dye.position);
    box.getSize(this.dye.scale);
    this.dye.visible = true;
  }

  dispose() {
    for (const part of [this.surface, this.ground, this.spray, this.dye]) part.geometry.dispose();
    for (const own of [this.spray.material, this.dye.material, this.dye.material.map])
      own?.dispose();
    this.removeFromParent();
  }
}

/** The water, its ground and its solids. Place, turn and scale it like any other object. */
export class WaterObject extends THREE.Group {
  /** @type {DomainObject[]} */
  #domains = [];
  /** @type {Map<string, LiveMesh>} */
  #props = new Map();
  #shows;

  /**
   * @param {Water} water
   * @param {{ground?: boolean, props?: boolean}} [shows] Leave out what you draw yourself.
   */
  constructor(water, { ground = true, props = true } = {}) {
    super();
    this.water = water;
    this.#shows = { ground, props };
    this.waterMaterial = new THREE.MeshStandardMaterial({
      vertexColors: true,
      roughness: 0.15,
      transparent: true,
      opacity: 0.85,
    });
    this.solidMaterial = new THREE.MeshStandardMaterial({ vertexColors: true, roughness: 0.85 });
    /** The frame that the water's calls use. Its `worldToLocal` brings your points there. */
    this.tank = new THREE.Group();
    this.add(this.tank);
    this.update();
  }

  /** @param {number} [seconds] To go on by. Leave it out if you step the water yourself. */
  update(seconds) {
    const { water } = this;
    const fraction = seconds === undefined ? 1 : water.advance(seconds);
    const { tank, domainCount, propCount } = water.info();
    place(this.tank, tank);
    for (const gone of this.#domains.splice(domainCount)) gone.dispose();
    for (let i = 0; i < domainCount; ++i) {
      if (!this.#domains[i]) this.tank.add((this.#domains[i] = new DomainObject(this, i)));
      this.#domains[i].show(water, this.#shows.ground);
    }
    this.#showProps(this.#shows.props ? propCount : 0, fraction);
  }

  /**
   * @param {number} count
   * @param {number} fraction
   */
  #showProps(count, fraction) {
    const before = this.#props;
    const earlier = new THREE.Object3D();
    this.#props = new Map();
    for (let i = 0; i < count; ++i) {
      const { name, pose, solid, body } = this.water.prop(i);
      if (!solid) continue;
      let key = name;
      while (this.#props.has(key)) key += '\0'; // The pieces of a model share its name.
      const object =
        before.get(key) ??
        Object.assign(new LiveMesh(this.solidMaterial), { name, castShadow: true });
      if (!before.delete(key)) this.tank.add(object);
      this.#props.set(key, object);
      const mesh = this.water.propMesh(i);
      object.show(`${mesh.vertices.byteOffset} ${mesh.vertices.length}`, () => mesh);
      place(object, pose);
      if (!body) continue;
      place(earlier, this.water.body(name).previous);
      object.position.lerp(earlier.position, 1 - fraction);
      object.quaternion.slerp(earlier.quaternion, 1 - fraction);
    }
    for (const gone of before.values()) gone.removeFromParent().geometry.dispose();
  }

  /** Frees what is on the graphics card, and leaves the water alone. */
  dispose() {
    this.#showProps(0, 1);
    for (const gone of this.#domains.splice(0)) gone.dispose();
    this.waterMaterial.dispose();
    this.solidMaterial.dispose();
  }
}
