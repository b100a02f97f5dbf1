"""Writes docs/cli.md from the commands' own help. Run it with `make docs`."""

import click

from wordgames.cli import wordgames

INTRODUCTION = """\
# Command reference

Generated from `--help` by `make docs`. A mistake in a call gets one line on standard error and a
non-zero exit. With `--json`, a command prints one object a line; [api.md](api.md#views) gives the
fields of a round's view.
"""


def sections(command, name, parent=None):
    settings = command.context_settings | {"terminal_width": 100, "max_content_width": 100}
    context = click.Context(command, parent, name, **settings)
    level = "###" if parent and parent.parent else "##"
    yield f"{level} {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from sections(command.get_command(context, child), child, context)


def reference():
    return "\n".join([INTRODUCTION, *sections(wordgames, "wordgames")])


if __name__ == "__main__":
    print(reference(), end="")
