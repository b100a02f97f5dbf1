/** Calls to the server, which wait out a lost connection. */

import { byId, url } from "./dom.js";

const PATIENCE_MS = 15000;
const LONG_PATIENCE_MS = 90000;
const PAUSES_MS = [300, 700, 1500, 3000];
// What a proxy answers while the server behind it restarts.
const GATEWAY_DOWN = [502, 503, 504];

/** Where a game's page finds its round and its player. At the front, those are the host's. */
export const ROUNDS_API = document.documentElement.dataset.api ?? "/api";
export const AT_FRONT = ROUNDS_API !== "/api";

/** The server's refusal of a call. Its message is written for the player. */
export class ApiError extends Error {
  /** @param {number} status 0 if the server was not reached @param {any} body */
  constructor(status, body) {
    super(body?.error ?? "Something went wrong on the server. Please try again.");
    this.status = status;
    this.body = body;
    /** Whether an earlier try of the same call may have got through. */
    this.retried = false;
  }
}

const CHOOSING_PAGES = ["/player", "/join"];
/** The player whom this page was drawn for. @type {string | null} */
let drawnFor = null;

/**
 * Leave the page if its player has been signed out, or another tab has switched player.
 * It then never resolves, so that nothing is drawn for the wrong player.
 * @param {string | null} player as the server names them
 */
async function keepToPlayer(player) {
  drawnFor ??= player;
  const signedOut = player === "signed-out";
  if (!signedOut && (!player || player === drawnFor)) return;
  if (CHOOSING_PAGES.some((page) => location.pathname === url(page))) {
    throw new ApiError(403, { error: "Choose who is playing." });
  }
  location.replace(url(signedOut ? "/player" : "/"));
  await new Promise(() => {});
}

/** @param {string} address @param {RequestInit} request @param {number} patience @returns {Promise<any>} */
async function attempt(address, request, patience) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  let response;
  let text;
  try {
    response = await fetch(address, { ...request, signal: waiting.signal });
    text = await response.text();
  } catch {
    // Not reached, or cut off halfway: `text` is still unset.
  }
  clearTimeout(timer);
  if (!response || text === undefined || GATEWAY_DOWN.includes(response.status)) {
    throw new ApiError(0, { error: "Can’t reach the server. Please try again." });
  }
  await keepToPlayer(response.headers.get("Wordgames-Player"));
  const body = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (!response.ok) throw new ApiError(response.status, body);
  return body;
}

/** @param {string} address @param {RequestInit} request @param {boolean} retry */
async function persist(address, request, retry) {
  for (let tries = 0; ; tries++) {
    try {
      // What can't be tried again, or has been already, may just be slow work for a busy server.
      const patience = retry && !tries ? PATIENCE_MS : LONG_PATIENCE_MS;
      const body = await attempt(address, request, patience);
      byId("offline").hidden = true;
      return body;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      error.retried = tries > 0;
      if (error.status) byId("offline").hidden = true;
      if (error.status || !retry) throw error;
    }
    if (tries > 0) byId("offline").hidden = false;
    await new Promise((wake) => setTimeout(wake, PAUSES_MS[tries] ?? PAUSES_MS.at(-1)));
  }
}

/** @type {Promise<unknown> | undefined} */
let firstCall;

/**
 * Any call. A body is sent as JSON, unless it is FormData. Only what is safe to do twice may `retry`.
 * @param {string} method @param {string} path
 * @param {{ query?: Record<string, unknown>, body?: object, retry?: boolean }} [options]
 * @returns {Promise<any>}
 */
export function call(method, path, { query, body, retry = method === "GET" } = {}) {
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {RequestInit} */
  const request =
    body === undefined || body instanceof FormData
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const send = () => persist(url(path, { ...query, tz }), request, retry);
  // A new visitor's first call sets their cookie. Two at once would make two players.
  const answer = firstCall ? firstCall.then(send) : send();
  firstCall ??= answer.catch(() => {});
  return answer;
}

/** @param {string} path @param {Record<string, unknown>} [query] */
export const get = (path, query) => call("GET", path, { query });

/** @param {string} path @param {object} [body] @param {{ retry?: boolean }} [options] */
export const post = (path, body = {}, options = {}) => call("POST", path, { body, ...options });
