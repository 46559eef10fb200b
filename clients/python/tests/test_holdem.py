"""PokerKit reads the hand histories that Parlor exports, and reaches the same result."""

import os
import random
import warnings

import pokerkit
import pytest
from parlor_client import unwrap
from parlor_client.generated.api.games import export_game, list_deals


def random_stakes(seed):
    """Blinds are often equal or odd, and a stack is often no more than a blind or a raise."""
    lots = random.Random(seed)
    big = lots.choice([1, 2, 7, 10, 25])
    small = big if seed % 4 < 2 else lots.randint(1, big)
    deep = lots.randint(20 * big, 200 * big)
    stacks = [deep, lots.choice([big, big + 1, lots.randint(big, 4 * big), deep + 1])]
    lots.shuffle(stacks)
    betting = "no_limit" if seed % 2 else "pot_limit"
    return {"kind": "holdem", "deals": 20, "blinds": [small, big], "stacks": stacks, "betting": betting}


def play_holdem(sandbox, seed):
    parlor, lots = sandbox.guest(), random.Random(seed)
    table = parlor.play(random_stakes(seed), opponents=["bot:1"], seed=seed)
    for turn in table.turns():
        moves, raises = turn.game.legal_moves, turn.game.state.raise_to
        if raises and lots.random() < 0.2:
            moves = [f"raise-to {lots.randint(raises.min_, min(raises.max_, 2 * raises.min_))}"]
        turn.play(lots.choice(moves))
    return parlor, table.game


def replay(hand):
    """The last state. PokerKit would make up a check or a fold to repair a hand, so those are counted."""
    end = list(hand)[-1]
    moves = (pokerkit.Folding, pokerkit.CheckingOrCalling, pokerkit.CompletionBettingOrRaisingTo)
    made = [f"p{one.player_index + 1}" for one in end.operations if isinstance(one, moves)]
    assert made == [words[0] for words in map(str.split, hand.actions) if words[1] in ("f", "cc", "cbr")]
    return end


@pytest.mark.parametrize("seed", range(int(os.environ.get("PARLOR_HOLDEM_GAMES", "16"))))
def test_pokerkit_replays_our_hand_histories(sandbox, seed):
    player, game = play_holdem(sandbox, seed)
    deals = list(player.pages(list_deals.sync, game.id))
    assert len(deals) == game.result.deals
    for viewer in (player, sandbox.guest()):
        file = unwrap(export_game.sync(game.id, client=viewer.client))
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            for hand, deal in zip(pokerkit.HandHistory.loads_all(file), deals, strict=True):
                end, stacks = replay(hand), deal.stacks[::-1] if deal.deal % 2 else deal.stacks
                assert (end.status, end.stacks, hand.finishing_stacks) == (False, stacks, stacks)
