"""Drives each of Lichess's routes with berserk, against the server at PARLOR_URL. .ci/lichess runs it."""

import io
import itertools
import os
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import berserk
import chess
import chess.pgn
import fields
import pytest
import requests

URL = os.environ["PARLOR_URL"]
NUMBERS = itertools.count()
FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]


def checked(value, shape):
    assert fields.faults(value, shape) == [], value
    return value


def stream(lines, shape):
    return (checked(line, shape) for line in lines)


class Player(berserk.Client):
    def __init__(self):
        self.name = f"Player{next(NUMBERS)}"
        self.id = self.name.lower()
        login = requests.post(
            f"{URL}/v1/users", json={"username": self.name, "password": "correct horse"}
        ).json()
        self.token = requests.post(
            f"{URL}/v1/users/me/tokens",
            json={"name": "berserk", "scopes": ["read", "play", "chat"]},
            headers={"Authorization": f"Bearer {login['access_token']}"},
        ).json()["token"]
        self.session = berserk.TokenSession(self.token)
        self.session.hooks["response"].append(check_plain_answer)
        super().__init__(self.session, base_url=URL)

    def challenge(self, other, rated=False, **terms):
        terms = terms or {"clock_limit": 300, "clock_increment": 3}
        return checked(self.challenges.create(other.name, rated, color="white", **terms), fields.CHALLENGE)

    def start(self, other, **terms):
        game = self.challenge(other, **terms)["id"]
        other.challenges.accept(game)
        return game


def check_plain_answer(response, **_):
    """berserk drops these bodies."""
    if not response.ok:
        checked(response.json(), fields.ERROR)
    elif re.search(
        r"/game/\w+/(move|draw|takeback|resign|abort)|/(accept|decline|cancel|upgrade)$", response.url
    ):
        checked(response.json(), fields.OK)


@pytest.fixture
def white():
    return Player()


@pytest.fixture
def black():
    return Player()


def play(game, players, moves):
    for player, move in zip(itertools.cycle(players), moves):
        player.board.make_move(game, move)


def test_the_check_of_fields_finds_each_sort_of_fault():
    found = fields.faults({"id": 1, "title": "GM", "nmae": "a"}, fields.LIGHT_USER)
    assert found == [".name is missing", ".id is 1", ".title is 'GM'", ".nmae is unknown"]
    assert fields.faults([True], [int]) == ["[] is True"]


def test_an_account_becomes_a_bot_that_others_find(white, black):
    tokens = white.oauth.test_tokens(white.token, "stale")
    assert tokens["stale"] is None
    assert checked(tokens[white.token], fields.TOKEN)["userId"] == white.id
    assert "bot:play" in tokens[white.token]["scopes"].split(",")
    assert "title" not in checked(white.account.get(), fields.USER)
    white.account.upgrade_to_bot()
    profile = checked(black.users.get_public_data(white.id), fields.USER)
    assert (profile["username"], profile["title"], profile["perfs"]["blitz"]["rating"]) == (
        white.name,
        "BOT",
        1500,
    )
    online = {bot["id"]: bot for bot in stream(black.bots.get_online_bots(), fields.USER)}
    assert online[white.id]["perfs"]["rapid"]["games"] == 1
    assert black.id not in online
    statuses = checked(black.users.get_realtime_statuses(white.id, "nobody"), [fields.USER_STATUS])
    assert statuses == [{"id": white.id, "name": white.name, "title": "BOT", "online": True}]


