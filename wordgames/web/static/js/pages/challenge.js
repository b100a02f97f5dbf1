/** A challenge link: open the code's round, then go to its game. */

import { post } from "../common/api.js";
import { byId, url } from "../common/dom.js";
import { fail } from "../common/notify.js";

const opening = byId("opening");

post("/api/rounds", { code: opening.dataset.code }, { retry: true }).then(
  (view) => location.replace(url(`/${view.game}`, { round: view.id })),
  (error) => {
    opening.remove();
    fail(error);
  },
);
