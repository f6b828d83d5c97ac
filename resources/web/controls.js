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

  const isEmbedded = window !== parent;
  /** @param {string} key */
  const movesTank = (key) => ![' ', 'm', 'home'].includes(key);
  const tilt = element('tilt');
  /** @param {boolean} shift */
  const tilts = (shift) => shift || tilt.getAttribute('aria-pressed') === 'true';
  tilt.setAttribute('aria-pressed', String(flat));
  tilt.onclick = () => tilt.setAttribute('aria-pressed', String(!tilts(false)));
  for (const button of document.querySelectorAll('button')) {
    const action = actions.get(button.dataset.key?.toLowerCase() ?? '');
    if (action) button.onclick = (event) => action(tilts(event.shiftKey));
    // After a click the keys still go to the water, and Space does not press the button again.
    button.addEventListener('click', (event) => event.detail > 0 && player.display.canvas.focus());
  }

  // A frame that has the focus does not pass Space on, so a still one gives the focus back.
  const yieldFocus = () => {
    const isOnButton = document.activeElement instanceof HTMLButtonElement;
    if (isEmbedded && !player.running && document.hasFocus() && !isOnButton) parent.focus();
  };
  addEventListener('click', yieldFocus);
  player.addEventListener('change', yieldFocus);

  addEventListener('keydown', (event) => {
    const action = actions.get(event.key.toLowerCase());
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    // In a frame, Space and the arrows scroll the page round it unless the water is going.
    if (!player.running && (isEmbedded || movesTank(event.key.toLowerCase()))) return;
    event.preventDefault();
    if (!event.repeat) action(tilts(event.shiftKey)); // Repeats come far faster than a tank can be moved.
  });

  player.addEventListener('change', () => {
    element('pause').setAttribute('aria-pressed', String(!player.playing));
    element('pause').title = player.playing ? 'Pause (Space)' : 'Play (Space)';
    element('mute').setAttribute('aria-pressed', String(player.muted));
    element('mute').title = player.muted ? 'Unmute (M)' : 'Mute (M)';
    for (const button of element('tank').querySelectorAll('button'))
      button.disabled = !player.playing;
    document.body.dataset.running = String(player.running);
  });
}