def test_two_bots_play_a_rated_game(white, black):
    black.account.upgrade_to_bot()
    events = stream(black.bots.stream_incoming_events(), fields.EVENT)
    game = white.challenge(black, rated=True)["id"]
    challenge = next(events)["challenge"]
    assert (challenge["id"], challenge["speed"], challenge["destUser"]["title"]) == (game, "blitz", "BOT")
    assert [it["id"] for it in checked(black.challenges.get_mine()["in"], [fields.CHALLENGE])] == [game]
    black.bots.accept_challenge(game)
    assert (
        checked(white.session.get(f"{URL}/api/challenge/{game}/show").json(), fields.CHALLENGE)["status"]
        == "accepted"
    )
    assert next(events)["game"]["gameId"] == game
    assert [it["isMyTurn"] for it in checked(white.games.get_ongoing(), [fields.PLAYING])] == [True]

    lines = stream(black.bots.stream_game_state(game), fields.GAME_LINE)
    assert next(lines)["clock"] == {"initial": 300_000, "increment": 3_000}
    white.bots.post_message(game, "Szép napot & good luck")
    assert next(lines)["text"] == "Szép napot & good luck"
    for ply, (player, move) in enumerate(zip(itertools.cycle([white, black]), FOOLS_MATE), 1):
        player.bots.make_move(game, move)
        state = next(lines)
        assert state["moves"].split() == FOOLS_MATE[:ply]
    assert (state["status"], state["winner"], state["winc"]) == ("mate", "black", timedelta(seconds=3))
    assert list(lines) == []
    end = next(events)
    assert (end["type"], end["game"]["winner"]) == ("gameFinish", "black")
    assert black.account.get()["perfs"]["blitz"]["rating"] == 1500 + end["game"]["ratingDiff"] > 1500


def test_two_boards_take_back_chat_and_draw(white, black):
    game = white.start(black, days=3)
    lines = stream(black.board.stream_game_state(game), fields.GAME_LINE)
    assert next(lines)["daysPerTurn"] == 3
    for act, field, value in [
        (lambda: white.board.make_move(game, "e2e4"), "moves", "e2e4"),
        (lambda: white.board.offer_takeback(game), "wtakeback", True),
        (lambda: black.board.accept_takeback(game), "moves", ""),
        (lambda: white.board.make_move(game, "d2d4"), "moves", "d2d4"),
        (lambda: white.board.offer_takeback(game), "wtakeback", True),
        (lambda: black.board.decline_takeback(game), "wtakeback", None),
        (lambda: black.board.offer_draw(game), "bdraw", True),
        (lambda: white.board.decline_draw(game), "bdraw", None),
        (lambda: white.board.post_message(game, "True"), "room", "player"),
        (lambda: white.board.post_message(game, "hello all", spectator=True), "room", "spectator"),
        (lambda: white.board.offer_draw(game), "wdraw", True),
        (lambda: black.board.accept_draw(game), "status", "draw"),
    ]:
        act()
        assert next(lines).get(field) == value
    assert checked(black.board.get_game_chat(game), fields.CHAT) == [{"text": "True", "user": white.name}]


@pytest.mark.parametrize("api", ["board", "bots"])
def test_games_are_aborted_and_resigned(white, black, api):
    client = getattr(black, api)
    for end, status in [(client.abort_game, "aborted"), (client.resign_game, "resign")]:
        game = white.start(black)
        end(game)
        (only,) = stream(client.stream_game_state(game), fields.GAME_LINE)
        assert only["state"]["status"] == status


def test_challenges_are_declined_and_cancelled(white, black):
    events = stream(white.board.stream_incoming_events(), fields.EVENT)
    for end, event in [
        (black.bots.decline_challenge, "challengeDeclined"),
        (white.challenges.cancel, "challengeCanceled"),
    ]:
        challenge = white.challenge(black, variant="standard")["id"]
        assert next(events)["challenge"]["timeControl"] == {"type": "unlimited"}
        end(challenge)
        assert next(events)["type"] == event


def test_two_seeks_meet(white, black):
    with ThreadPoolExecutor() as pool:
        list(
            pool.map(
                lambda player: player.board.seek(10, 5, rated=True, rating_range=(1400, 1700)), [white, black]
            )
        )
    (game,) = checked(white.games.get_ongoing(), [fields.PLAYING])
    assert (game["opponent"]["id"], game["speed"], game["rated"]) == (black.id, "rapid", True)


