"""The host's account, and the key that signs this store's cookies."""

from pathlib import Path

from msgspec import field

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.records.disk.tables import Stored, Table, editing_records, read_records
from wordgames.engine.records.store import Store


class Account(Stored, frozen=True):
    """`sessions` says when each token lapses. Tokens and callers are kept only as hashes."""

    password: str | None = None  # scrypt$COST$SALT$HASH
    setup: str | None = None  # the one-time token that sets the first password
    sessions: dict[str, Moment] = field(default_factory=dict)
    strikes: dict[str, tuple[int, Moment]] = field(default_factory=dict)  # by caller


class _Secret(Stored, frozen=True):
    key: str


_ACCOUNT = Table("host", Account)
_SECRET = Table("secret", _Secret)


def account_path(store: Store) -> Path:
    return store.root / "host.json"


def load_account(store: Store) -> Account:
    return read_records(store, account_path(store)).get(_ACCOUNT) or Account()


def save_account(store: Store, account: Account) -> None:
    """Save the account. The caller holds the store's lock."""
    with editing_records(store, account_path(store)) as file:
        file.put(_ACCOUNT, account)


def secret_key(store: Store) -> str:
    """Return the cookies' key, making it on first use. Guests would lose their records with it."""
    with store.lock(store.root), editing_records(store, store.root / "secret.json") as file:
        secret = file.get(_SECRET)
        if secret is None:
            secret = _Secret(token(32))
            file.put(_SECRET, secret)
    return secret.key
