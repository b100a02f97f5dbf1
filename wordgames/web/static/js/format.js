/** Numbers and dates as words. */

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** "1 point", "2 points". @param {number} count @param {string} one @param {string} [many] */
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${Math.abs(count) === 1 ? one : many}`;

/** "1:05". @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * A YYYY-MM-DD date in English, in the order the reader's English uses.
 * @param {string} date @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dateInWords(date, parts = { weekday: "long", day: "numeric", month: "long" }) {
  const locale = /^en(-[A-Z]{2})?$/.test(navigator.language) ? navigator.language : "en-GB";
  return new Date(`${date}T12:00Z`).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** The Ladder's par is the best round that the game could find, and no score to expect. @param {string} game */
export const parName = (game) => (game === "ladder" ? "Game’s best" : "Par");

/** "Par 4". @param {string} game @param {number} par */
export const parInWords = (game, par) => `${parName(game)} ${par}`;

/** The last word of a game's title is enough, and three fit across a phone. @param {string} title */
export const shortTitle = (title) => title.split(" ").at(-1);

/** "Polyphonia · Easy". @param {{ title: string, level: string }} puzzle */
export const puzzleName = ({ title, level }) => (level ? `${title} · ${capital(level)}` : title);

/** A name on a board. @param {{ name: string, you?: boolean }} row */
export const playerName = ({ name, you }) => (you ? `${name} (you)` : name);
