"""The host's word lists."""
