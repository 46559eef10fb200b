"""Games that the server's operator has added, with options and views of their own."""

import json
from collections.abc import Iterator
from pathlib import Path

import pytest
from parlor_client import ParlorError, models, unwrap
from parlor_client.generated.api.challenges import create_challenge
from parlor_client.generated.api.games import get_drawing
from parlor_client.sandbox import Sandbox

ECHO = {"kind": "custom", "game": "echo"}
BOTS = ["bot:1", "bot:1"]


@pytest.fixture(scope="module")
def sandbox() -> Iterator[Sandbox]:
    games = next(found for parent in Path(__file__).parents for found in parent.glob("test-games"))
    with Sandbox("--games", games) as sandbox:
        yield sandbox


def test_a_game_is_played_to_its_end(sandbox: Sandbox) -> None:
    table = sandbox.guest().play(ECHO | {"seats": 4}, seat=0, opponents=["bot:1"] * 3)
    for turn in table.turns():
        turn.play("2")
    assert table.game.result
    assert (table.game.kind, table.game.ply, table.game.result.players[0].score) == ("echo", 4, 2)


@pytest.mark.parametrize("view", [None, False, 0, 1.5, "", "é", [], [[1], None], {}, {"kind": "chess"}])
def test_options_go_to_the_game_and_a_view_of_any_type_comes_back(sandbox: Sandbox, view: object) -> None:
    game = sandbox.guest().play(ECHO | {"options": {"view": view}}, opponents=BOTS).game
    assert game.setup == models.CustomSetup("echo", "custom", seats=3, options={"view": view})
    assert isinstance(game.state, models.CustomState)
    # In Python, False equals 0.
    assert json.dumps(game.state.view) == json.dumps(view)
    assert game.to_dict()["state"] == ECHO | {"view": view}


def test_a_generated_operation_takes_options_as_a_dict(sandbox: Sandbox) -> None:
    body = models.NewChallenge(models.CustomSetup("echo", "custom", options={"refuse": True}))
    with pytest.raises(ParlorError, match="not with these options"):
        create_challenge.sync(client=sandbox.guest().client, body=body)


def test_an_option_outside_the_options_is_not_dropped_silently(sandbox: Sandbox) -> None:
    with pytest.raises(TypeError, match="has no view"):
        sandbox.guest().challenge(ECHO | {"view": 1})


def test_a_drawing_is_read(sandbox: Sandbox) -> None:
    parlor = sandbox.guest()
    drawing = unwrap(get_drawing.sync(parlor.play(ECHO, opponents=BOTS).game.id, client=parlor.client))
    cell = models.DrawnCell
    assert drawing.rows == [[cell("one", "red", "1"), cell("", None, None)], [cell("2", None, None)]]
