/** The quick start, for a host who already has groups. */

import { host } from "../calls.js";
import { hostPage } from "../frame.js";
import { quickStart } from "../lessons/quick-start.js";

hostPage(async () => quickStart((await host.get("/groups")).groups));
