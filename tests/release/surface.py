"""Lists the commands, the routes and the compiler's entry points."""

import re
from itertools import product

import click

from wordgames.cli import wordgames
from wordgames.engine.games import REGISTRY

_METHODS_OF_EVERY_ROUTE = {"HEAD", "OPTIONS"}


def commands(command=wordgames, path=(), parent=None):
    """Each command's options and arguments, by the words that follow `wordgames`."""
    context = click.Context(command, parent, **command.context_settings)
    params = command.get_params(context)
    options = [each for each in params if isinstance(each, click.Option)]
    found = {
        " ".join(path): {
            "options": {
                flag: _described(each)
                for each in options
                for flag in each.opts + each.secondary_opts
            },
            "arguments": [_described(each) for each in params if isinstance(each, click.Argument)],
        }
    }
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), (*path, name), context)
    return found


def _described(param):
    described = {"values": 0 if getattr(param, "is_flag", False) else param.nargs}
    described |= {trait: True for trait in ("required", "multiple") if getattr(param, trait)}
    if isinstance(param.type, click.Choice):
        described["choices"] = [str(choice) for choice in param.type.choices]
    return described


def routes(app):
    """Each method and path, with `{}` for a part that varies."""
    found = set()
    for rule in app.url_map.iter_rules():
        parts = rule.rule.replace(app.static_url_path, "/static/<digest>").split("/")
        for path in product(*map(_spellings, parts)):
            found |= {f"{m} {'/'.join(path)}" for m in rule.methods - _METHODS_OF_EVERY_ROUTE}
    return sorted(found)


def _spellings(part):
    if part.startswith("<game:"):
        return list(REGISTRY)
    if listed := re.fullmatch(r"<any\((.*)\):\w+>", part):
        return re.findall(r"[\w-]+", listed[1])
    return [re.sub("<.*>", "{}", part)]


def compiler_modules(checkout):
    """The modules that a checkout's docs and Makefile run with `python -m`."""
    files = [checkout / "Makefile", checkout / "README.md", *checkout.glob("docs/**/*.md")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    return sorted(set(re.findall(r"python\s+-m\s+(wordgames\.compiler(?:\.\w+)*)", text)))


def unreached(surface, log):
    """The routes and `--json` commands of a surface that a tour's log lacks."""
    succeeded = [each for each in log if not re.search(r": \d{3}\b", each.label)]
    reached = {each.label.partition(":")[0] for each in succeeded}
    as_json = {each.label.partition(":")[0] for each in succeeded if each.is_json}
    with_json = {name for name, its in surface["commands"].items() if "--json" in its["options"]}
    return sorted((set(surface["routes"]) - reached) | (with_json - as_json))
