"""Hold'em against PokerKit: every turn, every payout, and every exported hand. `-s` shows the counts."""

import functools
import http.client
import itertools
import json
import os
import random
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from enum import StrEnum
from typing import Any

import pytest
from parlor_client.sandbox import Sandbox
from pokerkit import Card, Hand, HandHistory, StandardHighHand
from referee import Choice, Json, Outcome, Referee, Rule

HANDS = int(os.environ.get("PARLOR_HOLDEM_HANDS", "280"))
SIZES = range(2, 10)
NAMES = [f"seat{seat}" for seat in range(max(SIZES))]
MOVE_S = 10
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


class Limit(StrEnum):
    """Why PokerKit can't replay a hand to our stacks."""

    ODD_CHIPS = "export: two or more odd chips go elsewhere"
    REFUSED_RAISE = "export: a raise that TDA 47 allows is refused"
    UNCOVERED = "export: a side pot's players have all folded or left"
    NO_BOARD = "export: someone left with no turn to fold in, and the board was never dealt"


@pytest.fixture(autouse=True)
def remember_hands(monkeypatch: pytest.MonkeyPatch) -> None:
    """PokerKit would spend most of the time on ranking the same cards again."""
    best = functools.lru_cache(StandardHighHand.from_game)

    def from_game(hole: Iterable[Card], board: Iterable[Card]) -> Any:
        return best(tuple(hole), tuple(board))

    entry = functools.cached_property(vars(Hand)["entry"].fget)
    entry.__set_name__(StandardHighHand, "entry")
    monkeypatch.setattr(StandardHighHand, "from_game", from_game)
    monkeypatch.setattr(StandardHighHand, "entry", entry)


