// Plays a Tidewright vertex animation in three.js:
//   const water = await loadVat('water/');
//   scene.add(water.mesh);
//   water.setTime(seconds);
import {
  DoubleSide,
  HalfFloatType,
  Matrix4,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshStandardMaterial,
  NearestFilter,
  FloatType,
  RGBADepthPacking,
  Vector3,
} from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const DECLARATIONS = `
attribute vec2 item, corner;
uniform highp sampler2D positions, normals, colors, corners;
uniform vec3 low, size;
uniform float frame, frames, radius;
uniform vec2 rows; // For each frame: of the corners, and of the other textures.
varying vec4 vatColor; // Its alpha is 0 where there is no water.

// EXRLoader puts a file's first row last.
vec4 texelOf(highp sampler2D map, vec2 place, float row) {
  return texelFetch(map, ivec2(place.x, float(textureSize(map, 0).y) - 1.0 - place.y - row), 0);
}`;

const DECODING = `
float now = floor(frame), share = frame - now;
#ifdef VAT_LOOP
  float next = mod(now + 1.0, frames);
#else
  float next = min(now + 1.0, frames - 1.0);
#endif
vec2 place = item;
float present = 1.0;
#ifdef VAT_SURFACE
  // Each frame has triangles of its own, so there is nothing to blend.
  vec4 triangle = texelOf(corners, item, now * rows.x);
  float vertex = triangle[int(corner.x + 0.5)], width = float(textureSize(positions, 0).x);
  place.y = floor((vertex + 0.5) / width);
  place.x = vertex - place.y * width;
  present = triangle.a;
  share = 0.0;
#endif
vec4 from = texelOf(positions, place, now * rows.y), to = texelOf(positions, place, next * rows.y);
#ifdef VAT_PARTICLES
  share *= from.a * to.a;
#endif
vatColor = mix(texelOf(colors, place, now * rows.y), texelOf(colors, place, next * rows.y), share);
vatColor.a = present * mix(from.a, to.a, share);
vec3 vatPosition = low + size * present * mix(from.xyz, to.xyz, share);
#ifdef VAT_PARTICLES
  vec3 vatNormal = normal;
  vatPosition += normal * radius * from.a;
#else
  vec3 vatNormal = mix(texelOf(normals, place, now * rows.y), texelOf(normals, place, next * rows.y), share).xyz;
#endif`;

/**
 * @param {string} folder The address of the exported folder, ending in a slash.
 * @param {import('three').MeshStandardMaterialParameters} [look]
 */
export async function loadVat(folder, look = {}) {
  const info = await (await fetch(`${folder}vat.json`)).json();
  /** @type {Record<string, {value: any}>} */
  const uniforms = {
    low: { value: new Vector3(...info.bounds.low) },
    size: { value: new Vector3(...info.bounds.size) },
    frame: { value: 0 },
    frames: { value: info.frames },
    radius: { value: info.radius ?? 0 },
    rows: { value: [info.textures.corners?.rows ?? 0, info.textures.positions.rows] },
  };
  await Promise.all(
    Object.entries(info.textures).map(async ([name, { file, half }]) => {
      const loader = new EXRLoader().setDataType(half ? HalfFloatType : FloatType);
      const texture = await loader.loadAsync(folder + file);
      texture.minFilter = texture.magFilter = NearestFilter;
      uniforms[name] = { value: texture };
    }),
  );

  const model = await new GLTFLoader().loadAsync(folder + info.mesh);
  const mesh = /** @type {import('three').Mesh} */ (
    model.scene.getObjectByProperty('isMesh', true)
  );
  mesh.geometry.setAttribute('item', mesh.geometry.getAttribute('uv'));
  mesh.geometry.setAttribute('corner', mesh.geometry.getAttribute('uv1'));
  mesh.frustumCulled = mesh.matrixAutoUpdate = false;
  /**
   * @template {import('three').Material} Kind
   * @param {Kind} material
   * @param {string} [paint]
   */
  const animated = (material, paint = '') => {
    material.defines = { ...material.defines, [`VAT_${info.content.toUpperCase()}`]: '' };
    // A particle's texel may be another's in the first frame.
    if (info.loop && info.content === 'pond') material.defines.VAT_LOOP = '';
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.vertexShader = `${DECLARATIONS}\n${shader.vertexShader}`
        .replace('void main() {', `void main() {${DECODING}\n`)
        .replace('#include <beginnormal_vertex>', 'vec3 objectNormal = vatNormal;')
        .replace('#include <begin_vertex>', 'vec3 transformed = vatPosition;');
      shader.fragmentShader = `varying vec4 vatColor;\n${shader.fragmentShader}`.replace(
        '#include <map_fragment>',
        `#include <map_fragment>\nif (vatColor.a < 0.001) discard;\n${paint}`,
      );
    };
    return material;
  };
  mesh.material = animated(
    new MeshStandardMaterial({ roughness: 0.15, side: DoubleSide, ...look }),
    'diffuseColor.rgb *= vatColor.rgb;',
  );
  // Shadows are drawn with materials of their own, which must move the mesh too.
  mesh.customDepthMaterial = animated(new MeshDepthMaterial({ depthPacking: RGBADepthPacking }));
  mesh.customDistanceMaterial = animated(new MeshDistanceMaterial());

  /** @param {number} seconds From the first frame. It holds at the last, unless it is a loop. */
  const setTime = (seconds) => {
    const played = Math.max(seconds * info.fps + 1e-4, 0);
    const frame = info.loop ? played % info.frames : Math.min(played, info.frames - 1);
    uniforms.frame.value = frame;
    // The water stands in the tank, which may move.
    if (info.tank) mesh.matrix.copy(new Matrix4().fromArray(info.tank[Math.floor(frame)]));
    mesh.matrixWorldNeedsUpdate = true;
  };
  setTime(0);
  return { mesh, info, setTime };
}
