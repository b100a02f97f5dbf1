/** Saying a word aloud, with a voice that is on the device. Play never depends on it. */

import { get } from "../../common/api.js";
import { roundPath } from "../../round/moves.js";

const RATES = { usual: 0.9, slow: 0.5 };

/** An English voice that sends nothing away, in the device's own accent if there is one. */
export function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && /^en\b/i.test(lang.replace("_", "-")),
  );
  const own = voices.filter(({ lang }) => lang.replace("_", "-") === navigator.language);
  return [...own, ...voices].find((voice) => voice.default) ?? own[0] ?? voices[0];
}

/** Browsers find their voices after the page has loaded. @param {() => void} onChange */
export function watchVoices(onChange) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", onChange);
}

let asked = 0;

export function hush() {
  asked++;
  globalThis.speechSynthesis?.cancel();
}

/**
 * Say the round's current word, then its sentence, so that no homophone is in doubt.
 * @param {string} round @param {keyof typeof RATES} [pace]
 */
export async function sayWord(round, pace = "usual") {
  const voice = localVoice();
  if (!voice) return;
  hush();
  const mine = asked;
  const speech = await get(`${roundPath(round)}/speech`).catch(() => null);
  if (!speech || mine !== asked) return;
  const sentence = pace === "usual" && speech.example;
  const said = new SpeechSynthesisUtterance(sentence ? `${speech.word}. ${sentence}` : speech.word);
  speechSynthesis.speak(Object.assign(said, { voice, lang: voice.lang, rate: RATES[pace] }));
}
