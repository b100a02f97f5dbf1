"""A simulated class learns for a term, and then the server is timed with that term stored.

Each week has a list. On Monday a pupil plays rounds until they have met all of it, and then one
round on Wednesday and one on Friday. A twin with the same memory is asked for as many spellings on
the same days, but from the week's list alone: new words, then missed ones, then the longest unseen.
Both are tested on the Monday after the term. Ten terms are that one, copied with other words.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.figure import Figure
from benchmarks.growth import PASSWORD, timed
from benchmarks.learner import DAY, Memory
from wordgames.engine.core.dice import Dice
from wordgames.engine.games import game_on_lists
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.hosting.wordlists.list_rounds import start_on_list
from wordgames.engine.hosting.wordlists.word_lists import save_list
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.dictionary import meanings_of
from wordgames.engine.play.rounds.moving import move
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.upkeep import summarise
from wordgames.engine.records.disk.caching import stamp_of
from wordgames.engine.records.groups import Group
from wordgames.engine.records.learning.tallies import word_history
from wordgames.engine.records.players import player_folder
from wordgames.engine.records.roster import roster
from wordgames.engine.records.rounds import load_round
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import ListedWord
from wordgames.web import create_app
from wordgames.web.serving.server import settle_memory

PUPILS, WEEKS, WORDS_A_WEEK = 30, 12, 15
GRIDS = 7  # openings, of which the median counts
MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC).timestamp()
FAMILIAR = Path(__file__).parents[1] / "data/words/familiar.txt"
GAME = game_on_lists()


class School:
    """A store with one class, a list for each week, and a clock that the simulation sets."""

    def __init__(self, folder: str, pupils: int, lists: Sequence[Sequence[str]]) -> None:
        self.store, self.now = Store(Path(folder)), MONDAY
        set_password(self.store, PASSWORD)
        settings = Settings(name="Class", zone="UTC")
        self.group: Group = found_group(self.store, settings, map(str, range(pupils)))
        self.seats = [
            Seat(self.store, self.group, player, self.clock)
            for player in roster(self.store, self.group.id)
        ]
        for week, words in enumerate(lists):
            save_list(self.store, f"Week {week}", (ListedWord(w, None) for w in words), MONDAY)

    def clock(self) -> float:
        return self.now


def weekly_lists(count: int) -> list[list[str]]:
    """Return lists of familiar words, each of which has a meaning."""
    lexicon = open_lexicon()
    # No other value in a round's file is so long a word, so `add_earlier_terms` can rename them.
    long = set(re.findall(r"\b[a-z]{7,}\b", FAMILIAR.read_text("utf-8"))) - {GAME.name}
    fit = (w for w in Dice("term").shuffled(sorted(long)) if lexicon.showable(w))
    words = list(islice((w for w in fit if meanings_of(w, lexicon)), count * WORDS_A_WEEK))
    return [words[week::count] for week in range(count)]


def play_round(school: School, seat: Seat, memory: Memory, list_name: str) -> int:
    """Play one round, and return how many spellings it asked for."""
    view = dict(start_on_list(seat, GAME, list_name))
    round_id = str(view["id"])
    words = load_round(seat.store, seat.player, round_id).round.puzzle.words
    questions = 0
    while view["status"] == "playing":
        school.now += 10
        word = words[int(str(view["place"]))]
        lines = [word]
        if view["step"] == "meet":
            memory.meet(word, school.now)
            lines = ["/next"]
        elif view["step"] == "spell":
            questions += 1
            if not memory.answer(word, school.now):
                lines.insert(0, word + memory.dice.choice((word[-1], "e", "h")))
        for line in lines:
            view = dict(move(seat, round_id, line))
        if view["refused"]:
            raise RuntimeError(f"{line}: {view['refused']}")
    return questions


def drill(memory: Memory, words: Sequence[str], missed: set[str], count: int, now: float) -> None:
    """Ask the twin for spellings from one list. None comes again until all have been asked."""
    order = sorted(words, key=lambda w: (w in memory.seen, w not in missed, memory.seen.get(w, 0)))
    for number in range(count):
        word, now = order[number % len(order)], now + 30
        if word not in memory.seen:
            memory.meet(word, now - 60)
        (missed.discard if memory.answer(word, now) else missed.add)(word)


def play_term(school: School, lists: Sequence[Sequence[str]]) -> Figure:
    known, twins_known, asked = [], [], []
    end = MONDAY + len(lists) * 7 * DAY
    for seat in school.seats:
        memory, twin, missed = Memory(seat.player.name), Memory(seat.player.name), set[str]()
        total = 0
        for week, words in enumerate(lists):
            for weekday in (0, 2, 4):
                began = school.now = MONDAY + (7 * week + weekday) * DAY
                questions = play_round(school, seat, memory, f"Week {week}")
                while not memory.seen.keys() >= set(words):
                    questions += play_round(school, seat, memory, f"Week {week}")
                drill(twin, words, missed, questions, began)
                total += questions
        known.append(memory.words_known(end))
        twins_known.append(twin.words_known(end))
        asked.append(total)
    school.now = end
    return Figure(
        f"Simulation: of {sum(map(len, lists))} words, those that a pupil knows after "
        f"{len(lists)} weeks and {mean(asked):.0f} questions",
        f"{mean(known):.1f}, {mean(known) / mean(twins_known):.2f}×",
        f"{mean(twins_known):.1f} on each week's list alone",
        "more",
        mean(known) > mean(twins_known),
    )


def add_earlier_terms(school: School, lists: Sequence[Sequence[str]], terms: int) -> None:
    """Copy the term's rounds to earlier terms, each with a suffix of its own on every word."""
    words = {word for each in lists for word in each}
    for seat in school.seats:
        folder = player_folder(school.store, seat.player)
        for path in list(folder.glob("2*/*.json")):
            day, text = date.fromisoformat(path.name[:10]), path.read_text()
            if day < datetime.fromtimestamp(school.now, UTC).date():
                for term in range(1, terms + 1):
                    back = timedelta(weeks=term * len(lists))
                    copy = folder / f"{day - back:%Y-%m}" / f"{day - back}{path.name[10:]}"
                    copy.parent.mkdir(exist_ok=True)
                    copy.write_text(_moved(text, day, back, words, f"o{chr(96 + term)}"))


