"""The host's account: a password, the one-time token that sets it, and who is signed in."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from hashlib import scrypt, sha256
from hmac import compare_digest

from tinydb.table import Document

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, Mistake
from wordgames.engine.hosting.accounts.attempts import Strikes
from wordgames.engine.records.disk.damage import well_formed
from wordgames.engine.records.store import Store, malformed_as_damaged

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
SESSION_SECONDS = 12 * 3600
_COST = 2**14  # with five passes: 16 MB and a fifth of a second
_MOST_KEPT = 500


@dataclass
class _Account:
    password: str | None = None  # scrypt$COST$SALT$HASH
    setup: str | None = None
    sessions: dict[str, Moment] = field(default_factory=dict)  # a token's hash: when it lapses
    strikes: dict[str, tuple[int, Moment]] = field(default_factory=dict)  # by the caller's hash


def is_claimed(store: Store) -> bool:
    return _read(store).password is not None


def setup_token(store: Store) -> str | None:
    """What proves that someone can see the server's terminal. None once there is a password."""
    with _changing(store) as account:
        if account.password is None and account.setup is None:
            account.setup = token(12)
    return account.setup


def claim(store: Store, setup: str, password: str, now: Moment) -> str:
    """Set the first password, and answer with a session."""
    with _changing(store) as account:
        if account.password is not None:
            raise Forbidden("This server has a host already. Sign in with the password.")
        if account.setup is None or not compare_digest(_hash(setup), _hash(account.setup)):
            raise Forbidden("Open the setup link that `wordgames serve` printed when it started.")
        _set_password(account, password)
        return _new_session(account, now)


def set_password(store: Store, password: str) -> None:
    """Replace the password, which signs every browser out."""
    with _changing(store) as account:
        _set_password(account, password)


def forget_password(store: Store) -> None:
    with _changing(store) as account:
        account.password, account.setup, account.sessions, account.strikes = None, None, {}, {}


def sign_in(store: Store, password: str, caller: str, now: Moment, new: str | None = None) -> str:
    """A session, if the password is right, which `new` then replaces. Callers count apart."""
    who = _hash(caller)
    # Before queueing for the lock, so that a flood of tries holds nobody up.
    Strikes(*_read(store).strikes.get(who, ())).check(now)
    with _changing(store) as account:
        if account.password is None:
            raise Forbidden("There is no password yet. Open the link that `serve` printed.")
        strikes = Strikes(*account.strikes.pop(who, ()))
        strikes.check(now)
        with malformed_as_damaged(store.root / "host.json"):
            _, cost, salt, _ = account.password.split("$")
            right = compare_digest(_scrypt(password, salt, int(cost)), account.password)
        if right:
            if new is not None:
                _set_password(account, new)
            return _new_session(account, now)
        recent = [each for each in account.strikes.items() if not Strikes(*each[1]).stale(now)]
        account.strikes = dict([*recent[-_MOST_KEPT:], (who, strikes.another(now))])
    raise Forbidden("That is not the password.")


def is_signed_in(store: Store, session: str, now: Moment) -> bool:
    return now < _read(store).sessions.get(_hash(session), 0)


def sign_out(store: Store, session: str) -> None:
    with _changing(store) as account:
        account.sessions.pop(_hash(session), None)


def _set_password(account: _Account, password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Mistake(f"A password has from {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    account.password = _scrypt(password, token(16), _COST)
    account.setup, account.sessions, account.strikes = None, {}, {}


def _new_session(account: _Account, now: Moment) -> str:
    session = token(24)
    live = [(key, until) for key, until in account.sessions.items() if now < until]
    account.sessions = dict([*live[-_MOST_KEPT:], (_hash(session), now + SESSION_SECONDS)])
    return session


def _scrypt(password: str, salt: str, cost: int) -> str:
    # Keyboards differ in how they encode an accent.
    typed = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
    return f"scrypt${cost}${salt}${scrypt(typed, salt=salt.encode(), n=cost, r=8, p=5).hex()}"


def _hash(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def _read(store: Store) -> _Account:
    path = store.root / "host.json"
    stored = store.read(path).table("host").all()
    with malformed_as_damaged(path):
        return well_formed(_Account(**stored[0])) if stored else _Account()


@contextmanager
def _changing(store: Store) -> Iterator[_Account]:
    with store.lock(store.root):
        account = _read(store)
        before = asdict(account)
        yield account
        if asdict(account) != before:
            with store.edit(store.root / "host.json") as db:
                db.table("host").upsert(Document(asdict(account), doc_id=1))
