/** What concerns the whole server: the network, guests, backups and the password. */

import { note } from "../../common/cards.js";
import { el, url } from "../../common/dom.js";
import { field, form, toggle } from "../../common/forms.js";
import { toast } from "../../common/notify.js";
import { host } from "../calls.js";
import { hostPage } from "../frame.js";
import { networkStatus } from "../group/network.js";
import { card, columns, heading, link, row } from "../parts.js";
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

hostPage(async () => {
  const [network, guests, status] = await Promise.all([
    host.get("/network"),
    host.get("/guests"),
    networkStatus(),
  ]);
  const address = el("p", {}, "Other devices open ", el("strong", {}, network.url));
  const membersOnly = toggle(
    "Keep Endless and the Archive for members",
    guests.dailies_only,
    (dailies_only) => host.patch("/guests", { dailies_only }),
    "Guests can always play the daily puzzles.",
  );
  return [
    heading("Server", "For every group on this computer."),
    columns(
      [
        card("Network", network.reachable && address, status),
        backupCard(),
        card("Guests", membersOnly),
      ],
      passwordCard(),
    ),
  ];
});
