// Starts the page, and offers `window.tidewright`. See docs/web.md.
/* global Player, element, followControls, followPointers */
'use strict';

/** @param {string} id Of an element that holds zlib data in Base64. */
function unpack(id) {
  const bytes = Uint8Array.from(atob(element(id).textContent ?? ''), (letter) =>
    letter.charCodeAt(0),
  );
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')),
  ).arrayBuffer();
}

/**
 * To the page's own listeners, and to any page that has it in a frame.
 * @param {EventTarget} listeners
 * @param {string} type
 * @param {object} [detail]
 */
function announce(listeners, type, detail = {}) {
  listeners.dispatchEvent(new CustomEvent(type, { detail }));
  if (parent !== window) parent.postMessage({ event: type, ...detail }, '*');
}

/**
 * @param {EventTarget} listeners
 * @param {unknown} cause Null once it is over.
 */
function showFailure(listeners, cause) {
  const message = cause instanceof Error ? cause.message : String(cause);
  element('failure').textContent = `The water cannot run here. ${message}`;
  element('failure').hidden = cause === null;
  if (cause !== null) announce(listeners, 'failure', { message });
}

/** @param {EventTarget} listeners Are told of each frame that is drawn. */
async function openPlayer(listeners) {
  document.body.dataset.embedded = String(parent !== window);
  const [wasm, pack] = await Promise.all([unpack('wasm'), unpack('pack')]);
  const canvas = /** @type {HTMLCanvasElement} */ (element('view'));
  const player = new Player(
    canvas,
    `${element('core').textContent}\n${element('worker').textContent}`,
    wasm,
    pack,
  );
  player.addEventListener('failure', (event) =>
    showFailure(listeners, /** @type {CustomEvent} */ (event).detail),
  );
  player.addEventListener('frame', (event) => {
    announce(listeners, 'frame', /** @type {CustomEvent} */ (event).detail);
  });
  await player.open();

  const { flat, outdoors } = player.display.core?.ask('about') ?? {};
  followControls(player, flat);
  followPointers(player, outdoors);
  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, () => player.allowSound(), true);
  player.addEventListener('change', () => {
    if (!player.playing) return;
    element('start').hidden = true;
    element('transport').hidden = element('tank').hidden = false;
  });
  element('hint').textContent =
    `Click to start. Drag the water to stir it${outdoors ? ', or tap it for a blast' : ''}.` +
    `${flat ? '' : ' Drag beside it to look round.'} The arrows move the tank.`;
  element('start').removeAttribute('disabled');
  element('start').onclick = () => player.update({ playing: true });
  if (document.body.dataset.autoplay === 'true') player.update({ playing: true });
  return player;
}

function offerApi() {
  const events = new EventTarget();
  const opened = openPlayer(events);
  opened.then(
    () => announce(events, 'ready'),
    (cause) => showFailure(events, cause),
  );
  /**
   * @param {string} name
   * @param {object} [details]
   */
  const call = async (name, details) => (await opened).call(name, details);

  /** @type {Record<string, (...given: any[]) => Promise<unknown>>} */
  const methods = {
    ready: async () => void (await opened),
    play: async () => (await opened).update({ playing: true }),
    pause: async () => (await opened).update({ playing: false }),
    mute: async (muted = true) => (await opened).update({ muted }),
    step: () => call('step'),
    seek: (seconds) => call('seek', { seconds }),
    set: (name, key, value) => call('set', { name, key, value }),
    add: (object) => call('add', { object }),
    remove: (name) => call('remove', { name }),
    nudgeTank: (slide, turn = [0, 0, 0]) => call('nudge', { slide, turn }),
    stir: (from, to, radius, dye = [0, 0, 0]) => call('stir', { from, to, radius, dye }),
    sample: (point) => call('sample', { point }),
    probes: () => call('probes'),
    clock: () => call('clock'),
    hash: () => call('hash'),
  };
  window.tidewright = Object.assign(events, methods);

  // For a page of another origin that has this one in a frame.
  addEventListener('message', async ({ source, data }) => {
    if (source !== parent || parent === window || typeof data?.tidewright !== 'string') return;
    try {
      if (!Object.hasOwn(methods, data.tidewright))
        throw new Error(`there is no call "${data.tidewright}"`);
      if (!Array.isArray(data.args ?? [])) throw new Error('"args" must be a list');
      parent.postMessage(
        { id: data.id, value: await methods[data.tidewright](...(data.args ?? [])) },
        '*',
      );
    } catch (error) {
      parent.postMessage(
        { id: data.id, error: error instanceof Error ? error.message : String(error) },
        '*',
      );
    }
  });
}

offerApi();
