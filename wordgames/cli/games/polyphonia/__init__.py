"""Polyphonia on a terminal."""
