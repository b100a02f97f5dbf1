"""Builds of wordgames for people who have no Python."""
