// The JavaScript module, installed from its archive, in Node, Chromium and Firefox.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertNear,
  launchBrowser,
  root,
  sample,
  sceneOf,
  tidewright,
  watchErrors,
  work,
} from './support.js';

const run = (program, ...words) =>
  execFileSync(program, words, { cwd: work, encoding: 'utf8' }).trim();
writeFileSync(join(work, 'package.json'), '{"type": "module"}');
run(
  'npm',
  'install',
  '--offline',
  '--no-audit',
  '--no-fund',
  run(join(root, 'packaging/make-module'), work),
);
for (const name of ['three', '@types'])
  symlinkSync(join(root, 'tests/node_modules', name), join(work, 'node_modules', name));
const installed = join(work, 'node_modules/tidewright');
const { Water, TidewrightError } = await import(pathToFileURL(join(installed, 'index.js')));

function packOf(scene, name) {
  tidewright('export', scene, '--format', 'pack', '-o', join(work, `${name}.tidepack`));
  return pathToFileURL(join(work, `${name}.tidepack`));
}

const basin = (solver, ...objects) =>
  sceneOf({
    style: 'clear',
    ...(solver === 'flip' && { tank_glass: false }),
    domains: [{ name: 'Tank', solver, size: [1, 1, 1], cell: 0.05 }],
    objects: [{ type: 'water', position: [0.5, 0.25, 0.5], size: [1, 0.5, 1] }, ...objects],
  });
const partsOf = ({ x, y, z }) => [x, y, z];

