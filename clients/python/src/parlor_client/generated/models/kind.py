Kind = str
"""A kind of game. A server may have more than those in `KIND_VALUES`."""

KIND_VALUES: set[Kind] = {"chess", "holdem", "reversi", "tictactoe", "ulti"}


def check_kind(value: str) -> Kind:
    return value
