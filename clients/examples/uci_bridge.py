"""Lets a UCI engine accept chess challenges, one game at a time: uci_bridge.py URL NAME ENGINE.

It enters as a guest called NAME, unless PARLOR_TOKEN holds a personal token.
"""

import os
import subprocess
import sys

from parlor_client import Parlor, ParlorError, Table, models, unwrap
from parlor_client.generated.api.challenges import decline_challenge
from parlor_client.generated.api.games import list_moves
from parlor_client.generated.api.users import get_inbox, get_me


class Engine:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("uci", until="uciok")

    def ask(self, question: str, until: str) -> list[str]:
        print(question, file=self.process.stdin, flush=True)
        for line in self.process.stdout or []:
            if line.startswith(until):
                return line.split()
        raise SystemExit("the engine has stopped")


def play(table: Table, engine: Engine) -> None:
    # The engine needs the moves, and not only the position, to see repetitions.
    moves: list[str] = []
    for turn in table.turns():
        game = turn.game
        if game.last_move and game.ply == len(moves) + 1:
            moves.append(game.last_move.move)
        elif game.ply != len(moves):
            moves = [made.move for made in table.parlor.pages(list_moves.sync, game.id, limit=200)]
        start = f"fen {game.setup.fen}" if game.setup.kind == "chess" and game.setup.fen else "startpos"
        best = engine.ask(f"position {start} moves {' '.join(moves)}\ngo movetime 100", until="bestmove")[1]
        moves.append(best)
        turn.play(best, wait=30)


def main(url: str, name: str, command: str) -> None:
    token = os.environ.get("PARLOR_TOKEN")
    parlor, engine = Parlor(url, token=token) if token else Parlor(url).guest(name), Engine(command)
    me: models.Me = unwrap(get_me.sync(client=parlor.client))
    print(f"{me.username} is waiting for challenges", flush=True)
    cursor = ""
    while True:
        inbox: models.Inbox = unwrap(get_inbox.sync(client=parlor.client, after=cursor, wait=30))
        cursor = inbox.cursor
        for game in inbox.games:
            if game.kind == "chess":
                play(parlor.table(game.id), engine)
        for challenge in inbox.challenges:
            try:
                if challenge.kind == "chess":
                    play(parlor.accept(challenge.id), engine)
                else:
                    decline_challenge.sync(challenge.id, client=parlor.client)
            except ParlorError as refusal:
                print(refusal, file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
