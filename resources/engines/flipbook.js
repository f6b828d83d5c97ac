// Plays a Tidewright flipbook in three.js, on a plane one unit high:
//   const splash = await loadFlipbook('splash/');
//   scene.add(splash.mesh);
//   splash.setTime(seconds);
import {
  LinearFilter,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  TextureLoader,
  Vector2,
} from 'three';

const vertexShader = `
varying vec2 place;
void main() {
  place = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform sampler2D atlas, motion;
uniform vec2 grid, pixels, scale;
uniform float zero, now, next, share;
varying vec2 place;

// Pictures run from left to right, and then down.
vec2 inAtlas(vec2 uv, float picture) {
  float row = floor((picture + 0.5) / grid.x);
  vec2 inside = clamp(uv, 0.5 / pixels, 1.0 - 0.5 / pixels);
  return (vec2(picture - row * grid.x, grid.y - 1.0 - row) + inside) / grid;
}

vec4 carried(float picture, float steps) {
  vec2 move = (texture2D(motion, inAtlas(place, picture)).rg - zero) * scale;
  vec4 color = texture2D(atlas, inAtlas(place - move * steps, picture));
  return vec4(color.rgb * color.a, color.a);
}

void main() {
  vec4 color = mix(carried(now, share), carried(next, share - 1.0), share);
  gl_FragColor = vec4(color.rgb / max(color.a, 1e-4), color.a);
  #include <colorspace_fragment>
}`;

/** @param {string} folder The address of the exported folder, ending in a slash. */
export async function loadFlipbook(folder) {
  const info = await (await fetch(`${folder}flipbook.json`)).json();
  const [atlas, motion] = await Promise.all(
    [info.atlas, info.motion.file].map(async (file) => {
      const texture = await new TextureLoader().loadAsync(folder + file);
      texture.generateMipmaps = false;
      texture.minFilter = LinearFilter;
      return texture;
    }),
  );
  atlas.colorSpace = SRGBColorSpace;
  const { zero, scale, green } = info.motion;
  const uniforms = {
    atlas: { value: atlas },
    motion: { value: motion },
    grid: { value: new Vector2(info.columns, info.rows) },
    pixels: { value: new Vector2(info.width, info.height) },
    scale: { value: new Vector2(scale, green === 'up' ? scale : -scale) },
    zero: { value: zero },
    now: { value: 0 },
    next: { value: 0 },
    share: { value: 0 },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader,
    transparent: true,
  });
  const mesh = new Mesh(new PlaneGeometry(info.width / info.height, 1), material);

  /** @param {number} seconds From the first picture. Unless it loops, it holds at the last. */
  const setTime = (seconds) => {
    const played = Math.max(seconds * info.fps, 0);
    const frame = info.loop ? played % info.frames : Math.min(played, info.frames - 1);
    uniforms.now.value = Math.floor(frame);
    uniforms.next.value = Math.ceil(frame) % info.frames;
    uniforms.share.value = frame % 1;
  };
  return { mesh, info, setTime };
}