it('has every call of the C header but that for a job system', () => {
  const source = ['index.js', 'instance.js']
    .map((file) => readFileSync(join(installed, file), 'utf8'))
    .join();
  const calls = [
    ...readFileSync(join(installed, 'tidewright.h'), 'utf8').matchAll(/^TW_API.* (tw_\w+)\(/gm),
  ];
  assert.deepEqual(
    calls.map((match) => match[1]).filter((call) => !new RegExp(`${call}\\b`).test(source)),
    ['tw_create_with_jobs'],
  );
});

it('has types that take right calls and refuse wrong ones', () => {
  writeFileSync(
    join(work, 'use.ts'),
    `import { Scene, Vector3 } from 'three';
    import { Water } from 'tidewright';
    import { WaterObject } from 'tidewright/three';
    import type { Body } from 'tidewright/types';
    const water = await Water.load('a.tidepack');
    new Scene().add(new WaterObject(water));
    water.applyForce('Boat', new Vector3());
    export const boat: Body = water.body('Boat');
    // @ts-expect-error
    water.blast('here', 1);
    // @ts-expect-error
    water.body('Boat').mass.length;`,
  );
  assert.equal(
    run(
      join(root, 'tests/node_modules/.bin/tsc'),
      ...'--strict --noEmit --skipLibCheck --target es2022 --module nodenext use.ts'.split(' '),
    ),
    '',
  );
});

it('reads and drives bodies, and rolls back', async () => {
  const water = await Water.load(
    packOf(
      basin('pond', { type: 'probe', name: 'Höhe', measure: 'level', position: [0.1, 0, 0.1] }),
      'pond',
    ),
  );
  assertNear(water.probes()['Höhe'], 0.5, 1e-6);
  const [{ level, submerged, buoyancy }] = water.sampleWater([{ x: 0.5, y: 0.5, z: 0.5 }], 0.1);
  assertNear([level, submerged, buoyancy.y], [0.5, 0.5, (9810 * 2 * Math.PI * 0.001) / 3], 1e-3);
  water.addCollider('Shelf', {
    kind: 'mesh',
    points: [0, 0.7, 0, 0.4, 0.7, 0, 0, 0.7, 0.4, 0, 0.6, 0],
    indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
  });
  water.addProxy('Box', { kind: 'box', size: [0.1, 0.1, 0.1] }, { position: [0.1, 0.75, 0.1] }, 2);
  water.spawnBody('Stone', [0.7, 0.8, 0.7], [0.1, 0.1, 0.1], [0, 0, 0], 3);
  water.applyImpulse('Stone', [-0.3, 0, 0]);
  const state = water.saveState();
  const play = () => {
    const events = [];
    for (let call = 0; call < 5; ++call) {
      water.advance(0.09);
      events.push(...water.events().map(({ kind, name }) => `${kind} ${name}`));
    }
    return { events, hash: water.hash() };
  };
  const first = play();
  assert.deepEqual(first.events, ['splash Stone']);
  assert.equal(water.info().frame, 27);
  const [contact] = water.contacts().filter(({ body }) => body === 'Box');
  assert.equal(contact.other, 'Shelf');
  assertNear(partsOf(contact.impulse), [0, (2 * 9.81) / 60, 0], 0.01);
  const stone = water.body('Stone');
  assert.ok(
    stone.wet && stone.mass === 3 && stone.pose.position.x < 0.69 && stone.waterForce.y > 5,
  );
  assert.deepEqual(water.prop(water.info().propCount - 1), {
    name: 'Stone',
    pose: stone.pose,
    solid: true,
    body: true,
  });
  const pond = water.pond();
  assert.deepEqual(pond.tiles, [{ x: 0, z: 0, width: 20, depth: 20 }]);
  assertNear(pond.level[399], pond.waterDepth[399], 1e-3);
  assert.equal(water.layers().columns.length, 12 * 400);
  water.placeBody('Stone', {
    position: [0.7, 0.8, 0.7],
    quaternion: { x: 0, y: 0.6, z: 0, w: 0.8 },
  });
  water.step();
  assertNear(partsOf(water.body('Stone').pose.x), [0.28, 0, -0.96], 1e-5);
  water.restoreState(state);
  assert.deepEqual(play(), first);

  assert.throws(
    () => water.body('Ston'),
    (error) => error instanceof TidewrightError && error.isBadInput && /Stone/.test(error.message),
  );
  assert.throws(() => water.blast([1, 2], 1), /position must be three numbers/);
  assert.throws(() => water.add(), /the object is missing/);
  assert.throws(() => water.restoreState(state.subarray(0, 99)), /damaged/);
  assert.equal(water.hash(), first.hash);
  water.destroy();
  assert.throws(() => water.step(), /destroyed/);
  await assert.rejects(Water.load(new TextEncoder().encode('<html>')), /not a Tidewright pack/);
});

it('gives the arrays of a liquid, and its sound', async () => {
  const water = await Water.load(packOf(basin('flip'), 'tank').pathname);
  assert.match(tidewright('--version'), new RegExp(water.version()));
  const { data, count, stride, scale } = water
    .attributes()
    .find(({ layer, name }) => layer === 'particles' && name === 'position');
  assertNear(
    (Array.from({ length: count }, (_, i) => data[i * stride + 1]).reduce((a, b) => a + b) *
      scale) /
      count,
    0.25,
    0.005,
  );
  assert.equal(water.layers().particles.length, 16 * count);
  const vertices = water.waterMesh().vertices.slice();
  assertNear(Math.max(...vertices.filter((_, i) => i % 10 === 1)), 0.5, 0.02);
  assert.equal(water.waterVelocities().length, 0.3 * vertices.length);
  assert.ok(water.pullAudio(100).every((value) => value === 0));
  water.blast([0.5, 0.3, 0.5], 0.2);
  water.advance(0.1);
  assert.ok(water.pullAudio(4800).some((value) => value > 300));
});

/** Serves the stage on loopback, has `open` show it, and checks what comes back. */
async function checkStage(open) {
  const native = {};
  for (const name of ['wreck', 'park-pond', 'tunnel', 'pour']) {
    packOf(sample(name), name);
    native[name] = JSON.parse(tidewright('simulate', sample(name), '--until', 1, '--json')).hash;
  }
  packOf(basin('flip'), 'tank');
  tidewright('export', sample('wreck'), '--format', 'web', '-o', join(work, 'wreck.html'));
  copyFileSync(join(root, 'tests/clients/module_stage.js'), join(work, 'stage.js'));
  const imports = {
    three: './node_modules/three/build/three.module.js',
    tidewright: './node_modules/tidewright/index.js',
    'tidewright/three': './node_modules/tidewright/three.js',
  };
  writeFileSync(
    join(work, 'index.html'),
    `<!DOCTYPE html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>
    <script type="module" src="stage.js"></script>`,
  );
  const server = createServer(async (request, response) => {
    const path = join(work, request.url);
    if (request.url === '/result') server.emit('result', JSON.parse(await text(request)));
    else if (!request.url.startsWith('/') || !existsSync(path)) response.statusCode = 404;
    else
      response
        .setHeader(
          'Content-Type',
          { '.js': 'text/javascript', '.html': 'text/html' }[extname(path)] ??
            'application/octet-stream',
        )
        .write(readFileSync(path));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const answered = once(server, 'result', { signal: AbortSignal.timeout(400000) });
  const close = await open(
    `http://127.0.0.1:${server.address().port}/index.html`,
    server.address().port,
  );
  const [result] = await answered.finally(async () => {
    server.close().closeAllConnections();
    await close();
  });

  assert.equal(result.failure, undefined);
  assert.deepEqual(result.hashes, native);
  assert.equal(result.page, native.wreck);
  for (const { composed, unlit, lit, error } of result.pictures) {
    assert.equal(error, 0);
    assert.ok(Math.max(...unlit.open) < 10);
    for (const picture of [composed, lit]) {
      const { over, open: water, sunken, beside } = picture;
      assert.deepEqual(
        [over, beside],
        [
          [255, 0, 0],
          [0, 0, 0],
        ],
      );
      assert.ok(
        water[2] > water[0] + 20 && sunken[1] > water[1] + 15 && sunken[1] < 255,
        JSON.stringify(picture),
      );
    }
  }
}

it('plays in a scene of three.js in Chromium', () =>
  checkStage(async (url) => {
    const browser = await launchBrowser();
    const page = await browser.newPage();
    const errors = watchErrors(page);
    await page.goto(url);
    return async () => {
      await browser.close();
      assert.deepEqual(errors, []);
    };
  }));

it('does so in Firefox', () =>
  checkStage(async (url, port) => {
    const profile = join(work, 'firefox');
    // Its own requests go to our server as a proxy, which refuses them.
    const preferences = {
      'webgl.force-enabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'termsofuse.bypassNotification': true,
      'datareporting.policy.dataSubmissionEnabled': false,
    };
    mkdirSync(profile);
    writeFileSync(
      join(profile, 'user.js'),
      Object.entries(preferences)
        .map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`)
        .join(''),
    );
    const firefox = spawn('firefox-esr', ['--headless', '--no-remote', '--profile', profile, url], {
      stdio: 'ignore',
      env: { ...process.env, HOME: profile },
    });
    await once(firefox, 'spawn');
    return () => firefox.kill() && once(firefox, 'exit');
  }));
