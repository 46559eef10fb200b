"""One hand of hold'em as PokerKit plays it, put right where the rule books say otherwise."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from pokerkit import Automation, BettingStructure, Mode, NoLimitTexasHoldem

Json = dict[str, Any]


class Rule(StrEnum):
    """Where we differ from PokerKit on purpose."""

    STAYS_CLOSED = "TDA 47: short all-ins don't reopen the betting"
    REOPENS = "TDA 47: short all-ins add up, and reopen the betting"
    SHORT_BLIND = "a short big blind is called in full"
    POT_LIMIT = "TDA 54: the pot limit counts the blinds in full"
    ODD_CHIPS = "TDA 20 and 21: odd chips go one each, in each pot"
    NO_TURN = "no turn with nothing to call and nobody to bet against"
    BUTTON_FIRST = "TDA 34: of two players the button opens, also with equal blinds"
    CHIPS_STAY = "a side pot whose players have all folded or left goes to the next"


class PotLimitTexasHoldem(NoLimitTexasHoldem):
    betting_structure = BettingStructure.POT_LIMIT


@dataclass(frozen=True)
class Choice:
    to_call: int
    can_fold: bool
    raise_to: tuple[int, int] | None


@dataclass(frozen=True)
class Outcome:
    """A finished hand. The stacks are in the order of `seats`."""

    seats: list[int]
    stacks: list[int]
    pokerkits_stacks: list[int]
    pots: list[Json]
    shown: set[int]
    refused_raise: int | None
    someone_left: bool
    uncovered: bool
    """Whether two who did not stay had matched each other beyond what anyone who stayed could."""


class Referee:
    """`seats` are those who are dealt in, from the one after the button. PokerKit numbers them so."""

    def __init__(self, setup: Json, seats: list[int], stacks: list[int], deck: list[str]) -> None:
        self.seats, self.tally = seats, Counter[str]()
        small, self.big = setup["blinds"]
        self.blinds = [self.big, small] if len(seats) == 2 else [small, self.big]
        self.big_blind_seat = seats[0 if len(seats) == 2 else 1]
        if len(seats) == 2 and small == self.big:
            # PokerKit posts a negative blind too, but ignores it for the order of play.
            small = -small
            self.tally[Rule.BUTTON_FIRST] += 1
        variant = PotLimitTexasHoldem if setup["betting"] == "pot_limit" else NoLimitTexasHoldem
        posting = (Automation.ANTE_POSTING, Automation.BLIND_OR_STRADDLE_POSTING)
        game = variant(posting, True, setup["ante"], (small, self.big), self.big, mode=Mode.TOURNAMENT)
        self.state = game([stacks[seat] for seat in seats], len(seats))
        self.holes = [deck[2 * seat] + deck[2 * seat + 1] for seat in seats]
        self.undealt = deck[-5:]
        self.level_at_last_move: dict[int, int] = {}
        self.full_raise = self.big
        self.leavers: set[int] = set()
        self.raises, self.pokerkit_would_refuse = 0, False
        self.refused_raise: int | None = None
        """How many raises came before the first that PokerKit by itself would refuse."""
        self._run_to_next_choice()

    @property
    def turn(self) -> int | None:
        actor = self.state.actor_index
        return None if actor is None else self.seats[actor]

    def _opponents(self) -> list[int]:
        state = self.state
        return [one for one in state.player_indices if state.statuses[one] and one != state.actor_index]

    def _run_to_next_choice(self) -> None:
        state = self.state
        while True:
            if state.actor_index is not None:
                if state.checking_or_calling_amount or any(state.stacks[one] for one in self._opponents()):
                    return
                self.tally[Rule.NO_TURN] += 1
                state.check_or_call()
            elif state.can_collect_bets():
                self._collect_bets()
            elif state.card_burning_status:
                state.burn_card("??")
                self.level_at_last_move, self.full_raise = {}, self.big
            elif any(state.hole_dealing_statuses):
                for player, hole in enumerate(self.holes):
                    state.deal_hole(hole, player)
            elif count := state.board_dealing_count:
                state.deal_board("".join(self.undealt[:count]))
                del self.undealt[:count]
            elif state.showdown_indices:
                state.show_or_muck_hole_cards(True)
            else:
                return

    def _collect_bets(self) -> None:
        state = self.state
        for leaver in self.leavers:
            # What is taken out of `bets` is in the pot, so PokerKit can't hand it back.
            state.bets[leaver] = min(state.bets[leaver], sorted(state.bets)[-2])
        if any(state.bets):
            state.collect_bets()
        else:
            state.bet_collection_status = False
            state._update_bet_collection()

    @contextmanager
    def _blinds_in_full(self) -> Iterator[None]:
        """Lends short blinds what they lack, as far as an opponent of the player on turn could match it."""
        state = self.state
        reach = max(state.bets[one] + state.stacks[one] for one in self._opponents())
        blinds = self.blinds if state.street_index == 0 else []
        loans = [max(0, min(blind, reach) - bet) for blind, bet in zip(blinds, state.bets, strict=False)]
        self._lend(loans)
        yield
        self._lend([-loan for loan in loans])

    def _lend(self, loans: list[int]) -> None:
        for player, loan in enumerate(loans):
            self.state.bets[player] += loan
            self.state.payoffs[player] -= loan

    def _pokerkits_choice(self) -> Choice:
        state = self.state
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        raise_to = (least, most) if least and most else None
        return Choice(state.checking_or_calling_amount or 0, state.can_fold(), raise_to)

    def choice(self) -> Choice:
        """What the player on turn may do. Ask once for each turn."""
        state, actor = self.state, self.state.actor_indices[0]
        plain, highest = self._pokerkits_choice(), max(state.bets)
        with self._blinds_in_full():
            level, choice = max(state.bets), self._pokerkits_choice()
            self.tally[Rule.SHORT_BLIND] += level > highest and choice != plain
            if choice.raise_to and plain.raise_to:
                self.tally[Rule.POT_LIMIT] += choice.raise_to[1] != plain.raise_to[1]
            self.pokerkit_would_refuse = choice.raise_to is None
            last = self.level_at_last_move.get(actor)
            if last is not None and level - last < self.full_raise:
                self.tally[Rule.STAYS_CLOSED] += choice.raise_to is not None
                return replace(choice, raise_to=None)
            if self.pokerkit_would_refuse:
                state.acted_player_indices.discard(actor)
                choice = self._pokerkits_choice()
                self.tally[Rule.REOPENS] += choice.raise_to is not None
        return choice

    def play(self, move: str) -> None:
        state, actor = self.state, self.state.actor_indices[0]
        with self._blinds_in_full():
            level = max(state.bets)
            if move == "fold":
                state.fold()
            elif move in ("check", "call"):
                state.check_or_call()
            else:
                to = int(move.removeprefix("raise-to "))
                if self.pokerkit_would_refuse and self.refused_raise is None:
                    self.refused_raise = self.raises
                state.complete_bet_or_raise_to(to)
                self.raises += 1
                self.tally["short all-ins"] += to - level < self.full_raise
                level, self.full_raise = to, max(self.full_raise, to - level)
        self.level_at_last_move[actor] = level
        self.tally["decisions"] += 1
        self._run_to_next_choice()

    def leave(self, seat: int) -> None:
        """PokerKit has no fold out of turn, so this reaches into it."""
        state, player = self.state, self.seats.index(seat)
        if not state.statuses[player]:
            return self.tally.update(["left after folding"])
        when = "on turn" if seat == self.turn else "out of turn" if state.stacks[player] else "while all-in"
        self.tally[f"left {when}"] += 1
        self.leavers.add(player)
        state.statuses[player] = False
        if player in state.actor_indices:
            state.actor_indices.remove(player)
        state._update_betting()
        self._run_to_next_choice()

    def _return_unmatchable(self, live: list[int]) -> int:
        """Gives a leaver back what nobody has matched, and no live player could have."""
        state = self.state
        stakes = {one: -state.payoffs[one] for one in state.player_indices}
        stakes |= {one: state.starting_stacks[one] for one in live}
        second, first = sorted(stakes, key=stakes.__getitem__)[-2:]
        beyond = stakes[first] - stakes[second] if first in self.leavers else 0
        state.stacks[first] += beyond
        state.payoffs[first] += beyond
        self.tally["a leaver's bet partly goes back"] += beyond > 0
        return beyond

    def settle(self) -> Outcome:
        state, seats = self.state, self.seats
        live = [one for one in state.player_indices if state.statuses[one]]
        pots = [(pot.amount, pot.player_indices) for pot in state.pots if pot.player_indices]
        unmatched = sum(pot.amount for pot in state.pots if not pot.player_indices)
        orphaned = unmatched - self._return_unmatchable(live)
        put_in = [-payoff for payoff in state.payoffs]
        if len(live) == 1:
            pots = [(sum(put_in), tuple(live))]
        else:
            pots[-1] = (pots[-1][0] + orphaned, pots[-1][1])
        hands: dict[int, Any] = {one: state.get_up_hand(one, 0, 0) for one in live}
        stacks, odd_chips = list(state.stacks), 0
        won: list[Json] = []
        for amount, players in pots:
            best = max(hands[one] for one in players)
            winners = [one for one in players if hands[one] == best]
            share, odd = divmod(amount, len(winners))
            odd_chips += odd
            for place, winner in enumerate(winners):
                stacks[winner] += share + (place < odd)
            may_win, wins = (sorted(seats[one] for one in group) for group in (players, winners))
            won.append({"amount": amount, "seats": may_win, "winners": wins})
        self.tally["side pots"] += len(pots) - 1
        self.tally["split pots"] += sum(len(pot["winners"]) > 1 for pot in won)
        self.tally[Rule.CHIPS_STAY] += orphaned > 0
        theirs = stacks if unmatched else self._pokerkits_stacks()
        if theirs != stacks:
            assert odd_chips > 1
            self.tally[Rule.ODD_CHIPS] += 1
        uncovered = max(put_in) > max(state.starting_stacks[one] for one in live)
        shown = {seats[one] for one in live if len(live) > 1}
        return Outcome(seats, stacks, theirs, won, shown, self.refused_raise, bool(self.leavers), uncovered)

    def _pokerkits_stacks(self) -> list[int]:
        state = self.state
        while state.can_kill_hand():
            state.kill_hand()
        while state.can_push_chips():
            state.push_chips()
        while state.can_pull_chips():
            state.pull_chips()
        assert not state.status
        return list(state.stacks)
