// Runs in the browser: draws an export with three.js, and reads the picture back.
import * as THREE from 'three';

export const SIDE = 240;
const renderer = new THREE.WebGLRenderer({ alpha: true, preserveDrawingBuffer: true });
renderer.setSize(SIDE, SIDE);

/**
 * Looks along -z, or else down with -z at the top, at the part from `low` to `high` of those two axes.
 * Returns a function from a place on them to its RGBA.
 */
export function photograph(object, low, high, fromAbove = false) {
  const scene = new THREE.Scene().add(object, new THREE.AmbientLight(0xffffff, 3));
  const [bottom, top] = fromAbove ? [-high[1], -low[1]] : [low[1], high[1]];
  const camera = new THREE.OrthographicCamera(low[0], high[0], top, bottom, -100, 100);
  camera.rotation.x = fromAbove ? -Math.PI / 2 : 0;
  renderer.render(scene, camera);
  const pixels = new Uint8Array(4 * SIDE * SIDE);
  const gl = renderer.getContext();
  gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return (a, b) => {
    const x = Math.floor(((a - low[0]) / (high[0] - low[0])) * SIDE);
    const y = Math.floor((((fromAbove ? -b : b) - bottom) / (top - bottom)) * SIDE);
    return pixels.slice(4 * (x + SIDE * y), 4 * (x + SIDE * y + 1));
  };
}

/** Only the shadow that a mesh casts from straight above on a floor at a height. */
export function shadowOf(mesh, height) {
  renderer.shadowMap.enabled = true;
  const floor = new THREE.Mesh(
    new THREE.PlaneGeometry(10, 10).rotateX(-Math.PI / 2).translate(0, height, 0),
    new THREE.ShadowMaterial(),
  );
  const sun = new THREE.DirectionalLight();
  sun.position.set(0, 10, 0.001);
  sun.shadow.mapSize.set(2048, 2048);
  sun.castShadow = mesh.castShadow = floor.receiveShadow = true;
  mesh.material.colorWrite = mesh.material.depthWrite = false;
  return new THREE.Group().add(mesh, floor, sun);
}

/** The place of each pixel. */
export function places(low, high) {
  const along = (axis, step) => low[axis] + ((step + 0.5) / SIDE) * (high[axis] - low[axis]);
  return Array.from({ length: SIDE * SIDE }, (_, i) => [
    along(0, i % SIDE),
    along(1, Math.floor(i / SIDE)),
  ]);
}

/** Where a channel of the picture lies on the whole, and how much of it there is. */
export function centroid(picture, low, high, channel) {
  const sums = [0, 0, 0];
  for (const [a, b] of places(low, high)) {
    const weight = picture(a, b)[channel] / 255;
    [a, b, 1].forEach((value, i) => (sums[i] += value * weight));
  }
  return [sums[0] / sums[2], sums[1] / sums[2], sums[2] / SIDE ** 2];
}
