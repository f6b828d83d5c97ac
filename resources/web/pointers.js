/* exported followPointers */
'use strict';

/** @type {Vector[]} */
const DYES = [
  [0.03, 0.25, 1],
  [1, 0.06, 0.48],
  [0.02, 1, 0.48],
  [1, 0.39, 0.02],
  [0.36, 0.1, 1],
];

/** Pixels by which a finger may slip in a tap. */
const TAP_SLOP = 10;

/**
 * A drag that begins on the water stirs it, and a tap there blasts a pond. Any other drag orbits or
 * pans, and the wheel or a pinch zooms.
 * @param {Player} player
 * @param {boolean} outdoors
 */
function followPointers(player, outdoors) {
  const { display } = player;
  const { canvas } = display;
  /** @type {Map<number, {x: number, y: number, from: PointerEvent, travel: number, dye?: Vector}>} */
  const down = new Map();
  let strokes = 0;

  /** @param {PointerEvent} event From -1 to 1, with y up. */
  const placeOf = (event) => ({
    x: (2 * event.offsetX) / canvas.clientWidth - 1,
    y: 1 - (2 * event.offsetY) / canvas.clientHeight,
  });
  /** @param {{x: number, y: number, zoom: number}} change */
  const look = (change) => {
    display.core?.ask('look', change);
    display.redraw();
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    const hand = display.core?.ask('hand', placeOf(event));
    const stirs =
      hand?.hits && player.playing && event.button === 0 && !event.altKey && down.size === 0;
    // A second finger makes the two a pinch.
    for (const [id, other] of down) {
      other.dye = undefined;
      player.call('release', { id });
    }
    const dye = stirs ? DYES[strokes++ % DYES.length] : undefined;
    down.set(event.pointerId, { ...placeOf(event), from: event, travel: 0, dye });
    if (dye) player.call('hold', { id: event.pointerId, hand: { ...hand, dye } });
  });

  canvas.addEventListener('pointermove', (event) => {
    const last = down.get(event.pointerId);
    if (!last) return;
    const now = placeOf(event);
    if (last.dye) {
      player.call('hold', { id: event.pointerId, hand: display.core?.ask('hand', now) });
    } else {
      const other = [...down.values()].find((pointer) => pointer !== last);
      /** @param {{x: number, y: number}} from */
      const span = (from) => (other ? Math.hypot(from.x - other.x, from.y - other.y) + 1e-3 : 1);
      look({
        x: (now.x - last.x) / down.size,
        y: (now.y - last.y) / down.size,
        zoom: span(last) / span(now),
      });
    }
    Object.assign(last, now, {
      travel: Math.max(
        last.travel,
        Math.hypot(event.clientX - last.from.clientX, event.clientY - last.from.clientY),
      ),
    });
  });

  canvas.addEventListener('pointerup', ({ pointerId }) => {
    const last = down.get(pointerId);
    const hand =
      outdoors && last?.dye && last.travel <= TAP_SLOP && display.core?.ask('hand', last);
    if (hand) player.call('blast', { position: hand.point, radius: hand.radius });
  });

  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    const last = down.get(pointerId);
    down.delete(pointerId);
    if (last?.dye) player.call('release', { id: pointerId });
  });

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      // In a frame, the wheel scrolls the page round it. A pinch on a trackpad counts as Ctrl.
      if (window !== parent && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      look({ x: 0, y: 0, zoom: Math.exp(Math.max(-0.3, Math.min(0.3, event.deltaY / 700))) });
    },
    { passive: false },
  );
}
