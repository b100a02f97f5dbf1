"""Households and classrooms: the host, groups and their members, lessons, lists and house rules."""
