import { card, note } from "../../common/cards.js";

export const verdict = ({ status, hidden }) => ({
  headline: status === "won" ? "Found!" : "Not this time",
  detail: hidden,
});

export const review = ({ summary }) => card("Your round", note(summary));
