"""A search for tests to look into."""

import random

from forog.computer.network import network
from forog.computer.search import Search, never


def grown_search(game, budget):
    """Search at full strength, with no tables and the same answer each time."""
    search = Search(game, network().evaluate, random.Random(0), never)
    search.grow(budget)
    return search
