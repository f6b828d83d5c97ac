// Moves a pattern with a Tidewright flow map in three.js:
//   const water = await loadFlowmap('flow/', ripples);
//   scene.add(water.mesh);
//   water.setTime(seconds);
import {
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RepeatWrapping,
  ShaderMaterial,
  TextureLoader,
  Vector2,
} from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';

const vertexShader = `
varying vec2 place;
void main() {
  place = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform sampler2D flow, foam, pattern;
uniform vec2 size, scale;
uniform float zero, time, cycle, tile;
varying vec2 place;

void main() {
  vec3 texel = texture2D(flow, place).rgb;
  if (texel.b < 0.02) discard;
  vec2 velocity = (texel.rg - zero) * scale; // m/s
  // Two copies take turns, each unseen when it jumps back to where it began.
  float a = fract(time / cycle), b = fract(a + 0.5);
  vec4 first = texture2D(pattern, (place * size - velocity * (a - 0.5) * cycle) / tile);
  vec4 second = texture2D(pattern, (place * size - velocity * (b - 0.5) * cycle) / tile);
  vec3 color = mix(first, second, abs(2.0 * a - 1.0)).rgb;
  gl_FragColor = vec4(mix(color, vec3(1.0), texture2D(foam, place).r), 1.0);
  #include <colorspace_fragment>
}`;

/**
 * @param {string} folder The address of the exported folder, ending in a slash.
 * @param {import('three').Texture} pattern
 * @param {{tile?: number, cycle?: number}} [options] Metres across the pattern, and the seconds for
 *   which it is carried before it starts again.
 */
export async function loadFlowmap(folder, pattern, options = {}) {
  const info = await (await fetch(`${folder}flowmap.json`)).json();
  /** @param {string} file */
  const load = async (file) => {
    const texture = await (file.endsWith('.exr') ? new EXRLoader() : new TextureLoader()).loadAsync(
      folder + file,
    );
    texture.generateMipmaps = false;
    texture.minFilter = texture.magFilter = LinearFilter;
    return texture;
  };
  pattern.wrapS = pattern.wrapT = RepeatWrapping;
  const { low, size } = info.bounds;
  const upright = info.image_up === '+y';
  const span = new Vector2(size[0], size[upright ? 1 : 2]);
  const { zero, scale, green } = info.flow;
  const uniforms = {
    flow: { value: await load(info.flow.file) },
    foam: { value: await load(info.foam.file) },
    pattern: { value: pattern },
    size: { value: span },
    scale: { value: new Vector2(scale, green === 'up' ? scale : -scale) },
    zero: { value: zero },
    time: { value: 0 },
    cycle: { value: options.cycle ?? 1 },
    tile: { value: options.tile ?? span.x / 4 },
  };
  const mesh = new Mesh(
    new PlaneGeometry(span.x, span.y),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader }),
  );
  mesh.position.set(
    low[0] + size[0] / 2,
    upright ? low[1] + size[1] / 2 : info.level,
    low[2] + size[2] / 2,
  );
  mesh.rotation.x = upright ? 0 : -Math.PI / 2;

  /** @param {number} seconds */
  const setTime = (seconds) => {
    uniforms.time.value = seconds % uniforms.cycle.value;
  };
  return { mesh, info, setTime };
}
