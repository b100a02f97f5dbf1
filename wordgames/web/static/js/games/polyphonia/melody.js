/** A finished constellation as a tune, each star lighting as it sounds. The server picks the notes. */

import { byId, fill, icon } from "../../common/dom.js";
import { recall, remember } from "../../common/memory.js";
import { bringIntoView, starOf } from "./sky.js";

/** @typedef {import("./view.js").View} View */

const VOLUME = 0.22;
// A music box: each overtone's multiple of the pitch, its loudness, and how many seconds it rings.
const OVERTONES = [
  [1, 1, 1.8],
  [2, 0.3, 0.9],
  [4, 0.1, 0.3],
];

let muted = Boolean(recall("muted"));
/** @type {AudioContext | undefined} */
let audio;
/** What the last tune's notes are sent to. @type {GainNode | undefined} */
let ringing;
/** The timers of a tune in progress. @type {number[] | undefined} */
let playing;

/** Browsers start sound only on a tap or key, so call this on any that may end the round. */
export function wakeSound() {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {GainNode} speaker @param {number} note in MIDI's numbers @param {number} at @param {number} loudness */
function chime(speaker, note, at, loudness) {
  const { context } = speaker;
  for (const [multiple, share, seconds] of OVERTONES) {
    const tone = new OscillatorNode(context, {
      frequency: 440 * 2 ** ((note - 69) / 12) * multiple,
    });
    const swell = new GainNode(context, { gain: 0 });
    swell.gain.setValueAtTime(0, at);
    swell.gain.linearRampToValueAtTime(loudness * share, at + 0.008);
    swell.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    tone.connect(swell).connect(speaker);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** @param {View} view @param {number} beat in seconds */
function sound({ melody, board }, beat) {
  if (muted || !audio || !melody) return undefined;
  const speaker = new GainNode(audio, { gain: VOLUME });
  speaker.connect(audio.destination);
  const notes = new Map(melody.map(({ word, note }) => [word, note]));
  for (const [index, { word, note }] of melody.entries()) {
    const at = audio.currentTime + 0.03 + index * beat;
    chime(speaker, note, at, 1);
    // The second voice is the star's parent, an octave down.
    const below = notes.get(board.find((step) => step.word === word)?.parent ?? "");
    if (below) chime(speaker, below - 12, at, 0.4);
  }
  return speaker;
}

/** @param {string} [word] none puts the light out */
function light(word) {
  document.querySelector(".sounding")?.classList.remove("sounding");
  if (!word) return;
  starOf(word)?.classList.add("sounding");
  bringIntoView(word);
}

function showButtons() {
  fill(byId("mute"), icon(muted ? "mute" : "sound")).setAttribute("aria-pressed", `${muted}`);
  const words = muted ? "Play melody (muted)" : "Play melody";
  fill(byId("listen"), icon(playing ? "close" : "play"), playing ? "Stop" : words);
}

function stop() {
  playing?.forEach(clearTimeout);
  playing = undefined;
  light();
  showButtons();
}

/** @param {View} view an ended one */
export function playMelody(view) {
  const words = (view.melody ?? []).map(({ word }) => word);
  // A long tune goes faster.
  const beat = Math.max(0.18, Math.min(0.4, 5 / words.length));
  stop();
  ringing?.disconnect();
  ringing = sound(view, beat);
  const timers = words.map((word, index) => setTimeout(light, index * beat * 1000, word));
  playing = [...timers, setTimeout(stop, (words.length + 1) * beat * 1000)];
  showButtons();
}

/** Bring the two buttons to life. @param {() => View | null} currentView */
export function offerMelody(currentView) {
  byId("mute").addEventListener("click", () => {
    muted = !muted;
    remember("muted", muted);
    ringing?.disconnect();
    showButtons();
  });
  byId("listen").addEventListener("click", () => {
    const view = currentView();
    wakeSound();
    if (playing) {
      ringing?.disconnect();
      stop();
    } else if (view) playMelody(view);
  });
  showButtons();
}
