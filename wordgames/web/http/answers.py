"""Answers that several routes give."""

from typing import TypedDict


class Done(TypedDict):
    ok: bool


class Failure(TypedDict):
    error: str