def _moved(text: str, day: date, back: timedelta, words: set[str], suffix: str) -> str:
    text = text.replace(str(day), str(day - back))
    text = re.sub(r'(?<=":)1\d{9}', lambda at: str(int(at[0]) - back.days * DAY), text)
    return re.sub(
        r'"([a-z]+)"(?!:)', lambda m: f'"{m[1]}{suffix}"' if m[1] in words else m[0], text
    )


class Server:
    """A school's pages, with everyone signed in."""

    def __init__(self, school: School) -> None:
        app = create_app(school.store, clock=school.clock)
        self.school, self.host = school, app.test_client()
        self.host.post("/api/session", json={"password": PASSWORD})
        self.pupils = [app.test_client() for _ in school.seats]
        for number, pupil in enumerate(self.pupils):
            pupil.post("/api/join", json={"code": school.group.code, "name": str(number)})

    def moves(self, list_name: str) -> Iterator[float]:
        """Have each pupil play a round, and yield the time of every move."""
        for seat, pupil in zip(self.school.seats, self.pupils, strict=True):
            view = pupil.post("/api/rounds", json={"game": GAME.name, "list": list_name}).get_json()
            path = f"/api/rounds/{view['id']}"
            words = load_round(seat.store, seat.player, view["id"]).round.puzzle.words
            while view["status"] == "playing":
                self.school.now += 2
                line = "/next" if view["step"] == "meet" else words[view["place"]]
                yield timed(pupil, f"{path}/moves", {"move": line, "turn": view["turn"]})
                view = pupil.get(path).get_json()

    def grid(self) -> float:
        """Time the grid, with a round of each pupil's that the server has yet to read."""
        for seat in self.school.seats:
            rounds = player_folder(seat.store, seat.player).glob("2*/*.json")
            if newest := max(rounds, key=stamp_of, default=None):
                newest.touch()
        return timed(self.host, f"/api/host/groups/{self.school.group.id}/words")


def timings(stored: str, full: Server, lists: Sequence[Sequence[str]], name: str) -> list[Figure]:
    """Time a new list's first round, and then the term's grid while every summary is stale."""
    for _ in summarise(full.school.store, full.school.now):
        pass
    with TemporaryDirectory() as folder:
        empty = Server(School(folder, len(full.pupils), lists))
        servers = full, empty
        for server in servers:
            server.grid()
        settle_memory()
        moves = [server.moves(name) for server in servers]
        cost, bare = map(median, zip(*zip(*moves, strict=False), strict=True))
        for rest in moves:
            list(rest)
        grids = [[server.grid() for server in servers] for _ in range(GRIDS)]
        grid, bare_grid = map(median, zip(*grids, strict=True))
    return [
        Figure(
            f"A move, with {stored}",
            f"{cost:.2f} ms, {cost / bare:.2f}×",
            f"{bare:.2f} ms empty",
            "1.5×",
            cost <= 1.5 * bare,
        ),
        Figure(
            f"The grid of words, with {stored}",
            f"{grid:.0f} ms, {grid / bare_grid:.1f}× (the first, {grids[0][0]:.0f} ms)",
            f"{bare_grid:.0f} ms with one round each",
            "200 ms",
            grid < 200,
        ),
    ]


def figures(pupils: int = PUPILS, weeks: int = WEEKS) -> Iterator[Figure]:
    lists = weekly_lists(weeks + 2)
    with TemporaryDirectory() as folder:
        school = School(folder, pupils, lists)
        with patch("os.fsync"):  # The term is not timed, so it need not wait for the disk.
            learnt = play_term(school, lists[:weeks])
        yield learnt
        server = Server(school)
        yield from timings("a term", server, lists, f"Week {weeks}")
        add_earlier_terms(school, lists[:weeks], 9)
        tallies, damaged = word_history(school.store, school.seats[0].player, UTC, school.now)
        if damaged or len(tallies.whole()) < 10 * weeks * WORDS_A_WEEK:
            raise RuntimeError("The copied terms are not sound.")
        yield from timings("ten terms", server, lists, f"Week {weeks + 1}")
