"""The type checker is this test: `state` narrows by its `kind`."""

from typing import assert_type

from parlor_client import Unknown, models


def check(game: models.Game) -> None:
    if game.state.kind == "chess":
        assert_type(game.state, models.ChessState)
    elif game.state.kind == "holdem":
        assert_type(game.state.pot, int)
    elif isinstance(game.state, Unknown):
        print(game.state.stones)
