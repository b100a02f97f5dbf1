"""Names for guests, who have none of their own."""

from wordgames.engine.core.dice import Dice

_MANNERS = """
    Amber Bold Brave Breezy Bright Calm Clever Copper Cosmic Curious Dapper Eager Fleet Gentle
    Golden Hardy Jolly Keen Lively Lucky Mellow Merry Misty Nimble Noble Patient Plucky Quiet Rapid
    Silver Snowy Spry Starry Steady Sunny Swift Velvet Wise Witty Zesty
"""
_CREATURES = """
    Alpaca Badger Bison Condor Crane Cricket Dolphin Falcon Finch Gecko Hare Hedgehog Heron Ibis
    Kestrel Koala Lark Llama Lynx Magpie Marten Meerkat Narwhal Newt Ocelot Osprey Otter Owl Panda
    Pelican Penguin Puffin Raven Robin Salmon Seal Sparrow Swan Toucan Wren
"""


def guest_name(player_id: str) -> str:
    """Return a name such as Plucky Heron, always the same for one guest."""
    dice = Dice("name", player_id)
    return f"{dice.choice(_MANNERS.split())} {dice.choice(_CREATURES.split())}"
