"""Freezes what a release promises, into a new folder in `tests/releases`.

Usage: python3 tests/freeze PARLOR_BINARY URL_OF_AN_EMPTY_POSTGRES_DATABASE
"""

import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from data import fill
from sandbox import EXAMPLE_GAMES
from seeds import seeded_games

RELEASES = Path(__file__).resolve().parent.parent / "releases"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def settings(parlor: str) -> str:
    commands = re.findall(r"^  (?!help)([a-z][a-z-]+)  ", output_of(parlor, "--help"), re.MULTILINE)
    name = r"^ +(?:-\w, )?(--[a-z-]+)|\[env: (PARLOR_\w+)"
    return "".join(
        f"{command} {flag or variable}\n"
        for command in commands
        for flag, variable in re.findall(name, output_of(parlor, command, "--help"), re.MULTILINE)
    )


def main(parlor: str, postgres: str) -> None:
    files = {"openapi.json": output_of(parlor, "openapi"), "settings.txt": settings(parlor)}
    with tempfile.TemporaryDirectory() as scratch:
        files["seeds.jsonl"] = seeded_games(parlor, f"sqlite://{scratch}/seeds.db")
        files["sqlite.json"] = fill(parlor, f"sqlite://{scratch}/parlor.db")
        files["sqlite.sql"] = "\n".join(sqlite3.connect(f"{scratch}/parlor.db").iterdump()) + "\n"
    files["postgres.json"] = fill(parlor, postgres)
    dump = output_of("pg_dump", "--inserts", "--no-owner", "--no-privileges", postgres)
    # Only psql reads these lines. Others must stay, since a stored text can have blank lines and dashes.
    files["postgres.sql"] = re.sub(r"^\\(un)?restrict .*\n", "", dump, flags=re.MULTILINE)
    folder = RELEASES / output_of(parlor, "--version").split()[-1]
    folder.mkdir()
    shutil.copytree(EXAMPLE_GAMES, folder / "games")
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
