/** Calls to the host's API, and addresses of the host's pages. */

import { ApiError, call } from "../common/api.js";
import { url } from "../common/dom.js";
import { signInAgain } from "./sign-in.js";

/** @param {string} method @param {string} path @param {Parameters<typeof call>[2]} options */
async function asHost(method, path, options) {
  const send = () => call(method, `/api/host${path}`, options);
  try {
    return await send();
  } catch (error) {
    if (error instanceof ApiError && error.status === 401 && (await signInAgain())) return send();
    throw error;
  }
}

/** @param {string} method */
const writer =
  (method) =>
  (
    /** @type {string} */ path,
    /** @type {object} */ body = {},
    /** @type {Record<string, unknown>} */ query = {},
  ) =>
    asHost(method, path, { body, query });

export const host = {
  /** @param {string} path @param {Record<string, unknown>} [query] */
  get: (path, query) => asHost("GET", path, { query }),
  post: writer("POST"),
  put: writer("PUT"),
  patch: writer("PATCH"),
  delete: writer("DELETE"),
};

/** A value from this page's address, safe to put in a path. @param {string} name */
export const asked = (name) =>
  encodeURIComponent(new URLSearchParams(location.search).get(name) ?? "");

/** The API's path for a group. @param {{ id: string }} group */
export const at = ({ id }, rest = "") => `/groups/${id}${rest}`;

/** One of a group's pages. @param {{ id: string }} group @param {Record<string, unknown>} [query] */
export const groupUrl = ({ id }, tab = "overview", query = {}) =>
  url(`/host/group/${tab}`, { group: id, ...query });

/** With no run, the projector shows whichever is live. @param {{ id: string }} group @param {string} [run] */
export const projectorUrl = ({ id }, run) => url("/host/projector", { group: id, run });
