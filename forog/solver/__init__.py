"""Exact values, from the tables that `forog solve` makes. `exact_value` is the public API.

>>> from forog import parse_position
>>> exact_value(parse_position("SEC/M/M/-/-/- RRRTTTMSSEECC B"))
'loss'
"""

from forog.solver.tables import exact_value

__all__ = ["exact_value"]
