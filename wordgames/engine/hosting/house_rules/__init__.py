"""A group's own rules about words and links, and the appeals that lead to them."""
