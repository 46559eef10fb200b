"""Plays any kind of game at random: random_bot.py URL KIND."""

import random
import sys

from parlor_client import Parlor

url, kind = sys.argv[1:]
table = Parlor(url).guest().play(kind, opponents=["bot:1"] * (2 if kind == "ulti" else 1))
for turn in table.turns():
    turn.play(random.choice(turn.game.legal_moves), wait=30)
if result := table.game.result:
    print(result.termination, [(player.username, player.score) for player in result.players])
