"""Following many things with one held request."""

import httpx
import pytest
from harness import SOON_S, until
from parlor_client import ParlorError, models
from parlor_client.generated.api.chat import send_message
from parlor_client.generated.api.games import resign
from parlor_client.generated.api.updates import stream_updates
from parlor_client.sandbox import Sandbox

NOTHING = {
    "cursor": "c",
    "reset": False,
    "games": [],
    "chats": [],
    "challenges": [],
    "lobby": None,
    "gone": [],
}


class Match:
    """A game of chess between two other people."""

    def __init__(self, sandbox):
        self.players = sandbox.guest(), sandbox.guest()
        self.id = self.players[1].accept(self.players[0].challenge("chess", seat=0).id).game.id
        self.ply = 0

    def play(self, *moves):
        for move in moves:
            next(self.players[self.ply % 2].table(self.id).turns()).play(move)
            self.ply += 1


def moves(updates):
    return [move.notation for update in updates.games for move in update.moves]


def held(either, gateway, feed):
    """Asks for the next update, and returns once its request has arrived."""
    until(lambda: not gateway.open)
    update = either.start_next(feed)
    until(lambda: gateway.holds("wait=30"))
    return update


def test_a_feed_gives_everything_and_then_what_changes(either, sandbox):
    match, quiet = Match(sandbox), Match(sandbox)
    parlor = either.guest(sandbox.url)
    feed = parlor.follow(games=[match.id, quiet.id, "AAAAAAAAAAAA"], chats=[match.id], lobby=True)
    first = either.next(feed)
    assert ({update.game.id for update in first.games}, first.gone) == (
        {match.id, quiet.id},
        ["AAAAAAAAAAAA"],
    )

    match.play("e4", "e5")
    updates = either.next(feed)
    assert (len(updates.games), moves(updates), feed.cursor) == (1, ["e4", "e5"], updates.cursor)
    send_message.sync(match.id, client=match.players[0].client, body=models.NewMessage("hello"))
    assert [message.text for message in either.next(feed).chats[0].messages] == ["hello"]
    challenge = match.players[0].challenge("reversi")
    assert [item.id for item in either.next(feed).lobby.items] == [challenge.id]

    match.play("Nf3")
    assert moves(either.next(parlor.follow(games=[match.id], after=feed.cursor))) == ["Nf3"]


def test_empty_answers_are_not_yielded_nor_asked_for_in_a_tight_loop(either):
    asked = []

    def answer(request):
        asked.append(request.url.params.get("after"))
        return httpx.Response(200, json=NOTHING | {"cursor": str(len(asked))})

    feed = either.client(transport=httpx.MockTransport(answer)).follow(lobby=True)
    assert either.next(feed).cursor == "1"
    update = either.start_next(feed)
    with pytest.raises(TimeoutError):
        update.result(0.3)
    until(lambda: len(asked) >= 3)
    assert asked[:3] == [None, "1", "2"]
    assert len(asked) < 10
    either.run(feed.close)
    assert update.result(SOON_S) is None


def test_no_break_makes_a_feed_miss_or_repeat_a_move(either, gateway, sandbox):
    match, parlor = Match(sandbox), either.guest(gateway.url, patience=0)
    feed = parlor.follow(games=[match.id])
    either.next(feed)
    for move, faults in [("e4", ["lose", 500]), ("e5", [429, 502]), ("Nf3", [None, 503])]:
        if move == "Nf3":
            parlor.session.token = "expired"
        gateway.faults = faults
        match.play(move)
        assert (moves(either.next(feed)), gateway.faults) == ([move], [])


def test_a_feed_goes_on_after_a_restart(either, tmp_path):
    flags = ("--database", f"sqlite://{tmp_path}/games.db")
    with Sandbox(*flags) as first:
        match = Match(first)
        feed = either.guest(first.url, patience=0).follow(games=[match.id])
        either.next(feed)
        update = either.start_next(feed)
        first.process.kill()
        first.process.wait()
        with Sandbox(*flags, listen=first.url.removeprefix("http://")):
            match.play("e4")
            assert moves(update.result(SOON_S)) == ["e4"]


def test_a_final_refusal_is_raised(either, sandbox):
    parlor = either.guest(sandbox.url)
    with pytest.raises(ParlorError) as refusal:
        either.next(parlor.follow(lobby=True, after="nonsense"))
    assert list(refusal.value.fields) == ["after"]
    with pytest.raises(ParlorError, match="unauthenticated"):
        either.next(either.client(sandbox.url, token="dead").follow(lobby=True))
    with pytest.raises(httpx.UnsupportedProtocol):
        either.next(either.client("127.0.0.1").follow(lobby=True))

    feed = parlor.follow(lobby=True)
    either.run(parlor.log_out)
    with pytest.raises(ParlorError, match="unauthenticated"):
        either.next(feed)


def test_a_change_takes_effect_while_a_request_is_held(either, gateway, sandbox):
    old, new = Match(sandbox), Match(sandbox)
    feed = either.guest(gateway.url).follow(games=[old.id], chats=[old.id])
    either.next(feed)
    update = held(either, gateway, feed)
    either.run(feed.change, games=[new.id])
    assert [item.game.id for item in update.result(SOON_S).games] == [new.id]
    assert f"chats={old.id}" in gateway.seen[-1]

    old.play("d4")
    new.play("e4")
    assert moves(either.next(feed)) == ["e4"]
    until(lambda: not gateway.open)


@pytest.mark.parametrize("what", ["feed", "client"])
def test_closing_ends_the_iteration_and_the_held_request(either, gateway, what):
    parlor = either.guest(gateway.url)
    feed = parlor.follow(mine=True)
    either.next(feed)
    update = held(either, gateway, feed)
    either.run(feed.close if what == "feed" else parlor.close)
    assert (update.result(SOON_S), either.next(feed)) == (None, None)
    until(lambda: not gateway.open)


def test_a_turn_from_an_update_plays_nothing_once_the_game_has_moved_on(either, sandbox):
    parlor = either.guest(sandbox.url)
    mine = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"]).game
    other = sandbox.guest()
    theirs = either.run(parlor.accept, other.challenge("chess", seat=0).id).game
    feed = parlor.follow(mine=True)
    (turn,) = parlor.turns(either.next(feed))
    assert turn.game.id == mine.id
    assert either.run(turn.play, "e4", wait=30).ply == either.run(turn.play, "d4").ply == 2
    resign.sync(theirs.id, client=other.client)
    assert [turn.game.ply for turn in parlor.turns(either.next(feed))] == [2]


def test_the_stream_is_refused_and_not_read_for_ever(either, sandbox):
    with pytest.raises(TypeError, match="follow"):
        either.run(stream_updates, client=either.client(sandbox.url).client, lobby=True)
