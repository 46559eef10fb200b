"""Both clients ask for a review, and wait for it."""

import httpx
import pytest
from parlor_client import ParlorError
from parlor_client.generated.api.saved_games import save_game
from parlor_client.generated.models import NewSavedGame, Review

EDGE_LOSES = ["1", "2", "5", "3", "9"]
PATIENCE_S = 120
"""A review has the lowest priority, so a busy machine can keep it waiting."""


def test_a_game_and_its_save_are_reviewed_even_if_an_answer_is_lost(either, sandbox):
    parlor = either.guest(sandbox.url)
    game = either.run(parlor.play, "tictactoe", seat=0, opponents=["bot:1"], moves=EDGE_LOSES).game
    save = either.run(save_game, client=parlor.client, body=NewSavedGame(game.id))
    sandbox.fault("review_game", "drop_answer")
    sandbox.fault("review_saved_game", "drop_answer")
    review = either.start(parlor.review, game.id).result(PATIENCE_S)
    assert [move.judgement for move in review.moves] == [None, "blunder", None, None, None]
    assert Review.from_dict(review.to_dict()) == review
    assert either.start(parlor.review, save.id, saved=True).result(PATIENCE_S) == review
    assert sandbox.faults() == []


def test_a_game_that_goes_on_is_refused(either, sandbox):
    parlor = either.guest(sandbox.url)
    game = either.run(parlor.play, "tictactoe", seat=0, opponents=["bot:1"]).game
    with pytest.raises(ParlorError, match="game_not_over"):
        either.run(parlor.review, game.id)


def test_a_review_is_waited_for_until_it_is_done(either):
    seen = []

    def answer(request):
        seen.append((request.method, request.url.params.get("wait")))
        status = "done" if len(seen) == 3 else "running"
        return httpx.Response(200, json={"status": status, "plies": 0, "moves": [], "players": []})

    parlor = either.client(transport=httpx.MockTransport(answer))
    assert either.run(parlor.review, "g").status == "done"
    assert seen == [("POST", None), ("GET", "30"), ("GET", "30")]
