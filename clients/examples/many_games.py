"""Plays 50 games at once against the computer, over one connection: many_games.py URL [KIND]."""

import random
import sys
from collections import Counter

from parlor_client import Parlor

GAMES = 50


def main(url: str, kind: str = "tictactoe") -> None:
    with Parlor(url).guest() as parlor:
        opponents = ["bot:1"] * (2 if kind == "ulti" else 1)
        playing = {parlor.challenge(kind, opponents=opponents).game_id or "" for _ in range(GAMES)}
        endings: Counter[str] = Counter()
        for updates in parlor.follow(games=playing):
            for turn in parlor.turns(updates):
                turn.play(random.choice(turn.game.legal_moves))
            for game in (update.game for update in updates.games):
                if game.result and game.id in playing:
                    playing.remove(game.id)
                    endings[game.result.termination] += 1
            if not playing:
                break
    print(f"{endings.total()} games ended:", dict(endings))


if __name__ == "__main__":
    main(*sys.argv[1:])
