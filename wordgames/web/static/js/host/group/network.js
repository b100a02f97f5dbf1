/** Whether other devices are getting through to this computer, and what to try if not. */

import { el, fill, icon } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { watch } from "../../common/poll.js";
import { host } from "../calls.js";

/** @typedef {{ url: string, others: string[], reachable: boolean, devices: number, advice: string[] }} Network */

const POLL_MS = 5000;

/** The server puts a command between backticks. @param {string} sentence */
const withCommands = (sentence) =>
  sentence.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));

/** @param {Network} network */
function report({ others, reachable, devices, advice }) {
  if (devices) {
    const words = ` ${plural(devices, "other device has", "other devices have")} connected.`;
    return el("p", { class: "notice good" }, icon("check"), words);
  }
  if (!reachable) return el("p", { class: "notice bad" }, withCommands(advice.join(" ")));
  const tips = [...advice, ...others.map((other) => `Try this address instead: \`${other}\``)];
  return el(
    "details",
    { class: "notice warn prose" },
    el("summary", {}, "No other device has connected yet. What to try"),
    el(
      "ol",
      {},
      tips.map((tip) => el("li", {}, withCommands(tip))),
    ),
  );
}

/** An element that keeps itself up to date. */
export async function networkStatus() {
  const place = el("div", { id: "network", role: "status" });
  await watch(
    () => host.get("/network"),
    (network) => fill(place, report(network)),
    POLL_MS,
  );
  return place;
}
