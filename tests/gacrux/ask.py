"""Asks gacrux about each TRF of a JSON list on standard input, and prints a list of its answers.

Usage: ask.py standings | pairings
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker


def run(checker: Any, report: str, *options: str) -> Any:
    """Runs one of gacrux's commands in this process, since starting Python takes longer than a check."""
    with tempfile.TemporaryDirectory() as folder:
        source, answer = Path(folder, "report.trf"), Path(folder, "answer.json")
        source.write_bytes(report.encode("ascii"))
        sys.argv = ["gacrux", "-i", str(source), "-f", "TRF", "-o", str(answer), *options]
        checker().common_main()
        result = json.loads(answer.read_text())
    if result["status"]["error"]:
        sys.exit(f"{result['status']}\n{report}")
    return result


def standings(report: str) -> list[tuple[int, list[float]]]:
    """Each player's rank, with its points and tie-breaks."""
    rules = "--pre-determined" if "092 Individual: Round robin" in report else "--swiss"
    result = run(tiebreakchecker, report, rules, "-t", "PTS", "BH/C1", "BH", "SB", "WIN")
    players = sorted(result["tiebreakResult"]["competitors"], key=lambda player: player["cid"])
    return [(player["rank"], [float(value) for value in player["tiebreakScore"]]) for player in players]


def pairings(report: str) -> list[bool]:
    """For each round, whether the Dutch system gives the same pairs, colours and bye."""
    rounds = run(pairingchecker, report, "--check", "-m", "dutch")["pairingResult"]["roundpairing"]
    return [sorted(it["pairs"]) == sorted(it["current"]) for it in rounds]


if __name__ == "__main__":
    question = {"standings": standings, "pairings": pairings}[sys.argv[1]]
    json.dump([question(report) for report in json.load(sys.stdin)], sys.stdout)
