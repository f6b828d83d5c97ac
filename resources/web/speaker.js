/* exported Speaker */
'use strict';

const SAMPLE_RATE = 48000;

/** Plays each frame's sound straight after the last one's. Make it during a click. */
class Speaker {
  constructor() {
    this.context = new AudioContext({ sampleRate: SAMPLE_RATE });
    this.next = 0; // In samples, so that the pieces join exactly.
  }

  /** @param {Uint8Array} bytes Pairs of left and right, 16 bits each. */
  play(bytes) {
    const context = this.context;
    if (context.state !== 'running') return;
    const samples = new Int16Array(bytes.buffer);
    const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; ++i) channel[i] = samples[2 * i + side] / 32768;
    }
    const now = Math.round(context.currentTime * SAMPLE_RATE);
    if (this.next > now + 0.4 * SAMPLE_RATE) return; // The device's clock is slower than the water's.
    if (this.next < now) this.next = now + 0.1 * SAMPLE_RATE;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.next / SAMPLE_RATE);
    this.next += buffer.length;
  }

  /** @param {boolean} on */
  power(on) {
    return on ? this.context.resume() : this.context.suspend();
  }
}
