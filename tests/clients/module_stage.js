// Runs in a browser, on the installed package. module.test.js checks what it returns.
import * as THREE from 'three';
import { Water } from 'tidewright';
import { WaterObject } from 'tidewright/three';

/** From above: the water, a red bar over it, and a green one in it. */
async function inThree(antialias) {
  const water = await Water.load('tank.tidepack');
  const renderer = new THREE.WebGLRenderer({
    antialias,
    stencil: true,
    preserveDrawingBuffer: true,
  });
  renderer.setSize(100, 100);
  const scene = new THREE.Scene();
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 10);
  camera.position.set(0.5, 3, 0.5);
  camera.rotation.x = -Math.PI / 2;
  for (const [color, y, z] of [
    [0xff0000, 0.7, 0.8],
    [0x00ff00, 0.45, 0.2],
  ]) {
    const bar = new THREE.Mesh(
      new THREE.BoxGeometry(2, 0.02, 0.16),
      new THREE.MeshBasicMaterial({ color }),
    );
    scene.add(bar.translateX(0.5).translateY(y).translateZ(z));
  }
  const context = renderer.getContext();
  const look = () =>
    Object.fromEntries(
      Object.entries({ over: [50, 35], open: [50, 50], sunken: [50, 65], beside: [10, 50] }).map(
        ([name, [x, y]]) => {
          const pixel = new Uint8Array(4);
          context.readPixels(x, y, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
          return [name, [...pixel.subarray(0, 3)]];
        },
      ),
    );

  renderer.render(scene, camera);
  water.drawComposed(context, camera.matrixWorldInverse.elements, camera.projectionMatrix.elements);
  const composed = look();
  renderer.resetState();

  const object = new WaterObject(water);
  scene.add(object);
  object.update(0.05);
  renderer.render(scene, camera);
  const unlit = look();
  scene.add(new THREE.HemisphereLight(0xffffff, 0xffffff, 3));
  renderer.render(scene, camera);
  const lit = look();
  object.dispose();
  water.destroy();
  return { composed, unlit, lit, error: context.getError() };
}

async function hashOf(pack) {
  const water = await Water.load(pack);
  const object = new WaterObject(water);
  for (let frame = 0; frame < 30; ++frame) object.update(1 / 30);
  return water.hash();
}

async function pageHash() {
  const frame = Object.assign(document.createElement('iframe'), { src: 'wreck.html' });
  await new Promise((resolve, reject) => {
    addEventListener('message', ({ data }) => {
      if (data.event === 'frame') resolve();
      if (data.event === 'failure') reject(new Error(data.message));
    });
    document.body.append(frame);
  });
  await frame.contentWindow.tidewright.seek(1);
  return frame.contentWindow.tidewright.hash();
}

async function everything() {
  const hashes = {};
  for (const name of ['wreck', 'park-pond', 'tunnel', 'pour'])
    hashes[name] = await hashOf(`${name}.tidepack`);
  return { hashes, page: await pageHash(), pictures: [await inThree(false), await inThree(true)] };
}

const result = await everything().catch((error) => ({ failure: `${error}\n${error.stack}` }));
await fetch('result', { method: 'POST', body: JSON.stringify(result) });
