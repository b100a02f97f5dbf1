import { el } from "../../common/dom.js";
import { ruledLines } from "../../host/lessons/ruled-lines.js";

export const sheet = ({ clue, left }) => [el("p", {}, clue), ruledLines(["Guess"], left)];