@pytest.mark.parametrize(
    "terms", [{}, {"variant": "chess960"}, {"position": "r3k2r/8/8/8/8/8/4P3/R3K2R w KQkq - 0 1"}]
)
def test_python_chess_follows_a_game_against_the_ai(white, terms):
    game = checked(white.challenges.create_ai(1, 60, 0, color="white", **terms), fields.DESCRIPTION)["id"]
    lines = stream(white.board.stream_game_state(game), fields.GAME_LINE)
    full = next(lines)
    assert full["black"]["aiLevel"] >= 1
    first = chess.STARTING_FEN if full["initialFen"] == "startpos" else full["initialFen"]
    for state in itertools.chain([full["state"]], lines):
        board = chess.Board(first, chess960=full["variant"]["key"] == "chess960")
        for move in state["moves"].split():
            board.push_uci(move)
        if state["status"] != "started" or board.turn == chess.BLACK:
            continue
        if board.ply() < 20:
            white.board.make_move(game, max(board.legal_moves, key=board.is_castling).uci())
        else:
            white.board.resign_game(game)
    exported = chess.pgn.read_game(io.StringIO(white.games.export(game, as_pgn=True)))
    assert exported.end().board().board_fen() == board.board_fen() != chess.Board(first).board_fen()


def test_a_spectator_follows_the_moves(white, black):
    game = white.start(black)
    lines = stream(berserk.Client(base_url=URL).games.stream_game_moves(game), fields.MOVE_LINE)
    assert next(lines)["players"]["white"]["user"]["id"] == white.id
    play(game, [white, black], FOOLS_MATE)
    *positions, end = lines
    board = chess.Board()
    expected = [board.fen()] + [board.fen() for _ in map(board.push_uci, FOOLS_MATE)]
    assert [position["fen"] for position in positions] == expected
    assert end["status"]["name"] == "mate"
    assert "<title>Parlor" in requests.get(f"{URL}/{game}/white").text


def test_games_are_exported_and_chosen(white, black):
    rated, slow = white.start(black, rated=True), black.start(white, days=1)
    play(rated, [white, black], FOOLS_MATE)
    play(slow, [black, white], FOOLS_MATE)
    ongoing = white.start(Player())
    one = checked(white.games.export(rated, clocks=True), fields.EXPORT)
    assert (one["moves"], len(one["clocks"]), one["clock"]["totalTime"]) == ("f3 e5 g4 Qh4#", 4, 420)

    def ids(**choice):
        return [
            game["id"] for game in stream(black.games.export_by_player(white.id, **choice), fields.EXPORT)
        ]

    assert ids(pgn_in_json=True) == ids(vs=black.name, ongoing=True) == [slow, rated]
    assert ids(max=1) == ids(color="black") == ids(perf_type="correspondence") == ids(rated=False) == [slow]
    assert ids(ongoing=True, finished=False) == [ongoing]
    assert ids(until=1_356_998_400_070) == []
    files = black.games.export_by_player(white.id, as_pgn=True)
    assert [chess.pgn.read_game(io.StringIO(text)).headers["White"] for text in files] == [
        black.name,
        white.name,
    ]


def test_what_is_not_offered_says_so(white, black):
    for ask in [lambda: white.challenge(black, variant="atomic"), white.challenges.create_open]:
        with pytest.raises(berserk.exceptions.ResponseError, match="offer"):
            ask()


def test_the_tests_above_have_reached_every_route():
    source = (Path(__file__).parents[2] / "src/lichess/routes/mod.rs").read_text()
    routes = set(re.findall(r'\b(?:get|post)\([^,]+, "(\w+)"', source))
    metrics = requests.get(f"{URL}/metrics").text
    assert len(routes) > 20
    assert set(re.findall(r'operation="lichess_(\w+)",status="[23]', metrics)) == routes
