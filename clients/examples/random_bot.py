"""Plays any kind of game at random: random_bot.py URL KIND."""

import random
import sys

from parlor_client import Parlor
from parlor_client.generated.api.challenges import list_game_kinds

url, kind = sys.argv[1:]
parlor = Parlor(url).guest()
offered = next((item for item in parlor.pages(list_game_kinds.sync) if item.kind == kind), None)
if not offered:
    sys.exit(f"this server has no game called {kind}")

table = parlor.play(offered.default_setup.to_dict(), opponents=["bot:1"] * (len(offered.roles) - 1))
for turn in table.turns():
    turn.play(random.choice(turn.game.legal_moves), wait=30)
if result := table.game.result:
    print(result.termination, [(player.username, player.score) for player in result.players])
