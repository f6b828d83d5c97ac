// The shipped JSON Schema, as Ajv reads it.
import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';

const root = new URL('../../', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));
const validate = new Ajv().compile(read('resources/schema/scene.schema.json'));

test('every sample, test scene and fixture matches it', () => {
  for (const folder of ['resources/samples', 'tests/scenes', 'tests/fixtures']) {
    const names = readdirSync(new URL(folder, root)).filter((name) => name.endsWith('.tide'));
    assert.ok(names.length > 0);
    for (const name of names)
      assert.ok(validate(read(`${folder}/${name}`)), `${name}: ${JSON.stringify(validate.errors)}`);
  }
});

test('mistakes do not', () => {
  const wreck = read('resources/samples/wreck.tide');
  for (const mistake of [
    { version: 2 },
    { duration: '4' },
    { domains: [] },
    { domains: [{ solver: 'flip', cell: 0 }] },
    { objects: [{ type: 'bolder' }] },
    { objects: [{ type: 'wall', seed: 1 }] },
    { objects: [{ type: 'boulder', seed: 1.5 }] },
    { objects: [{ type: 'wall', size: [1, 1] }] },
    { tracks: [{ target: 'tank', property: 'rotation', keys: [{ value: 1, ease: 'soft' }] }] },
  ])
    assert.ok(!validate({ ...wreck, ...mistake }), JSON.stringify(mistake));
});
