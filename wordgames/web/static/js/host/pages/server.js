/** What concerns the whole server: the network, guests, backups and the password. */

import { note } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { el, fill, url } from "../../common/dom.js";
import { action, field, form, toggle } from "../../common/forms.js";
import { toast } from "../../common/notify.js";
import { host } from "../calls.js";
import { hostPage } from "../frame.js";
import { networkStatus } from "../group/network.js";
import { card, columns, heading, link, row, stack } from "../parts.js";
import { passwordInput, showPassword } from "../sign-in.js";

function passwordCard() {
  const [old, password] = [passwordInput("current"), passwordInput("new")];
  const change = async () => {
    await host.post("/password", { old: old.value, password: password.value });
    old.value = password.value = "";
    toast("Changed. Other browsers are signed out.");
  };
  const fields = [
    field("Old password", old),
    field("New password", password, "At least 8 characters."),
    showPassword(password),
  ];
  return card("Password", form(fields, "Change the password", change));
}

const backupCard = () =>
  card(
    "Backup",
    el(
      "p",
      {},
      "One file with every group, list, lesson and record. It is safe to take mid-lesson.",
    ),
    row(link("Download a backup", url("/api/host/backup"), "primary")),
    note("To put it back, stop the server and run ", el("code", {}, "wordgames restore FILE"), "."),
  );

/** @param {{ dailies_only: boolean, room: { used: number, most: number, full: boolean } }} guests */
function guestsCard({ dailies_only, room }) {
  const membersOnly = toggle(
    "Keep Endless and the Archive for members",
    dailies_only,
    (dailies_only) => host.patch("/guests", { dailies_only }),
    "Guests can always play the daily puzzles.",
  );
  const place = stack();
  const megabytes = (/** @type {number} */ bytes) => Math.ceil(bytes / 2 ** 20);
  const erase = async () => {
    const what = "Their rounds and streaks go for good. Members of groups keep theirs.";
    if (!(await confirmed("Erase every guest’s rounds?", what, "Erase for good"))) return;
    draw((await host.delete("/guests/rounds")).room);
    toast("Guests’ rounds are erased.");
  };
  const button = action("Erase guests’ rounds", erase, { class: "button small danger" });
  /** @param {typeof room} room */
  const draw = ({ used, most, full }) => {
    const why = used < most ? "This computer’s disk is nearly full" : "Their room is used up";
    fill(
      place,
      full && el("p", { class: "notice warn" }, `${why}, so guests can’t start a round.`),
      note(`Guests have used ${megabytes(used)} MB of their ${megabytes(most)} MB.`),
    );
  };
  draw(room);
  return card("Guests", membersOnly, place, room.used > 0 && row(button));
}

hostPage(async () => {
  const [network, guests, status] = await Promise.all([
    host.get("/network"),
    host.get("/guests"),
    networkStatus(),
  ]);
  const address = el("p", {}, "Other devices open ", el("strong", {}, network.url));
  return [
    heading("Server", "For every group on this computer."),
    columns(
      [card("Network", network.reachable && address, status), backupCard(), guestsCard(guests)],
      passwordCard(),
    ),
  ];
});