class Server:
    """Plain requests, which cost a fraction of the SDK's."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.connection = http.client.HTTPConnection(sandbox.url.removeprefix("http://"))
        self.tokens = [self.call(None, "guests", {"username": name})["access_token"] for name in NAMES]

    def send(self, token: str | None, path: str, body: Json | None = None) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, f"/v1/{path}", data, headers)
        answer = self.connection.getresponse()
        return answer.status, answer.read()

    def call(self, token: str | None, path: str, body: Json | None = None) -> Any:
        status, answer = self.send(token, path, body)
        assert status < 300, (path, body, answer)
        return json.loads(answer or "null")


@pytest.fixture(scope="module")
def server() -> Iterator[Server]:
    with Sandbox("--frozen-clock", "--access-token-s", "86400") as sandbox:
        server = Server(sandbox)
        with closing(server.connection):
            yield server


Step = Callable[[Choice, list[int]], str]
"""From the choice of the player on turn and the seats still in: a move, "timeout" or "resign SEAT"."""


class Table:
    """A game that is played on the server and by the referee, and compared at each step."""

    def __init__(self, server: Server, setup: Json, decks: list[list[str]]) -> None:
        self.server, self.setup, self.decks = server, setup, decks
        self.stacks: list[int] = list(setup["stacks"])
        self.playing = list(range(len(self.stacks)))
        self.outcomes: list[Outcome] = []
        self.tally = Counter[str]()
        self.tokens = server.tokens[: len(self.stacks)]
        terms = {
            "setup": {"kind": "holdem", "deals": len(decks), **setup},
            "decks": [" ".join(deck) for deck in decks],
            "seat": 0,
            "opponents": NAMES[1 : len(self.stacks)],
            "clock": {"per_move_s": MOVE_S},
        }
        challenge = server.call(self.tokens[0], "challenges", terms)
        for token in self.tokens[1:]:
            challenge = server.call(token, f"challenges/{challenge['id']}/accept", {})
        self.path = f"games/{challenge['game_id']}"
        self.game = server.call(None, self.path)

    def after(self, seat: int) -> list[int]:
        return sorted(self.playing, key=lambda other: (other <= seat, other))

    def play(self, step: Step, viewer: int) -> Counter[str]:
        button = 0
        for deck in self.decks:
            referee = Referee(self.setup, self.after(button), self.stacks, deck)
            while (turn := referee.turn) is not None:
                choice = referee.choice()
                self.check_turn(referee, choice, button)
                self.take(step(choice, self.playing), turn, referee)
            self.outcomes.append(outcome := referee.settle())
            self.tally += referee.tally + Counter(["hands", f"hands of {len(outcome.seats)} players"])
            for seat, stack in zip(outcome.seats, outcome.stacks, strict=True):
                self.stacks[seat] = stack
            self.playing = [seat for seat in self.playing if self.stacks[seat] >= referee.big]
            if len(self.playing) < 2:
                break
            had_big_blind = len(self.playing) == 2 and referee.big_blind_seat in self.playing
            button = referee.big_blind_seat if had_big_blind else self.after(button)[0]
        assert (self.game["status"], self.game["state"]["stacks"]) == ("finished", self.stacks)
        self.check_finished_hands(viewer)
        return self.tally

    def take(self, step: str, turn: int, referee: Referee) -> None:
        if step == "timeout":
            self.server.call(None, "sandbox/clock", {"advance_s": 1.5 * MOVE_S})
            leaver = turn
        elif step.startswith("resign"):
            leaver = int(step.split()[1])
            self.server.call(self.tokens[leaver], f"{self.path}/resign", {})
        else:
            self.game = self.server.call(self.tokens[turn], f"{self.path}/moves", {"move": step})
            return referee.play(step)
        self.game = self.server.call(None, self.path)
        self.playing.remove(leaver)
        referee.leave(leaver)

    def check_turn(self, referee: Referee, choice: Choice, button: int) -> None:
        ours, theirs, seats = self.game["state"], referee.state, referee.seats
        raise_to = ours["raise_to"] and (ours["raise_to"]["min"], ours["raise_to"]["max"])
        assert (ours["deal"], ours["button"]) == (len(self.outcomes) + 1, button)
        assert self.game["to_move"] == [referee.turn]
        assert (ours["to_call"], raise_to) == (choice.to_call, choice.raise_to)
        assert [ours["stacks"][seat] for seat in seats] == theirs.stacks
        assert [ours["bets"][seat] for seat in seats] == theirs.bets
        assert [not ours["folded"][seat] for seat in seats] == theirs.statuses
        assert (ours["pot"], len(ours["board"])) == (-sum(theirs.payoffs), len(theirs.board_cards))
        if self.game["ply"] % 8 == 0:
            self.check_moves(self.tokens[self.game["turn"]], choice, max(theirs.bets) + referee.full_raise)

    def check_moves(self, token: str, choice: Choice, full_raise_to: int) -> None:
        """The listed moves are the legal ones, and those just beyond them are refused."""
        legal, illegal = (["fold", "call"], ["check"]) if choice.can_fold else (["check"], ["fold"])
        if choice.raise_to:
            least, most = choice.raise_to
            legal += [f"raise-to {amount}" for amount in sorted({least, most})]
            illegal += [f"raise-to {least - 1}", f"raise-to {most + 1}"]
        else:
            illegal += [f"raise-to {full_raise_to}"]
        assert self.server.call(token, self.path)["legal_moves"] == legal
        for move in illegal:
            _, answer = self.server.send(token, f"{self.path}/moves", {"move": move})
            assert json.loads(answer).get("code") == "illegal_move", move

    def check_finished_hands(self, viewer: int) -> None:
        deals = self.server.call(None, f"{self.path}/deals")["items"]
        for deal, outcome in zip(deals, self.outcomes, strict=True):
            assert [deal["stacks"][seat] for seat in outcome.seats] == outcome.stacks
            assert deal["pots"] == outcome.pots
        for token, own in ((self.tokens[viewer], {viewer}), (None, set())):
            hands = HandHistory.loads_all(self.server.send(token, f"{self.path}/export")[1].decode())
            for hand, outcome, deck, deal in zip(hands, self.outcomes, self.decks, deals, strict=False):
                open_seats = (outcome.shown | own) & {*outcome.seats}
                seen = [card for seat in open_seats for card in deck[2 * seat :][:2]]
                assert cards_in(hand) == {*seen, *deal["board"]}
                limit = check_export(hand, outcome, len(deal["board"]))
                self.tally[limit or "export: replays"] += token is None
                self.tally["exports read"] += 1
        assert self.tally["exports read"] == 2 * len(deals)


def cards_in(hand: HandHistory) -> set[str]:
    runs = [words[-1] for words in map(str.split, hand.actions) if words[0] == "d" or words[1:-1] == ["sm"]]
    return {run[start : start + 2] for run in runs for start in range(0, len(run), 2)} - {"??"}


def replay(hand: HandHistory, may_fold_for_free: bool) -> tuple[int, list[int] | None]:
    """How many actions PokerKit takes before it fails or makes one up, and the stacks if it ends the hand."""
    taken = 0
    with warnings.catch_warnings(), suppress(AssertionError, KeyError, UserWarning, ValueError):
        warnings.simplefilter("error")
        if may_fold_for_free:
            warnings.filterwarnings("ignore", "There is no reason for this player to fold")
        steps = hand.state_actions
        state, _ = next(steps)
        for _, action in steps:
            if action is None:
                return taken, None
            taken += 1
        return taken, None if state.status else state.stacks
    return taken, None


def check_export(hand: HandHistory, outcome: Outcome, board_cards: int) -> Limit | None:
    assert hand.finishing_stacks == outcome.stacks
    verbs = [action.split()[1] for action in hand.actions]
    no_blinds = hand.starting_stacks[:2] == hand.antes[:2]
    taken, stacks = replay(hand, outcome.someone_left or no_blinds)
    if outcome.refused_raise is not None:
        assert (verbs[taken], verbs[:taken].count("cbr")) == ("cbr", outcome.refused_raise), hand.dumps()
        return Limit.REFUSED_RAISE
    no_board = "sm" in verbs and not outcome.shown and board_cards < 5
    if outcome.uncovered or no_board:
        # All goes well up to the showdown, or to the fold that ends the hand.
        end = verbs.index("sm") if "sm" in verbs else len(verbs) - 1
        assert outcome.someone_left and taken >= end and stacks != outcome.stacks, hand.dumps()
        return Limit.UNCOVERED if outcome.uncovered else Limit.NO_BOARD
    assert (taken, stacks) == (len(verbs), outcome.pokerkits_stacks), hand.dumps()
    return None if stacks == outcome.stacks else Limit.ODD_CHIPS


def random_setup(lots: random.Random, size: int) -> Json:
    """Many stacks are about a blind, or within a raise of each other, which makes short all-ins."""
    big = lots.choice([1, 2, 7, 10, 25])
    near = lots.randint(big, 8 * big)
    ranges = [(big, big + 1), (big, 4 * big), (near, near + 2 * big), (10 * big, 200 * big)]
    weights = lots.choice([[1, 1, 1, 1], [0, 0, 3, 1], [1, 1, 1, 6], [3, 1, 0, 1]])
    return {
        "stacks": [lots.randint(*limits) for limits in lots.choices(ranges, weights, k=size)],
        "blinds": [lots.choice([big, (big + 1) // 2, lots.randint(1, big)]), big],
        "ante": lots.choice([0, 0, 0, 1, big, lots.randint(1, big)]),
        "betting": lots.choice(["no_limit", "pot_limit"]),
    }


def random_deck(lots: random.Random, size: int) -> list[str]:
    """Few ranks make many ties, and a straight to the ace on the board ties everyone."""
    sort = lots.random()
    if sort < 0.1:
        board = ["Ac", "Kd", "Qh", "Js", "Tc"]
        return lots.sample([card for card in CARDS if card not in board], 2 * size) + board
    return lots.sample(CARDS[-24:] if sort < 0.35 else CARDS, 2 * size + 5)


def random_steps(lots: random.Random) -> Step:
    leaving, raising = lots.choice([0, 0, 0.08]), lots.choice([0.15, 0.3, 0.5])

    def step(choice: Choice, playing: list[int]) -> str:
        if len(playing) > 2 and lots.random() < leaving:
            return "timeout" if lots.random() < 0.2 else f"resign {lots.choice(playing)}"
        if choice.raise_to:
            least, most = choice.raise_to
            if lots.random() < (0.7 if least == most else raising):
                amounts = [least, least, most, lots.randint(least, min(most, 2 * least))]
                return f"raise-to {lots.choice(amounts)}"
        return lots.choice(["fold", "call", "call"]) if choice.can_fold else "check"

    return step


@pytest.mark.parametrize("size", SIZES)
def test_random_hands_go_as_in_pokerkit(server: Server, size: int) -> None:
    tally, seeds = Counter[str](), itertools.count()
    while tally["hands"] * len(SIZES) < HANDS:
        lots = random.Random(f"{size} {(seed := next(seeds))}")
        setup = random_setup(lots, size)
        # Most games are short, or else most hands would be played by the last two.
        decks = [random_deck(lots, size) for _ in range(lots.choice([1, 1, 2, 2, 3, 8]))]
        try:
            tally += Table(server, setup, decks).play(random_steps(lots), lots.randrange(size))
        except Exception as error:
            error.add_note(f"seed {seed}: {setup}")
            raise
    print(f"\n{size} seats:", json.dumps(tally, sort_keys=True))
    assert tally["split pots"] and tally["short all-ins"] and (size == 2 or tally["side pots"])


ACES_FIRST = "Ac Ad Kc Kd Qc Qd Jc Jd 9c 9d 8c 8d"
PLAIN_BOARD, BROADWAY = "2h 3s 7h 4s Th", "Ah Ks Qh Js Th"

# Seat 0 has the button, and the blinds are 5 and 10. Each stack afterwards is worked out by hand.
CASES: dict[str, tuple[Json, str, str, list[int], list[str]]] = {
    "a player who checked can't raise a short bet": (
        {"stacks": [100, 100, 14]},
        PLAIN_BOARD,
        "call, call, check, check, raise-to 4, call, call" + ", check" * 4,
        [128, 86, 0],
        [Rule.STAYS_CLOSED],
    ),
    "three short all-ins reopen the betting": (
        {"stacks": [70, 75, 500, 500, 55]},
        PLAIN_BOARD,
        "raise-to 40, raise-to 55, raise-to 70, raise-to 75, call, raise-to 105, fold",
        [335, 15, 425, 425, 0],
        [Rule.REOPENS, Limit.REFUSED_RAISE],
    ),
    "a short big blind counts in full": (
        {"stacks": [100, 100, 10], "ante": 6, "betting": "pot_limit"},
        PLAIN_BOARD,
        "raise-to 53, fold",
        [121, 89, 0],
        [Rule.SHORT_BLIND, Rule.POT_LIMIT],
    ),
    "no caller can match a short big blind in full": (
        {"stacks": [11, 10, 11, 11], "ante": 6},
        PLAIN_BOARD,
        "fold, call",
        [38, 0, 0, 5],
        [],
    ),
    "two odd chips go to two winners": (
        {"stacks": [100, 100, 100, 100]},
        BROADWAY,
        "call, call, fold, check" + ", check" * 9,
        [101, 95, 102, 102],
        [Rule.ODD_CHIPS, Limit.ODD_CHIPS],
    ),
    "a big blind with nobody to bet against has no turn": (
        {"stacks": [10, 100, 100]},
        PLAIN_BOARD,
        "call, fold",
        [25, 95, 90],
        [Rule.NO_TURN],
    ),
    "players leave on turn and out of turn": (
        {"stacks": [100, 100, 100, 100]},
        PLAIN_BOARD,
        "raise-to 30, resign 3, timeout, fold",
        [100, 95, 135, 70],
        ["left on turn", "left out of turn"],
    ),
    "the only player who has bet leaves": (
        {"stacks": [100, 100, 100]},
        PLAIN_BOARD,
        "call, call, check, raise-to 10, resign 1, fold",
        [130, 80, 90],
        ["left out of turn"],
    ),
    "an all-in player leaves before a showdown": (
        {"stacks": [20, 100, 100]},
        PLAIN_BOARD,
        "raise-to 20, resign 0, call, call" + ", check" * 6,
        [0, 140, 80],
        ["left while all-in"],
    ),
    "an all-in player leaves, and the river is won by a fold": (
        {"stacks": [20, 100, 100]},
        PLAIN_BOARD,
        "raise-to 20, call, call" + ", check" * 4 + ", resign 0, raise-to 10, fold",
        [0, 140, 80],
        ["left while all-in"],
    ),
    "an all-in player leaves, and no board is dealt": (
        {"stacks": [20, 100, 100]},
        PLAIN_BOARD,
        "raise-to 20, resign 0, fold",
        [0, 95, 125],
        [Limit.NO_BOARD],
    ),
    "a bet that nobody can match goes back when its player leaves": (
        {"stacks": [100, 20, 30]},
        PLAIN_BOARD,
        "raise-to 80, resign 0, call, call",
        [70, 60, 20],
        ["a leaver's bet partly goes back"],
    ),
    "a side pot is left with nobody to win it": (
        {"stacks": [100, 20, 100, 100]},
        PLAIN_BOARD,
        "fold, raise-to 50, call, call, check, raise-to 20, resign 0, fold",
        [50, 120, 50, 100],
        [Rule.CHIPS_STAY, Limit.UNCOVERED],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_rare_hand(server: Server, name: str) -> None:
    setup, board, script, stacks, notable = CASES[name]
    deck = ACES_FIRST.split()[: 2 * len(stacks)] + board.split()
    steps = script.split(", ")
    table = Table(server, {"blinds": [5, 10], "ante": 0, "betting": "no_limit", **setup}, [deck])
    tally = table.play(lambda *_: steps.pop(0), viewer=1)
    assert (table.stacks, steps) == (stacks, [])
    assert set(notable) <= set(+tally)
    assert [limit for limit in Limit if tally[limit]] == [limit for limit in Limit if limit in notable]
