// Quiet sounds, made from sine waves on the spot.
"use strict";

(() => {
  const VOLUME = 0.07;
  const REST_MILLIS = 2000;

  /** @typedef {[start: number, length: number, fromHertz: number, toHertz?: number]} Note */
  /** @type {Record<string, Note[]>} */
  const SOUNDS = {
    dice: [[0, 0.03, 900, 300], [0.07, 0.03, 1100, 350], [0.16, 0.03, 800, 300], [0.22, 0.04, 1000, 250]],
    air: [[0, 0.08, 300, 700], [0.07, 0.07, 420, 950]],
    alarm: [[0, 0.35, 880], [0.3, 0.55, 660]],
    treasure: [[0, 0.18, 1047], [0.07, 0.3, 1568]],
    oil: [[0, 0.2, 320, 90]],
    sinking: [[0, 0.45, 440, 130]],
    win: [[0, 0.3, 523], [0.12, 0.3, 659], [0.24, 0.3, 784], [0.36, 0.9, 1047], [0.36, 0.9, 659]],
    loss: [[0, 0.4, 392], [0.25, 0.4, 311], [0.5, 0.9, 262]],
  };

  /** @type {AudioContext | undefined} */
  let context;
  let restTimer = 0;

  /** @param {AudioContext} audio @param {Note} note */
  function sound(audio, [start, length, fromHertz, toHertz = fromHertz]) {
    const [begin, end] = [audio.currentTime + start, audio.currentTime + start + length];
    const [tone, swell] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.setValueAtTime(fromHertz, begin).exponentialRampToValueAtTime(toHertz, end);
    swell.gain.setValueAtTime(0, begin).linearRampToValueAtTime(VOLUME, begin + 0.005);
    swell.gain.exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(swell).connect(audio.destination);
    tone.start(begin);
    tone.stop(end);
  }

  window.tidetableSound = (name) => {
    // Before the first tap a browser would hold the sounds back, and then play them all at once.
    if (!window.AudioContext || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (context ??= new AudioContext());
    audio.resume().catch(() => {});
    for (const note of SOUNDS[name]) sound(audio, note);
    // A running context keeps the processor busy even in silence.
    clearTimeout(restTimer);
    restTimer = setTimeout(() => audio.suspend(), REST_MILLIS);
  };
})();
