// Plays an answer step by step, with pause, single steps and a slider.

import { byId, setAvailable } from './dom.js';

// A short answer plays at an easy pace. A long one speeds up to fit, several steps a tick if need be.
const SLOWEST_TICK_MS = 280;
const FASTEST_TICK_MS = 30;
const LONGEST_PLAYBACK_MS = 20_000;

export class Player {
  #bar = byId('player', HTMLElement);
  #toggle = byId('player-toggle', HTMLButtonElement);
  #back = byId('player-back', HTMLButtonElement);
  #forward = byId('player-forward', HTMLButtonElement);
  #slider = byId('player-slider', HTMLInputElement);
  #count = byId('player-count', HTMLElement);
  #length = 0;
  #step = 0;
  #timer = 0;
  /** @type {(step: number) => void} */
  #show = () => {};

  constructor() {
    this.#toggle.addEventListener('click', () => (this.#timer ? this.#pause() : this.#play()));
    this.#back.addEventListener('click', () => this.#pauseAt(this.#step - 1));
    this.#forward.addEventListener('click', () => this.#pauseAt(this.#step + 1));
    this.#slider.addEventListener('input', () => this.#pauseAt(this.#slider.valueAsNumber));
  }

  /**
   * @param {number} length
   * @param {(step: number) => void} show draws the position after that many steps
   */
  open(length, show) {
    this.#length = length;
    this.#show = show;
    this.#slider.max = `${length}`;
    this.#bar.hidden = false;
    this.#pauseAt(0);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.#play();
  }

  close() {
    this.#pause();
    this.#bar.hidden = true;
  }

  #play() {
    if (this.#step === this.#length) this.#seek(0);
    const stepMs = Math.min(SLOWEST_TICK_MS, LONGEST_PLAYBACK_MS / this.#length);
    const stride = Math.ceil(FASTEST_TICK_MS / stepMs);
    this.#setTimer(setInterval(() => this.#seek(this.#step + stride), stepMs * stride));
  }

  #pause() {
    this.#setTimer(0);
  }

  /** @param {number} timer */
  #setTimer(timer) {
    clearInterval(this.#timer);
    this.#timer = timer;
    this.#toggle.setAttribute('aria-label', timer ? 'Pause' : 'Play');
    this.#bar.classList.toggle('running', timer !== 0);
  }

  /** @param {number} step */
  #pauseAt(step) {
    this.#pause();
    this.#seek(step);
  }

  /** @param {number} step */
  #seek(step) {
    this.#step = Math.max(0, Math.min(step, this.#length));
    if (this.#step === this.#length) this.#pause();
    this.#slider.valueAsNumber = this.#step;
    this.#count.textContent = `${this.#step} / ${this.#length}`;
    setAvailable(this.#back, this.#step > 0);
    setAvailable(this.#forward, this.#step < this.#length);
    this.#show(this.#step);
  }
}
