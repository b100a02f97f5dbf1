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

/** A game's title, and the level if it has one. @param {{ title: string, level: string }} puzzle */
export const puzzleName = ({ title, level }) => (level ? `${title} · ${capital(level)}` : title);

/** A name on a board. @param {{ name: string, you?: boolean }} row */
export const playerName = ({ name, you }) => (you ? `${name} (you)` : name);

/** Where decimals take a comma, Excel splits a CSV's columns at semicolons. */
export const usesSemicolons = () => (0.5).toLocaleString().includes(",");
