"""The commands for the host of a household or a class."""
