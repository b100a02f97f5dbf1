"""The host's account: a password, the one-time token that sets it, and who is signed in."""

from contextlib import suppress
from hashlib import scrypt, sha256
from hmac import compare_digest

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, Mistake, StoreError
from wordgames.engine.core.text.lengths import is_overlong, normalized
from wordgames.engine.hosting.accounts.attempts import Strikes
from wordgames.engine.hosting.accounts.unsaved import Unsaved
from wordgames.engine.records.account import Account, account_path, load_account, save_account
from wordgames.engine.records.store import Store, malformed_as_damaged

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
SESSION_SECONDS = 12 * 3600
_COST = 2**14  # with five passes: 16 MB and a fifth of a second
_MOST_KEPT = 500

# On a full disk the host must still get in, to take a backup, and guessing must still be slowed.
_STRIKES: Unsaved[Strikes] = Unsaved()
_SESSIONS: Unsaved[Moment] = Unsaved()


def is_claimed(store: Store) -> bool:
    return load_account(store).password is not None


def setup_token(store: Store) -> str | None:
    """Return the token that sets the first password, or None once there is a password."""
    with store.lock(store.root):
        account = load_account(store)
        if account.password is None and account.setup is None:
            account = replace(account, setup=token(12))
            save_account(store, account)
    return account.setup


def claim(store: Store, setup: str, password: str, now: Moment) -> str:
    """Set the first password and return a session. Raises Forbidden for a wrong token."""
    with store.lock(store.root):
        account = load_account(store)
        if account.password is not None:
            raise Forbidden("This server has a host already. Sign in with the password.")
        if account.setup is None or not compare_digest(_hash(setup), _hash(account.setup)):
            raise Forbidden("Open the setup link that `wordgames serve` printed when it started.")
        session = token(24)
        save_account(store, _with_session(_with_password(account, password), session, now))
    return session


def set_password(store: Store, password: str) -> None:
    """Replace the password, which signs every browser out."""
    with store.lock(store.root):
        save_account(store, _with_password(load_account(store), password))


def forget_password(store: Store) -> None:
    with store.lock(store.root):
        save_account(store, _signed_out(load_account(store), None))


def sign_in(store: Store, password: str, caller: str, now: Moment, new: str | None = None) -> str:
    """Check the password, change it to `new` if that is given, and return a session.

    Raises Forbidden if it is wrong, and TooSoon if this caller has been wrong too often.
    """
    if is_overlong(password):
        raise Forbidden("That is not the password.")
    who, session = _hash(caller), token(24)
    # Before queueing for the lock, so that a flood of tries holds nobody up.
    _strikes_of(load_account(store), who).check(now)
    with store.lock(store.root):
        account = load_account(store)
        if account.password is None:
            raise Forbidden("There is no password yet. Open the link that `serve` printed.")
        strikes = _strikes_of(account, who)
        strikes.check(now)
        with malformed_as_damaged(account_path(store)):
            _, cost, salt, _ = account.password.split("$")
            right = compare_digest(_scrypt(password, salt, int(cost)), account.password)
        if right and new is not None:
            save_account(store, _with_session(_with_password(account, new), session, now))
            return session
        strikes = Strikes() if right else strikes.another(now)
        _STRIKES.set(account.password, who, strikes)
        account = _with_strikes(account, who, strikes, now)
        if not right:
            with suppress(StoreError):
                save_account(store, account)
            raise Forbidden("That is not the password.")
        try:
            save_account(store, _with_session(account, session, now))
        except StoreError:
            _SESSIONS.set(account.password, _hash(session), now + SESSION_SECONDS)
    return session


def is_signed_in(store: Store, session: str, now: Moment) -> bool:
    account, key = load_account(store), _hash(session)
    return now < _SESSIONS.get(account.password, key, account.sessions.get(key, 0))


def sign_out(store: Store, session: str) -> None:
    with store.lock(store.root):
        account, key = load_account(store), _hash(session)
        _SESSIONS.set(account.password, key, 0)
        if key in account.sessions:
            rest = {other: until for other, until in account.sessions.items() if other != key}
            with suppress(StoreError):
                save_account(store, replace(account, sessions=rest))


def _strikes_of(account: Account, who: str) -> Strikes:
    return _STRIKES.get(account.password, who, Strikes(*account.strikes.get(who, ())))


def _with_strikes(account: Account, who: str, strikes: Strikes, now: Moment) -> Account:
    others = [(key, each) for key, each in account.strikes.items() if key != who]
    recent = [(key, each) for key, each in others if not Strikes(*each).stale(now)]
    own = {who: strikes} if strikes.wrong else {}
    return replace(account, strikes={**dict(recent[-_MOST_KEPT:]), **own})


def _with_password(account: Account, password: str) -> Account:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Mistake(f"A password has from {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return _signed_out(account, _scrypt(password, token(16), _COST))


def _signed_out(account: Account, hashed: str | None) -> Account:
    return replace(account, password=hashed, setup=None, sessions={}, strikes={})


def _with_session(account: Account, session: str, now: Moment) -> Account:
    live = [(key, until) for key, until in account.sessions.items() if now < until]
    sessions = dict([*live[-_MOST_KEPT:], (_hash(session), now + SESSION_SECONDS)])
    return replace(account, sessions=sessions)


def _scrypt(password: str, salt: str, cost: int) -> str:
    # Keyboards differ in how they encode an accent.
    typed = normalized("NFKC", password).encode(errors="surrogatepass")
    return f"scrypt${cost}${salt}${scrypt(typed, salt=salt.encode(), n=cost, r=8, p=5).hex()}"


def _hash(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
