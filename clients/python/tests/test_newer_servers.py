"""A server may have kinds, values and fields that this package has never heard of."""

import json
import typing

import httpx
import pytest
from parlor_client import Parlor, Unknown, models, unwrap
from parlor_client.generated.api.challenges import list_challenges
from parlor_client.generated.api.games import list_deals, list_games, resign
from parlor_client.generated.models.kind import KIND_VALUES, Kind, check_kind

GO = {"kind": "go", "size": 19}


def answering(body, sent=None):
    def answer(request):
        if sent is not None:
            sent.append(request)
        return httpx.Response(201 if request.method == "POST" else 200, json=body)

    return Parlor(transport=httpx.MockTransport(answer))


def test_a_game_of_a_new_kind_is_read(sandbox):
    parlor = sandbox.guest()
    known = resign.sync(parlor.play("chess", opponents=["bot:1"]).game.id, client=parlor.client).to_dict()
    new = known | {"kind": "go", "setup": GO, "state": {"kind": "go", "ko": None}, "status": "adjourned"}
    new |= {"actions": ["resign", "count"], "weather": "fine"}
    new["result"] = known["result"] | {"termination": "counted"}

    game = answering(new).table("some").game
    assert (type(game.setup), type(game.state)) == (Unknown, Unknown)
    assert (game.setup.kind, game.setup.size, game.state.kind, game.state["ko"]) == ("go", 19, "go", None)
    assert not hasattr(game.state, "fen")
    assert (game.actions[1], game.result.termination, game["weather"]) == ("count", "counted", "fine")
    assert game.to_dict() == new
    listing = answering({"items": [known, new], "next": None})
    assert [game.kind for game in listing.pages(list_games.sync)] == ["chess", "go"]


def test_a_new_kind_leaves_the_rest_of_the_lobby_readable(sandbox):
    known = sandbox.guest().challenge("holdem").to_dict()
    grown = known | {"setup": known["setup"] | {"betting": "spread", "straddle": True}}
    new = known | {"kind": "go", "setup": GO, "resumes": {"kind": "go"}}
    items = list(answering({"items": [grown, new], "next": None}).pages(list_challenges.sync))
    assert (type(items[0].setup), items[0].setup.betting) == (models.HoldemSetup, "spread")
    assert json.loads(json.dumps(items[1].to_dict())) == new


def test_a_deal_of_a_new_kind_is_not_taken_for_a_known_one():
    client = answering({"items": [{"deal": 1, "pot": 5}], "next": None}).client
    (deal,) = unwrap(list_deals.sync("some", client=client)).items
    assert (type(deal), deal.kind, deal.pot) == (Unknown, None, 5)


@pytest.mark.parametrize(("setup", "expected"), [("go", {"kind": "go"}), (GO, GO), (Unknown(GO), GO)])
def test_a_setup_of_a_new_kind_is_sent_as_it_is(sandbox, setup, expected):
    sent = []
    answering(sandbox.guest().challenge("chess").to_dict(), sent).challenge(setup)
    assert json.loads(sent[0].content) == {"setup": expected}


def test_every_enum_but_the_tag_of_a_variant_takes_new_values():
    enums = [name for name in models.__all__ if typing.get_origin(getattr(models, name)) is typing.Literal]
    checks = {
        name.removeprefix("check_"): getattr(module, name)
        for module in vars(models).values()
        for name in dir(module)
        if name.startswith("check_")
    }
    assert len(checks) > len(enums) > 20
    assert {check("new") for name, check in checks.items() if not name.endswith("_kind")} == {"new"}


def test_kind_keeps_its_names():
    assert models.Kind is Kind
    assert check_kind("chess") in KIND_VALUES
