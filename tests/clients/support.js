// What the tests that load exports in other programs share.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const work = mkdtempSync(join(tmpdir(), 'tidewright-'));
process.on('exit', () => rmSync(work, { recursive: true }));

export const lopsided = join(root, 'tests/scenes/lopsided.tide');
export const sample = (name) => join(root, `resources/samples/${name}.tide`);

export function tidewright(...words) {
  const program = process.env.TIDEWRIGHT ?? join(root, 'build/release/bin/tidewright');
  return execFileSync(program, words.map(String), { encoding: 'utf8' });
}

let made = 0;

export function sceneOf(keys) {
  const path = join(work, `${++made}.tide`);
  writeFileSync(path, JSON.stringify({ format: 'tidewright-scene', version: 1, ...keys }));
  return path;
}

/** Returns where it went. */
export function exported(scene, format, options = {}, ...words) {
  const path = join(work, `${++made}${{ web: '.html', gltf: '.glb' }[format] ?? ''}`);
  const settings = Object.entries(options).flatMap(([key, value]) => [
    '--option',
    `${key}=${JSON.stringify(value)}`,
  ]);
  tidewright('export', scene, '--format', format, '-o', path, ...settings, ...words);
  return path;
}

/** For each frame, the probes by name. */
export function probesOf(scene, ...words) {
  const path = join(work, 'probes.csv');
  tidewright('simulate', scene, '--probes', path, ...words);
  const [names, ...rows] = readFileSync(path, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, Number(row[i])])));
}

/** For numbers, or lists of them. */
export function assertNear(actual, expected, tolerance) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const near =
    got.length === wanted.length &&
    got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(near, `${got} is not within ${tolerance} of ${wanted}`);
}

export function launchBrowser() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic'],
  });
}

/** Gives a list that fills with whatever goes wrong in a page. */
export function watchErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(message.text()))
      errors.push(message.text());
  });
  return errors;
}
