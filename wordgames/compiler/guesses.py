"""`python -m wordgames.compiler.guesses` remakes the lists of valid guesses."""

from wordgames.compiler import pools

if __name__ == "__main__":
    pools.run("guesses")
