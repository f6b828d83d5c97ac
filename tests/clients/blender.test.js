// glTF, PLY and VDB exports, read by Blender and compared with the simulation's probes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { it } from 'node:test';
import { assertNear, exported, lopsided, probesOf, root, sceneOf, work } from './support.js';

function inBlender(name, ...paths) {
  const words = ['--background', '--factory-startup', '--python-exit-code', '1'];
  const script = join(root, 'tests/clients', name);
  const output = execFileSync('blender', [...words, '--python', script, '--', ...paths], {
    encoding: 'utf8',
    env: { ...process.env, BLENDER_USER_SCRIPTS: work },
  });
  return JSON.parse(output.match(/^FOUND (.*)/m)[1]);
}

const blenderReads = (...paths) => inBlender('blender_reader.py', ...paths);
const probes = probesOf(lopsided);
const block = { low: [1, 0.5, -2], high: [1.4, 0.9, -1.68], volume: 0.4 * 0.4 * 0.32 };

it('reads glTF, with its animation', () => {
  const [scene] = blenderReads(exported(lopsided, 'gltf'));
  assertNear(scene.Crate.places[0], [1.55, 1.1, -1.55], 1e-4);
  assertNear(
    scene.Crate.places[1],
    ['x', 'y', 'z'].map((axis) => probes[30][`crate.${axis}`]),
    1e-4,
  );
  assert.ok(scene.Rock.faces > 100 && scene.Rock.colors === 1);
  assertNear(scene.Gate.volume, 0, 1e-9);
  assert.ok(Object.values(scene).some((item) => item.type === 'CAMERA'));
  assertNear(scene['Tank water'].volume / probes[30].volume, 1, 0.15);
});

it('reads PLY surfaces and particles', () => {
  const surfaces = exported(lopsided, 'ply');
  const particles = exported(lopsided, 'ply', { content: 'particles' });
  const [first, last, cloud] = blenderReads(
    join(surfaces, 'frame_00000.ply'),
    join(surfaces, 'frame_00015.ply'),
    join(particles, 'frame_00000.ply'),
  );
  assertNear([...first.low, ...first.high], [...block.low, ...block.high], 0.012);
  assertNear(first.volume / block.volume, 1, 0.05);
  assertNear(last.volume / probes[30].volume, 1, 0.15);
  assert.equal(last.colors, 1);
  assert.equal(cloud.points, 8 * 10 * 10 * 8);
  assertNear(cloud.mean, [1.2, 0.7, -1.84], 0.002);
});

it('reads level sets and dye from VDB', () => {
  const slice = (solver, object) =>
    exported(
      sceneOf({
        duration: 0.5,
        domains: [{ solver, origin: [1, 2, 0], size: [2, 1, 0.1], cell: 0.02 }],
        objects: [{ position: [1.5, 2.2, 0.05], size: [0.4, 0.2, 0.1], ...object }],
      }),
      'vdb',
      { fps: 2 },
    );
  const [water, flat, ink] = blenderReads(
    join(exported(lopsided, 'vdb', { fps: 2 }), 'frame_00000.vdb'),
    join(slice('mpm', { type: 'water' }), 'frame_00000.vdb'),
    join(slice('ink', { type: 'ink' }), 'frame_00001.vdb'),
  );
  assert.deepEqual(water.grids, { surface: 'FLOAT', velocity: 'VECTOR_FLOAT' });
  assertNear([...water.low, ...water.high], [...block.low, ...block.high], 0.012);
  assertNear(Math.abs(water.volume) / block.volume, 1, 0.06);
  assertNear([...flat.low, ...flat.high], [1.3, 2.1, 0, 1.7, 2.3, 0.1], 0.012);
  assert.deepEqual(Object.keys(ink.grids).sort(), ['color', 'density', 'velocity']);
  assertNear([...ink.low.slice(0, 2), ...ink.high.slice(0, 2)], [1.3, 2.1, 1.7, 2.3], 0.025);
});

it('reads PLY and VDB with z up', () => {
  const upright = (format) =>
    join(exported(lopsided, format, { up: 'z' }, '--until', 0), `frame_00000.${format}`);
  for (const water of blenderReads(upright('ply'), upright('vdb')))
    assertNear([...water.low, ...water.high], [1, 1.68, 0.5, 1.4, 2, 0.9], 0.012);
});

it('imports a whole shot, upright and at its rate, and blurs its water in Cycles', () => {
  const view = (time, value) => ({ time, value, ease: 'linear' });
  const scene = sceneOf({
    duration: 1,
    domains: [{ solver: 'flip', size: [1, 4, 1], cell: 0.05 }],
    objects: [
      { type: 'water', position: [0.3, 3.5, 0.7], size: [0.3, 0.3, 0.3] },
      { type: 'body', name: 'Crate', position: [0.8, 3, 0.2] },
      { type: 'camera', name: 'Eye', position: [0.5, 2.3, 4], look_at: [0.5, 2.3, 0] },
    ],
    tracks: [{ target: 'Eye', property: 'field_of_view', keys: [view(0, 20), view(1, 40)] }],
  });
  const time = 12 / 23.976;
  const fallen = (9.81 * time * time) / 2;
  const folder = exported(scene, 'blender', { fps: 23.976 }, '--from', 0.25);
  const shot = inBlender('blender_shot.py', folder, '12');
  assertNear(shot.fps, 23.976, 1e-4);
  assert.deepEqual(shot.frames, [6, 23]);
  assertNear(shot.eye, [0.5, -4, 2.3], 1e-4);
  assertNear(shot.degrees, 20 + 20 * time, 0.01);
  assertNear(shot.middles.Water, [0.3, -0.7, 3.5 - fallen], 0.04);
  assertNear(shot.middles.Crate, [0.8, -0.2, 3 - fallen], 0.04);
  // In half a frame it falls a third of its height.
  assert.ok(shot.sharp.cover > 100);
  assertNear(shot.blurred.cover / shot.sharp.cover, 1, 0.05);
  assertNear(shot.blurred.touched / shot.sharp.touched, 1.27, 0.12);
});
