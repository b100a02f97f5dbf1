"""Passing things on: a list or a lesson to a colleague, and a player to another group."""
