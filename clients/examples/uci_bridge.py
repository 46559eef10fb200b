"""Lets a UCI engine accept chess challenges, one game at a time: uci_bridge.py URL NAME ENGINE.

It enters as a guest called NAME, unless PARLOR_TOKEN holds a personal token. It plays Chess960
too, if the engine has the option UCI_Chess960.
"""

import os
import subprocess
import sys

from parlor_client import Parlor, ParlorError, Table, models, unwrap
from parlor_client.generated.api.challenges import decline_challenge
from parlor_client.generated.api.games import get_game, list_moves
from parlor_client.generated.api.users import get_inbox, get_me


class Engine:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.knows_chess960 = any("UCI_Chess960" in words for words in self.ask("uci", until="uciok"))

    def ask(self, question: str, until: str) -> list[list[str]]:
        """The words of each line of the answer."""
        print(question, file=self.process.stdin, flush=True)
        answer = []
        for line in self.process.stdout or []:
            answer.append(line.split())
            if line.startswith(until):
                return answer
        raise SystemExit("the engine has stopped")

    def plays(self, challenge: models.Challenge) -> bool:
        setup = challenge.setup
        return setup.kind == "chess" and (self.knows_chess960 or not setup.chess960)


def set_up(table: Table, engine: Engine) -> str:
    """Tells the engine which chess it is, and gives the first position as UCI names it."""
    setup = table.game.setup
    assert setup.kind == "chess"
    if engine.knows_chess960:
        value = "true" if setup.chess960 else "false"
        engine.ask(f"setoption name UCI_Chess960 value {value}\nisready", until="readyok")
    if not setup.chess960:
        return f"fen {setup.fen}" if setup.fen else "startpos"
    first: models.Game = unwrap(get_game.sync(table.game.id, client=table.parlor.client, ply=0))
    assert first.state.kind == "chess"
    return f"fen {first.state.fen}"


def play(table: Table, engine: Engine) -> None:
    start = ""
    # The engine needs the moves, and not only the position, to see repetitions.
    moves: list[str] = []
    for turn in table.turns():
        game = turn.game
        if game.last_move and game.ply == len(moves) + 1:
            moves.append(game.last_move.move)
        elif game.ply != len(moves):
            moves = [made.move for made in table.parlor.pages(list_moves.sync, game.id, limit=200)]
        start = start or set_up(table, engine)
        question = f"position {start} moves {' '.join(moves)}\ngo movetime 100"
        best = engine.ask(question, until="bestmove")[-1][1]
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
                if engine.plays(challenge):
                    play(parlor.accept(challenge.id), engine)
                else:
                    decline_challenge.sync(challenge.id, client=parlor.client)
            except ParlorError as refusal:
                print(refusal, file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
