"""`wordgames completion`."""

import click
from click.shell_completion import shell_complete


@click.command()
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands with Tab.

    \b
    eval "$(wordgames completion bash)"      in ~/.bashrc; likewise for zsh
    wordgames completion fish | source       in config.fish
    """
    root = ctx.find_root().command
    shell_complete(root, {}, "wordgames", "_WORDGAMES_COMPLETE", f"{shell}_source")
