"""`python -m wordgames.compiler.puzzles` remakes the pools that puzzles are drawn from."""

from wordgames.compiler import pools

if __name__ == "__main__":
    pools.run("puzzles")
