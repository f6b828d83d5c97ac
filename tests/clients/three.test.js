// Exports, played in three.js by the shaders that come with them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it, after, before } from 'node:test';
import validator from 'gltf-validator';
import {
  assertNear,
  exported,
  launchBrowser,
  lopsided,
  probesOf,
  root,
  sample,
  sceneOf,
  watchErrors,
  work,
} from './support.js';

const PAGE = `<link rel="icon" href="data:,"><script type="importmap">{"imports": {
  "three": "/three/build/three.module.js", "three/addons/": "/three/examples/jsm/"}}</script>`;

function readPly(path) {
  const bytes = readFileSync(path);
  const start = bytes.indexOf('end_header\n') + 11;
  const header = bytes.toString('latin1', 0, start);
  const stride =
    4 * header.match(/property (float|uint)/g).length + header.match(/property uchar/g).length;
  return Array.from({ length: Number(header.match(/vertex (\d+)/)[1]) }, (_, i) => ({
    place: [0, 4, 8].map((offset) => bytes.readFloatLE(start + stride * i + offset)),
    id: bytes.readUInt32LE(start + stride * i + stride - 4),
  }));
}

async function assertValid(path) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  assert.deepEqual(
    issues.messages.filter((message) => message.severity < 2),
    [],
  );
}

