"""Practice: learn the words of a list, what they mean and how they are spelt."""
