"""Running a tournament, and playing in one."""

from datetime import timedelta

import pytest
from harness import SOON_S, until
from parlor_client import Closed, ParlorError
from parlor_client.generated.api.games import resign
from parlor_client.generated.api.tournaments import list_tournaments

WATCH = "?wait=30"


def entered(either, url, cup):
    handle = either.run(either.guest(url).tournament, cup.id)
    either.run(handle.join)
    return handle


def playing(either, handle):
    """Plays in the background, and gives the ids of its games. Seat 0 wins if both do this."""

    def blocking():
        return {turn.play(turn.game.legal_moves[0]).id for turn in handle.turns()}

    async def on_loop():
        return {(await turn.play(turn.game.legal_moves[0])).id async for turn in handle.turns()}

    return either.start(on_loop if either.loop else blocking)


def idler(sandbox, cup):
    handle = sandbox.guest().tournament(cup.id)
    handle.join()
    return handle


def test_an_organiser_loses_every_answer_once_and_nothing_is_done_twice(either, gateway, sandbox, tmp_path):
    parlor = either.guest(gateway.url)

    def lossy(method, *args, **named):
        gateway.faults = ["lose"]
        return either.run(method, *args, **named)

    cup = lossy(parlor.organise, "Cup", "swiss", "tictactoe", rounds=2)
    mine = either.run(list_tournaments, client=parlor.client, mine=True)
    assert [tournament.id for tournament in mine.items] == [cup.id]
    lossy(cup.edit, name="Plate", rounds=1)
    lossy(cup.join)
    lossy(cup.add_bot, "bot:1")
    lossy(cup.remove, "bot:1")
    idler(sandbox, cup)
    lossy(cup.start)
    assert (cup.tournament.name, cup.tournament.players, cup.tournament.round_) == ("Plate", 2, 1)

    [pairing] = either.run(cup.pairings, 1)
    assert lossy(cup.rule, pairing.id, [0, 1], "A phone rang").ruling.reason == "A phone rang"
    assert either.run(cup.wait_for_round, 2).status == "finished"
    ranked = [(line.username, line.points) for line in either.run(cup.standings)]
    assert ranked == [(pairing.players[1], 1), (pairing.players[0], 0)]
    either.run(cup.download, tmp_path / "cup.csv", "csv")
    assert (tmp_path / "cup.csv").read_text().splitlines()[1].split(",")[2] == pairing.players[1]


def test_terms_are_checked_and_a_start_may_be_a_datetime(either, sandbox):
    parlor = either.guest(sandbox.url)
    with pytest.raises(TypeError, match="a tournament has no round"):
        either.run(parlor.organise, "Cup", "swiss", "chess", round=3)
    cup = either.run(parlor.organise, "Cup", "knockout", "chess")
    with pytest.raises(TypeError, match="a tournament has no initial"):
        either.run(cup.edit, clock={"initial": 60})
    start = cup.tournament.created_at + timedelta(days=1)
    either.run(cup.edit, starts_at=start, setup="reversi")
    assert cup.tournament.starts_at == start
    assert cup.tournament.kind == "reversi"
    with pytest.raises(ParlorError, match="not_a_player"):
        either.next(cup.turns())


def test_bots_play_through_byes_a_break_and_lost_answers_and_leave_other_games_alone(either, sandbox):
    terms = {"rounds": 2, "games_per_pair": 2, "round_break_s": 60}
    cup = sandbox.guest().organise("Cup", "swiss", "tictactoe", **terms)
    handles = [entered(either, sandbox.url, cup) for _ in range(3)]
    either.run(handles[0].parlor.play, "tictactoe", seat=0, opponents=["bot:1"])
    bots = [playing(either, handle) for handle in handles]
    for operation in ("play_move", "get_updates", "get_tournament"):
        sandbox.fault(operation, "drop_answer")
    cup.start()
    cup.wait_until(lambda tournament: tournament.next_round_at is not None)
    sandbox.advance(60)
    played = [bot.result(SOON_S) for bot in bots]
    assert [handle.tournament.status for handle in handles] == ["finished"] * 3
    games = [pairing for pairing in cup.pairings() if pairing.game_id]
    assert (len(games), sandbox.faults()) == (4, [])
    assert played == [{it.game_id for it in games if number in it.start_numbers} for number in (1, 2, 3)]


def test_a_bot_goes_on_after_a_forfeit_and_stops_once_knocked_out(either, sandbox):
    cup = sandbox.guest().organise("Cup", "knockout", "tictactoe", no_show_s=60)
    top, *_ = [idler(sandbox, cup) for _ in range(4)]
    handle = entered(either, sandbox.url, cup)
    cup.start()
    turns = handle.turns()
    waiting = either.start_next(turns)
    # Seeds 4 and 5 play, and the others have byes. Seed 4 has the first move, and misses it.
    sandbox.advance(60)
    own, other = cup.pairings(2)
    assert own.start_numbers == [1, 5]
    next(top.parlor.table(own.game_id).turns()).play("5")
    assert waiting.result(SOON_S).game.id == own.game_id
    either.run(resign, own.game_id, client=handle.parlor.client)
    cup.rule(other.id, [1, 0], "Agreed")
    assert either.next(turns) is None
    assert (handle.tournament.status, handle.tournament.round_) == ("running", 3)


def test_a_game_is_played_out_after_a_cancelling(either, sandbox):
    cup = sandbox.guest().organise("Cup", "round_robin", "tictactoe", games_per_pair=2)
    handles = [entered(either, sandbox.url, cup) for _ in range(2)]
    cup.start()
    cup.cancel()
    bots = [playing(either, handle) for handle in handles]
    assert [len(bot.result(SOON_S)) for bot in bots] == [1, 1]
    assert [pairing.points for pairing in cup.pairings()] == [[1, 0]]


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_bot_that_has_withdrawn_stops_when_a_round_begins(either, gateway, sandbox, visibility):
    cup = sandbox.guest().organise("Cup", "round_robin", "tictactoe", visibility=visibility)
    idler(sandbox, cup)
    idler(sandbox, cup)
    handle = entered(either, gateway.url, cup)
    bot = playing(either, handle)
    until(lambda: gateway.holds(cup.id + WATCH))
    either.run(handle.withdraw)
    cup.start()
    assert bot.result(SOON_S) == set()


def test_closing_the_client_ends_both_held_requests(either, gateway, sandbox):
    cup = sandbox.guest().organise("Cup", "knockout", "chess")
    handle = entered(either, gateway.url, cup)
    bot = playing(either, handle)
    until(lambda: gateway.holds(cup.id + WATCH) and gateway.holds("/updates"))
    either.run(handle.parlor.close)
    with pytest.raises(Closed):
        bot.result(SOON_S)
    until(lambda: not gateway.open)