describe('three.js', () => {
  let browser, page, errors;
  before(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    errors = watchErrors(page);
    // The page's requests are answered from disk, so nothing listens on a port.
    await page.route('**/*', (route) => {
      const [, top, ...rest] = new URL(route.request().url()).pathname.split('/');
      if (!top) return route.fulfill({ contentType: 'text/html', body: PAGE });
      const folder =
        { three: join(root, 'tests/node_modules/three'), tests: join(root, 'tests') }[top] ??
        join(work, top);
      return route.fulfill({ path: join(folder, ...rest) });
    });
    await page.goto('http://localhost/');
    await page.evaluate(async () => {
      window.stage = await import('/tests/clients/three_stage.js');
      window.THREE = await import('three');
    });
  });
  after(() => browser.close());

  async function run(code, path, ...given) {
    const result = await page.evaluate(code, [`/${basename(path)}`, ...given]);
    assert.deepEqual(errors.splice(0), []);
    return result;
  }

  it("lays a river's maps on its surface", async () => {
    const points = [[2, 0, 4], [12, 0, 5], [20, 0, 14], [28, 0, 16]];
    const scene = sceneOf({
      duration: 4,
      domains: [{ solver: 'pond', size: [30, 8, 20], cell: 0.25 }],
      objects: [
        { type: 'terrain', position: [15, 2, 10], size: [30, 4, 20] },
        { type: 'river', points },
        { type: 'probe', name: 'flow', measure: 'velocity', position: [16, 3.5, 9.5] },
        { type: 'probe', name: 'level', measure: 'level', position: [16, 0, 9.5] },
      ],
    });
    const path = exported(scene, 'flowmap', {}, '--from', 3);
    await assertValid(join(path, 'surface.glb'));
    const [middle, bank, level] = await run(async ([folder]) => {
      const { THREE, stage } = window;
      const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
      const surface = (await new GLTFLoader().loadAsync(`${folder}/surface.glb`)).scene;
      const map = await new THREE.TextureLoader().loadAsync(`${folder}/flow.png`);
      Object.assign(map, { flipY: false, colorSpace: THREE.SRGBColorSpace });
      surface.traverse((node) => (node.material = new THREE.MeshBasicMaterial({ map })));
      const picture = stage.photograph(surface, [0, 0], [30, 20], true);
      const ray = new THREE.Raycaster(new THREE.Vector3(16, 9, 9.5), new THREE.Vector3(0, -1, 0));
      return [[...picture(16, 9.5)], [...picture(8, 14)], ray.intersectObject(surface)[0].point.y];
    }, path);
    const { flow } = JSON.parse(readFileSync(join(path, 'flowmap.json'), 'utf8'));
    const probes = probesOf(scene).at(-1);
    const decoded = (byte) => (byte / 255 - flow.zero) * flow.scale;
    assert.equal(bank[3], 0);
    assertNear([decoded(middle[0]), -decoded(middle[1])], [probes['flow.x'], probes['flow.z']], 0.1);
    assertNear([level], [probes.level], 0.02);
  });

  it('loads glTF that the validator passes', async () => {
    for (const name of ['wreck', 'tunnel', 'oil-and-water', 'dam', 'empty'])
      await assertValid(exported(sample(name), 'gltf', {}, '--until', name === 'dam' ? 2.2 : 0.3));
    const path = exported(lopsided, 'gltf', {}, '--set', 'tank.position=[0, 10, 0]');
    await assertValid(path);
    const found = await run(async ([file]) => {
      const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
      const { scene, animations, cameras } = await new GLTFLoader().loadAsync(file);
      const mixer = new window.THREE.AnimationMixer(scene);
      mixer.clipAction(animations[0]).play();
      const at = (seconds) => ({
        crate:
          mixer.setTime(seconds) &&
          scene.getObjectByName('Crate').getWorldPosition(new window.THREE.Vector3()).toArray(),
        gate: scene.getObjectByName('Gate').scale.x,
      });
      const gaze = cameras[0].getWorldDirection(new window.THREE.Vector3()).toArray();
      return { early: at(0.1), late: at(0.4), gaze };
    }, path);
    const probes = probesOf(lopsided)[24];
    assertNear(
      found.late.crate,
      [probes['crate.x'], probes['crate.y'] + 10, probes['crate.z']],
      1e-4,
    );
    assert.deepEqual([found.early.gate, found.late.gate], [1, 0]);
    assertNear(
      found.gaze,
      [-0.9, -1.3, -2.7].map((value) => value / Math.hypot(0.9, 1.3, 2.7)),
      1e-4,
    );
  });

  // From the front and from above, all the simulated points are covered, and nothing else is.
  for (const [content, solver] of [
    ['surface', 'flip'],
    ['particles', 'flip'],
    ['surface', 'mpm'],
    ['surface', 'pond'],
  ]) {
    it(`plays the ${content} of ${solver} as a vertex animation`, async () => {
      const words = [
        '--set',
        `Tank.solver="${solver}"`,
        '--set',
        `Water.position=[1.2, 0.7, ${solver === 'mpm' ? -1.7 : -1.84}]`,
      ];
      const path = exported(lopsided, 'vat', { content }, ...words);
      await assertValid(join(path, 'mesh.glb'));
      const truth = exported(lopsided, 'ply', { content }, ...words);
      for (const frame of [0, 5, 15]) {
        const points = readPly(join(truth, `frame_${String(frame).padStart(5, '0')}.ply`)).map(
          ({ place }) => place,
        );
        const misses = await run(
          async ([folder, seconds, wanted, views]) => {
            const water = await (await import(`${folder}/vat.js`)).loadVat(`${folder}/`);
            water.setTime(seconds);
            return views
              .map((axis) => {
                const [low, high] =
                  axis === 1
                    ? [
                        [0.9, 0.2],
                        [2.3, 1.6],
                      ]
                    : [
                        [0.9, -2.4],
                        [2.3, -1],
                      ];
                const picture = window.stage.photograph(water.mesh, low, high, axis === 2);
                const covered = (a, b) =>
                  [-1, 0, 1].some((i) =>
                    [-1, 0, 1].some((j) => picture(a + 0.008 * i, b + 0.008 * j)[3] > 0),
                  );
                const far = ([a, b]) =>
                  !wanted.some((point) => Math.hypot(point[0] - a, point[axis] - b) < 0.06);
                const drawn = window.stage
                  .places(low, high)
                  .filter(([a, b], i) => i % 7 === 0 && picture(a, b)[3] > 0);
                const bare = wanted.filter((point) => !covered(point[0], point[axis]));
                return [bare.length / wanted.length, drawn.filter(far).length / drawn.length];
              })
              .flat();
          },
          path,
          frame / 30,
          points,
          { flip: [1, 2], mpm: [1], pond: [2] }[solver],
        );
        assertNear(
          misses,
          misses.map(() => 0),
          solver === 'pond' ? 0.03 : 0.005,
        );
      }
    });
  }

  it('casts the shadow of the water, and keeps half floats half', async () => {
    const shadow = await run(
      async ([folder]) => {
        const water = await (await import(`${folder}/vat.js`)).loadVat(`${folder}/`);
        const [low, high] = [
          [0.9, -2.4],
          [2.3, -1],
        ];
        const floor = window.stage.shadowOf(water.mesh, 0);
        const picture = window.stage.photograph(floor, low, high, true);
        const shader = { uniforms: {}, vertexShader: '', fragmentShader: '' };
        water.mesh.material.onBeforeCompile(shader);
        return [
          ...window.stage.centroid(picture, low, high, 3),
          shader.uniforms.positions.value.image.data.BYTES_PER_ELEMENT,
        ];
      },
      exported(lopsided, 'vat'),
    );
    assertNear(shadow, [1.2, -1.84, (0.4 * 0.32) / 1.4 ** 2, 2], 0.01);
  });

  it('finds each particle at its simulated place, in one texel for life', async () => {
    const truth = exported(lopsided, 'ply', { content: 'particles' });
    const frames = await run(
      async ([folder]) => {
        const { EXRLoader } = await import('three/addons/loaders/EXRLoader.js');
        const {
          bounds,
          frames: count,
          textures: {
            positions: { rows, items },
          },
        } = await (await fetch(`${folder}/vat.json`)).json();
        const { image } = await new EXRLoader()
          .setDataType(window.THREE.FloatType)
          .loadAsync(`${folder}/positions.exr`);
        return Array.from({ length: count }, (_, frame) =>
          Array.from({ length: items }, (__, item) => {
            const row = image.height - 1 - frame * rows - Math.floor(item / image.width);
            const texel = image.data.subarray(4 * (row * image.width + (item % image.width)));
            return texel[3] > 0
              ? bounds.low.map((low, axis) => low + bounds.size[axis] * texel[axis])
              : null;
          }),
        );
      },
      exported(lopsided, 'vat', { content: 'particles', half: false }),
    );
    let owners = [];
    let deaths = 0;
    frames.forEach((texels, frame) => {
      const particles = readPly(join(truth, `frame_${String(frame).padStart(5, '0')}.ply`));
      assert.equal(texels.filter(Boolean).length, particles.length);
      const byId = new Map(particles.map(({ id, place }) => [id, place]));
      const same = (a, b) => a.every((value, axis) => Math.abs(value - b[axis]) < 1e-5);
      deaths += owners.filter((id, item) => id !== undefined && !texels[item]).length;
      owners = texels.map((place, item) => {
        if (!place) return undefined;
        const id = owners[item] ?? particles.find((particle) => same(particle.place, place)).id;
        assertNear(place, byId.get(id), 1e-5);
        return id;
      });
    });
    assert.ok(deaths > 0, 'the drain took nothing');
  });

  for (const [solver, options] of [
    ['ink', {}],
    ['ink', { engine: 'godot' }],
    ['pond', { engine: 'unreal', files: 'exr' }],
  ]) {
    it(`moves a pattern the way that ${solver} went, with ${JSON.stringify(options)}`, async () => {
      const upright = solver === 'ink';
      // The current is only in one corner, so a mirrored map would fail too.
      const scene = sceneOf({
        duration: 0.2,
        domains: [{ solver, size: [2, 2, 2], cell: 0.05 }],
        objects: [
          { type: 'water', position: [1, 0.01, 1], size: [2, 0.02, 2] },
          {
            type: 'inflow',
            position: upright ? [0.5, 0.5, 1] : [0.5, 0, 0.5],
            size: [0.8, 0.8, 0.8],
            flow: 0,
            velocity: upright ? [0.2, -0.1, 0] : [0.2, 0, -0.1],
          },
        ],
      });
      const [early, late] = await run(
        async ([folder, fromAbove]) => {
          const dot = new Uint8Array(4 * 16 * 16).map((_, i) =>
            Math.floor(i / 4) === 8 * 16 + 8 ? 255 : 0,
          );
          const pattern = new window.THREE.DataTexture(dot, 16, 16);
          Object.assign(pattern, { needsUpdate: true, magFilter: window.THREE.LinearFilter });
          const water = await (
            await import(`${folder}/flowmap.js`)
          ).loadFlowmap(`${folder}/`, pattern, { tile: 1, cycle: 100 });
          return [49.9, 50.1].map((seconds) => {
            water.setTime(seconds);
            const [low, high] = [
              [0.2, 0.2],
              [0.8, 0.8],
            ];
            const picture = window.stage.photograph(water.mesh, low, high, fromAbove);
            const bright = (a, b) => [picture(a, b)[0] > 150 ? 255 : 0];
            return window.stage.centroid(bright, low, high, 0);
          });
        },
        exported(scene, 'flowmap', options, '--from', 0.05),
        !upright,
      );
      assertNear(
        [0, 1].map((axis) => (late[axis] - early[axis]) / 0.2),
        [0.2, -0.1],
        0.03,
      );
    });
  }

  for (const engine of ['three', 'unreal']) {
    it(`carries a flipbook between its pictures, with ${engine}'s green`, async () => {
      const scene = sceneOf({
        duration: 0.4,
        gravity: 0,
        domains: [{ solver: 'mpm', size: [1, 1, 0.1], cell: 0.02 }],
        objects: [
          {
            type: 'water',
            shape: 'sphere',
            position: [0.3, 0.7, 0.05],
            size: [0.3, 0.3, 0.3],
            velocity: [0.5, -0.25, 0],
          },
        ],
      });
      // Half way between two pictures it must look as a picture taken then does, and not as a mix of the two.
      const [between, mixed] = await run(
        async ([coarse, fine]) => {
          const { loadFlipbook } = await import(`${coarse}/flipbook.js`);
          const [low, high] = [
            [-0.5, -0.5],
            [0.5, 0.5],
          ];
          const alphas = async (folder, seconds) => {
            const book = await loadFlipbook(`${folder}/`);
            book.setTime(seconds);
            const picture = window.stage.photograph(book.mesh, low, high);
            return window.stage.places(low, high).map(([a, b]) => picture(a, b)[3]);
          };
          const truth = await alphas(fine, 0.25);
          const errorOf = (values) =>
            values.reduce((sum, value, i) => sum + Math.abs(value - truth[i]), 0);
          const later = await alphas(coarse, 0.3);
          return [
            errorOf(await alphas(coarse, 0.25)),
            errorOf((await alphas(coarse, 0.2)).map((value, i) => (value + later[i]) / 2)),
          ];
        },
        exported(scene, 'flipbook', { engine, fps: 10 }),
        `/${basename(exported(scene, 'flipbook', { fps: 20 }))}`,
      );
      assert.ok(between < 0.5 * mixed, `${between} against ${mixed}`);
    });
  }
});
