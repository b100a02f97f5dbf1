"""A group of commands that start quickly, because only the one that runs is imported."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

import click


class LazyGroup(click.Group):
    """`modules` gives each command's name, with the module that defines it."""

    def __init__(self, *args: Any, modules: Callable[[], Mapping[str, str]], **kwargs: Any) -> None:
        kwargs["context_settings"] = {"help_option_names": ["-h", "--help"]}
        super().__init__(*args, **kwargs)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules():
            return None
        members = vars(import_module(self._modules()[cmd_name], __package__)).values()
        return next(m for m in members if isinstance(m, click.Command) and m.name == cmd_name)
