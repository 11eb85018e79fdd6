"""The rules again, slow and plain, with no code from the engine: try every order of every pot."""

from itertools import permutations

COLOURS = {"A": "RTM", "B": "SEC"}
POTS = {"A": (0, 1, 2), "B": (3, 4, 5)}


def tidy(marbles):
    return "".join(kind * marbles.count(kind) for kind in "RTMSECW")


def trios(centre, side):
    return sum(centre.count(colour) == 3 for colour in COLOURS[side])


def moves(position):
    """Every spelling of every legal move, as (pot, sown, scored), with the position after it."""
    pots, centre, side, variants = position
    other = "B" if side == "A" else "A"
    if trios(centre, other) == 2:
        return {}
    starving = not any(pots[n] for n in POTS[other])
    found = {}
    for pot in (n for n in POTS[side] if pots[n]):
        may_score = len(pots[pot]) >= (4 if trios(centre, side) else 5) and "W" not in pots[pot]
        for scored in ["", *(c for c in COLOURS[side] if may_score and c in pots[pot])]:
            hand = pots[pot].replace(scored, "", 1)
            won = trios(centre + scored, side) == 2
            count = 0 if won else 5 if scored and variants.limit else len(hand)
            for order in dict.fromkeys(map("".join, permutations(hand))):
                ring = list(pots)
                ring[pot] = order[count:]
                for step, marble in enumerate(order[:count], 1):
                    ring[(pot + step) % 6] += marble
                if variants.wood and scored and not centre:
                    ring[pot] += "W"
                if won or not starving or any(ring[n] for n in POTS[other]):
                    after = (tuple(map(tidy, ring)), tidy(centre + scored), other, variants)
                    found[pot, order[:count], scored] = after
    return found
