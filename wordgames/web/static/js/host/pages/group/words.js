/** Who knows which word: live in a lesson, for one list, or over the term. */

import { note, notices } from "../../../common/cards.js";
import { showDialog } from "../../../common/dialogs.js";
import { el, url } from "../../../common/dom.js";
import { usesSemicolons } from "../../../common/format.js";
import { action, field, select } from "../../../common/forms.js";
import { messageOf, toast } from "../../../common/notify.js";
import { redraw, watch } from "../../../common/poll.js";
import { asked, at, groupUrl, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { card, link, listName, row, shortDate, stack } from "../../parts.js";
import { hardestWords, wordGrid } from "../../words/grid.js";
import { progressOf } from "../../words/progress.js";

/** @import { ListedRun, WordList } from "../../types.js" */

const POLL_MS = 5000;

groupPage(async (group) => {
  /** @type {[{ runs: ListedRun[] }, { lists: WordList[] }]} */
  const [{ runs }, { lists }] = await Promise.all([
    host.get(at(group, "/runs")),
    host.get("/lists"),
  ]);
  /** @type {[string, string][]} */
  const choices = [["term", "The last 12 weeks"]];
  for (const { id, title, date, live } of runs) {
    choices.push([`lesson-${id}`, `Lesson: ${title} · ${live ? "on now" : shortDate(date)}`]);
  }
  for (const list of lists) choices.push([`list-${list.id}`, `List: ${listName(list)}`]);
  const live = runs.find((run) => run.live);
  const chooser = select(choices, asked("show") || (live && `lesson-${live.id}`));
  const scope = () => {
    const [kind, id] = chooser.value.split("-");
    return id ? { [kind]: id } : {};
  };
  const download = link("Download CSV", "");
  const aim = () => {
    const semicolons = usesSemicolons();
    download.href = url(`/api/host${at(group, "/words.csv")}`, { ...scope(), semicolons });
  };

  /** @param {string} words @param {object} which */
  const listMissed = (words, which) => {
    const save = async () => {
      const { id } = await host.post(at(group, "/words/missed"), which);
      location.assign(url("/host/list", { list: id, group: group.id }));
    };
    return action(words, save, { class: "button primary", "data-key": "missed" });
  };
  /** @param {{ id: string, name: string }} player */
  const open = async ({ id, name }) => {
    const { reports, weeks } = await host.get(at(group, "/words/reports"), { player: id });
    showDialog(
      name,
      progressOf(reports[0], weeks),
      row(
        reports[0].missed > 0 && listMissed("Make a list of their missed words", { player: id }),
        link("Page for a parent", url("/host/reports", { group: group.id, player: id })),
      ),
    );
  };

  const place = stack();
  /** @param {import("../../words/grid.js").Grid} grid */
  const draw = (grid) => {
    const across = place.querySelector(".word-grid")?.scrollLeft ?? 0;
    const none = "Words come here when players practise a list, in a lesson or by themselves.";
    redraw(
      place,
      notices(grid.warnings),
      card("Who knows what", grid.words.length ? wordGrid(grid, open) : note(none)),
      grid.hardest.length > 0 &&
        card(
          "Hardest words",
          hardestWords(grid.hardest),
          row(listMissed("Make a list of the missed words", scope())),
        ),
    );
    place.querySelector(".word-grid")?.scrollTo(across, 0);
  };
  const load = async () => ({ ...scope(), ...(await host.get(at(group, "/words"), scope())) });
  const watching = await watch(load, draw, POLL_MS);
  chooser.addEventListener("change", () => {
    aim();
    history.replaceState(null, "", groupUrl(group, "words", { show: chooser.value }));
    watching.refresh().catch((error) => toast(messageOf(error)));
  });
  aim();
  const parents = link("Pages for parents", url("/host/reports", { group: group.id }));
  const tools = [field("Show", chooser), row(download, parents)];
  return [stack(el("div", { class: "row spread tools" }, tools), place)];
});
