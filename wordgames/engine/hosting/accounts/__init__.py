"""The host's account, and the limit on guessing a password or a PIN."""
