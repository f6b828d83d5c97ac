// The exported page, opened from a file in Chromium.
import assert from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it, after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertNear,
  exported,
  launchBrowser,
  root,
  sample,
  sceneOf,
  tidewright,
  watchErrors,
  work,
} from './support.js';

const stillTank = (keys = {}) =>
  sceneOf({
    duration: 600,
    domains: [{ name: 'Tank', solver: 'flip', cell: 0.1 }],
    objects: [
      { type: 'water', name: 'Water', position: [0.5, 0.25, 0.5], size: [1, 0.5, 1] },
      { type: 'probe', name: 'left', measure: 'level', position: [0.1, 0, 0.5] },
    ],
    ...keys,
  });

describe('the web page', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  /** Runs `check` once the first frame is drawn, and fails if the page complains or fetches anything. */
  async function inPage(path, check) {
    const page = await browser.newPage({ viewport: { width: 480, height: 360 }, hasTouch: true });
    page.setDefaultTimeout(120000);
    const errors = watchErrors(page);
    page.on(
      'request',
      (request) =>
        /^(file:.*html|blob:.*|data:.*)$/.test(request.url()) || errors.push(request.url()),
    );
    await page.addInitScript(() =>
      addEventListener('DOMContentLoaded', () => {
        window.drawn = [];
        window.tidewright?.addEventListener('frame', ({ detail }) =>
          window.drawn.push(detail.frame),
        );
      }),
    );
    try {
      await page.goto(pathToFileURL(path).href);
      await page.waitForFunction(() => !window.tidewright || window.drawn.length > 0);
      await check(page, (name, ...given) =>
        page.evaluate(([n, g]) => window.tidewright[n](...g), [name, given]),
      );
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
    }
  }

  async function until(holds) {
    for (const end = Date.now() + 120000; !(await holds());) {
      assert.ok(Date.now() < end, `never came true: ${holds}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  /** A last step of 'cancel' ends it that way. */
  async function touch(page, ...steps) {
    const end = steps.at(-1) === 'cancel' && steps.pop() ? 'touchCancel' : 'touchEnd';
    const devtools = await page.context().newCDPSession(page);
    for (const [i, points] of [...steps, []].entries()) {
      const type = i === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : end;
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
      await page.waitForTimeout(150);
    }
  }

  const canvasOf = (page) => page.screenshot({ style: 'nav, #start { display: none !important }' });

  const withModel = sceneOf({
    domains: [{ solver: 'flip' }],
    objects: [
      { type: 'water', position: [0.5, 0.1, 0.5], size: [1, 0.2, 1] },
      { type: 'model', file: join(root, 'tests/fixtures/sliding.gltf'), position: [0.1, 0, 0.4] },
    ],
  });
  for (const name of ['wreck', 'tunnel', 'pour', 'park-pond', 'a model']) {
    it(`gives the native hash of ${name}, and a picture that moves`, async () => {
      const scene = name === 'a model' ? withModel : sample(name);
      const path = exported(scene, 'web');
      assert.ok(statSync(path).size < 3e6);
      await inPage(path, async (page, call) => {
        const first = await canvasOf(page);
        await call('seek', 1.5);
        assert.equal(
          await call('hash'),
          JSON.parse(tidewright('simulate', scene, '--until', 1.5, '--json')).hash,
        );
        await page.waitForFunction(() => window.drawn.includes(90));
        const second = await canvasOf(page);
        assert.ok(second.length > 8000 && !second.equals(first));
      });
    });
  }

  it('waits for a click, is heard, and neither steps nor draws while paused or hidden', async () => {
    await inPage(exported(sample('wreck'), 'web'), async (page, call) => {
      const rests = async () => {
        await page.waitForTimeout(2500);
        const count = () => Promise.all([call('clock'), page.evaluate(() => window.drawn.length)]);
        const earlier = await count();
        await page.waitForTimeout(700);
        assert.deepEqual(await count(), earlier);
      };
      const runs = async () => {
        const { frame } = await call('clock');
        await until(async () => (await call('clock')).frame > frame + 10);
      };
      await rests();
      await page.evaluate(() => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
          window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
          start.call(this, when);
        };
      });
      await page.click('#start');
      await runs();
      await page.waitForFunction(() => window.peak > 0.02);
      await page.keyboard.press('Space');
      await rests();
      await page.keyboard.press('Space');
      await runs();
      const setHidden = (value) =>
        page.evaluate((hidden) => {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }, value);
      await setHidden(true);
      await rests();
      await setHidden(false);
      await runs();
    });
  });

  it('keeps its own clock when the display shows nothing', async () => {
    await inPage(exported(stillTank(), 'web', { autoplay: true }), async (page, call) => {
      await page.evaluate(() => (window.requestAnimationFrame = () => 1));
      const begun = performance.now();
      const { time } = await call('clock');
      await until(async () => (await call('clock')).time > time + 1);
      assert.ok(performance.now() - begun > 880, 'it ran faster than real time');
    });
  });

  it('tips the tank by key and by button', async () => {
    await inPage(exported(stillTank(), 'web', { autoplay: true }), async (page, call) => {
      const meanLevelAfter = async (act) => {
        await call('play');
        await act();
        await call('pause');
        let sum = 0;
        for (let frame = 0; frame < 200; ++frame) {
          await call('step');
          sum += frame < 60 ? 0 : (await call('probes')).left / 140;
        }
        return sum;
      };
      const rise = 0.4 * Math.tan((10 * Math.PI) / 180);
      assertNear(
        await meanLevelAfter(() => page.keyboard.press('Shift+ArrowLeft')),
        0.5 + rise,
        0.02,
      );
      assertNear(await meanLevelAfter(() => page.keyboard.press('Backspace')), 0.5, 0.02);
      await call('play');
      await page.tap('#tilt');
      assertNear(await meanLevelAfter(() => page.tap('[data-key=ArrowRight]')), 0.5 - rise, 0.02);
      assertNear(await meanLevelAfter(() => page.keyboard.press('ArrowLeft')), 0.5, 0.02);
    });
  });

  it('orbits and zooms beside the water, and stirs on it', async () => {
    await inPage(
      exported(stillTank(), 'web', { autoplay: true, controls: false }),
      async (page, call) => {
        await call('pause');
        const changes = async (act) => {
          await page.waitForTimeout(1500);
          const earlier = await canvasOf(page);
          await act();
          await page.waitForTimeout(1500);
          return !(await canvasOf(page)).equals(earlier);
        };
        assert.ok(!(await changes(() => {})));
        assert.ok(await changes(() => touch(page, [[20, 30]], [[40, 30]], [[70, 30]])));
        assert.ok(
          await changes(() =>
            touch(
              page,
              [
                [200, 180],
                [280, 180],
              ],
              [
                [190, 180],
                [290, 180],
              ],
            ),
          ),
        );
        assert.ok(await changes(() => page.mouse.wheel(0, 100)));
        assert.ok(!(await call('clock')).live);

        await call('play');
        await touch(page, [[200, 200]], [[220, 200]], [[240, 200]], [[260, 200]]);
        await until(async () => Math.hypot(...(await call('sample', [0.5, 0.4, 0.5])).flow) > 0.02);
      },
    );
  });

  it('lets a reader scroll past it, and tells its parent of itself', async () => {
    const host = join(work, 'article.html');
    writeFileSync(
      host,
      `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <body style="margin: 0; height: 9000px">
      <iframe style="border: 0" width=480 height=360
        src="${basename(exported(stillTank(), 'web', { autoplay: true }))}"></iframe>`,
    );
    await inPage(host, async (page) => {
      await page.waitForFunction(() =>
        window.heard.some(({ event, frame }) => event === 'frame' && frame > 2),
      );
      assert.equal(await page.evaluate(() => window.heard[0].event), 'ready');
      const ask = async (message) => {
        const id = Math.random();
        await page.evaluate((sent) => frames[0].postMessage(sent, '*'), { ...message, id });
        return (
          await page.waitForFunction(
            (wanted) => window.heard.find((data) => data.id === wanted),
            id,
          )
        ).jsonValue();
      };
      assert.match((await ask({ tidewright: 'seek', args: 3 })).error, /"args" must be a list/);
      assert.match((await ask({ tidewright: 'sample' })).error, /"point" is missing/);
      assert.match((await ask({ tidewright: 'sample', args: ['here'] })).error, /"point"/);
      assert.match((await ask({ tidewright: 'add' })).error, /"object" is missing/);

      const scrollsBy = async (act) => {
        await act();
        await page.waitForFunction(() => scrollY > 20, null, { timeout: 20000 });
        await page.waitForTimeout(700);
        await page.evaluate(() => scrollTo(0, 0));
      };
      await page.mouse.click(20, 20);
      await scrollsBy(() => page.mouse.wheel(0, 100));
      await scrollsBy(() => touch(page, [[240, 250]], [[240, 200]], [[240, 150]], [[240, 150]]));
      await ask({ tidewright: 'pause' });
      await scrollsBy(() => page.keyboard.press('ArrowDown'));
      await scrollsBy(() => page.keyboard.press('Space'));
    });
  });

  it('answers during a long seek, and ignores the tank keys while paused', async () => {
    await inPage(exported(sample('fountain'), 'web'), async (page, call) => {
      await page.keyboard.press('ArrowLeft');
      assert.ok(!(await call('clock')).live);
      const long = call('seek', 1e6);
      await until(async () => (await call('clock')).frame > 0);
      await call('seek', 0.1);
      await long;
      assert.equal((await call('clock')).frame, 6);
    });
  });

  it('says when it cannot draw', async () => {
    await inPage(exported(stillTank(), 'web', { autoplay: true }), async (page, call) => {
      await page.evaluate(() => {
        window.loser = document
          .getElementById('view')
          .getContext('webgl2')
          .getExtension('WEBGL_lose_context');
        window.loser.loseContext();
      });
      assert.match(await (await page.waitForSelector('#failure')).textContent(), /graphics away/);
      await page.evaluate(() => window.loser.restoreContext());
      await page.waitForSelector('#failure', { state: 'hidden' });
      await page.evaluate(
        () => (WebGL2RenderingContext.prototype.getShaderParameter = () => false),
      );
      await call('set', 'scene', 'style', 'clear');
      assert.match(await (await page.waitForSelector('#failure')).textContent(), /cannot compile/);
    });
  });

  it('sets off a blast for a tap that slips, and none for a drag or a cancelled touch', async () => {
    const pond = sceneOf({
      duration: 600,
      domains: [{ solver: 'pond', size: [20, 4, 20], cell: 0.5 }],
      objects: [{ type: 'water', position: [10, 1, 10], size: [20, 2, 20] }],
    });
    await inPage(exported(pond, 'web', { autoplay: true }), async (page) => {
      await page.evaluate(() => {
        const post = Worker.prototype.postMessage;
        window.blasts = 0;
        Worker.prototype.postMessage = function (message) {
          window.blasts += message.call === 'blast' ? 1 : 0;
          post.call(this, message);
        };
      });
      await touch(page, [[240, 170]], 'cancel');
      await touch(page, [[240, 170]], [[280, 170]], [[240, 170]]);
      assert.equal(await page.evaluate(() => window.blasts), 0);
      await page.mouse.move(240, 170);
      await page.mouse.down();
      await page.mouse.move(244, 174);
      await page.mouse.up();
      await touch(page, [[240, 170]], [[245, 170]]);
      assert.equal(await page.evaluate(() => window.blasts), 2);
    });
  });

  it('keeps a flat scene in sight, and its controls apart and truthful', async () => {
    await inPage(exported(sample('pour'), 'web', { autoplay: true }), async (page, call) => {
      await page.setViewportSize({ width: 300, height: 300 });
      const [left, right] = await Promise.all(
        ['#transport', '#tank'].map((id) => page.locator(id).boundingBox()),
      );
      assert.ok(left.x + left.width < right.x);
      for (let press = 0; press < 4; ++press) await page.keyboard.press('q');
      await call('pause');
      for (let frame = 0; frame < 40; ++frame) await call('step');
      for (let drag = 0; drag < 6; ++drag) await touch(page, [[10, 100]], [[290, 100]]);
      await page.waitForTimeout(1500);
      assert.ok((await canvasOf(page)).length > 5000);
      assert.ok(await page.isVisible('#pause .on'));
      assert.ok(await page.isVisible('#mute .off'));
      await page.tap('#mute');
      assert.ok(await page.isVisible('#mute .on'));
      assert.ok(await page.isHidden('#mute .off'));
    });
  });

  it('keeps names as text, and answers a page that embeds it', async () => {
    const name = '</title><script>window.broken = 1</script> "{{pack}}" & 水';
    const path = exported(stillTank({ name }), 'web');
    await inPage(path, async (page, call) => {
      assert.equal(await page.title(), name);
      assert.equal(await page.textContent('#name'), name);
      assert.equal(await page.evaluate(() => window.broken), undefined);
      await assert.rejects(call('set', 'Watr', 'size', [1, 1, 1]), /Water/);
      assert.equal(
        await call('add', { type: 'water', name, position: [0.5, 0.6, 0.5], size: [1, 0.2, 1] }),
        name,
      );
      await call('step');
      assertNear((await call('probes')).left, 0.7, 0.02);
    });

    const host = join(work, 'host.html');
    writeFileSync(host, `<iframe src="${basename(path)}"></iframe>`);
    await inPage(host, async (page) => {
      const reply = await page.evaluate(
        () =>
          new Promise((resolve) => {
            addEventListener('message', ({ data }) => data.id && resolve(data));
            frames[0].postMessage({ tidewright: 'sample', args: [[0.5, 0, 0.5]], id: 7 }, '*');
          }),
      );
      assert.equal(reply.id, 7);
      assertNear(reply.value.depth, 0.5, 0.01);
    });
  });
});
