/** A challenge link: open the code's round, then go to its game. */

import { byId } from "../common/dom.js";
import { fail } from "../common/notify.js";
import { addressOfCode } from "../parts/codes.js";

const opening = byId("opening");

addressOfCode(opening.dataset.code ?? "").then(
  (address) => location.replace(address),
  (error) => {
    opening.remove();
    fail(error);
  },
);
