/** Opening a host's page: the password if it is needed, then the page's own content. */

import { call, get } from "../common/api.js";
import { byId, el, fill, url } from "../common/dom.js";
import { messageOf, toast } from "../common/notify.js";
import { asked, at, host } from "./calls.js";
import { passGate } from "./sign-in.js";

/** @typedef {import("../common/dom.js").Child[]} Content */

function offerSignOut() {
  const button = document.getElementById("sign-out");
  button?.removeAttribute("hidden");
  button?.addEventListener("click", () =>
    call("DELETE", "/api/session").then(
      () => location.assign(url("/")),
      (error) => toast(messageOf(error)),
    ),
  );
}

/** @param {() => Promise<Content>} build */
export async function hostPage(build) {
  try {
    const session = await get("/api/session");
    if (!session.host) await passGate(session.claimed);
    offerSignOut();
    fill(byId("view"), ...(await build()));
  } catch (error) {
    const back = el("a", { class: "button", href: url("/host") }, "Your groups");
    const problem = el("p", { class: "notice bad", role: "alert" }, messageOf(error));
    fill(byId("view"), problem, el("p", {}, back));
  }
  byId("hosting").hidden = false;
  byId("main").toggleAttribute("data-hosting", true);
}

/** The group that this page's address names. @returns {Promise<import("./types.js").Group>} */
export const askedGroup = () => host.get(at({ id: asked("group") || "none" }));

/** @param {(group: import("./types.js").Group) => Promise<Content>} build */
export const groupPage = (build) =>
  hostPage(async () => {
    const group = await askedGroup();
    byId("group-name").textContent = group.name;
    document.title = `${group.name} · ${document.title}`;
    return build(group);
  });
