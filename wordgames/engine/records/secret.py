"""The key that signs this store's cookies."""

from wordgames.engine.core.dice import token
from wordgames.engine.records.store import Store, malformed_as_damaged


def secret_key(store: Store) -> str:
    """Made at first start. It is kept because a guest's cookie is their only claim to a record."""
    path = store.root / "secret.json"
    with store.lock(store.root), store.edit(path) as db:
        keys = db.table("secret")
        if not keys.all():
            keys.insert({"key": token(32)})
        with malformed_as_damaged(path):
            return str(keys.all()[0]["key"])
