import { el } from "../../common/dom.js";

export const answer = ({ hidden }) => el("p", {}, `It was ${hidden}.`);
