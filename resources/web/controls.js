/* exported element, followControls */
'use strict';

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The keys, and the buttons that stand for them.
 * @param {Player} player
 * @param {boolean} flat
 */
function followControls(player, flat) {
  /**
   * @param {string} how
   * @param {number} right
   * @param {number} ahead
   */
  const move = (how, right, ahead) =>
    player.call('nudge', player.display.core?.ask('move', { how, right, ahead }));
  /**
   * @param {number} right
   * @param {number} ahead
   */
  const arrow = (right, ahead) => (/** @type {boolean} */ tilts) =>
    move(tilts ? 'tilt' : 'slide', right, ahead);
  /** @type {Map<string, (tilts: boolean) => unknown>} */
  const actions = new Map([
    ['arrowleft', arrow(-1, 0)],
    ['arrowright', arrow(1, 0)],
    ['arrowup', arrow(0, 1)],
    ['arrowdown', arrow(0, -1)],
    ['q', () => move('spin', 1, 0)],
    ['e', () => move('spin', -1, 0)],
    ['backspace', () => player.call('level')],
    [' ', () => player.update({ playing: !player.playing })],
    ['m', () => player.update({ muted: !player.muted })],
    [
      'home',
      () => {
        player.display.core?.ask('home');
        return player.call('seek', { seconds: 0 });
      },
    ],
  ]);

  const tilt = element('tilt');
  tilt.ariaPressed = String(flat);
  tilt.onclick = () => (tilt.ariaPressed = String(tilt.ariaPressed !== 'true'));
  for (const button of document.querySelectorAll('button')) {
    const action = actions.get(button.dataset.key?.toLowerCase() ?? '');
    if (action) button.onclick = (event) => action(event.shiftKey || tilt.ariaPressed === 'true');
    // After a click the keys still go to the water, and Space does not press the button again.
    button.addEventListener('click', (event) => event.detail > 0 && player.display.canvas.focus());
  }

  addEventListener('keydown', (event) => {
    const action = actions.get(event.key.toLowerCase());
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) action(event.shiftKey); // Repeats come far faster than a tank can be moved.
  });

  player.addEventListener('change', () => {
    element('pause').ariaPressed = String(!player.playing);
    element('mute').ariaPressed = String(player.muted);
  });
}
