"""A server, and its users."""

import json
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PASSWORD = "correct horse"
EXAMPLE_GAMES = Path(__file__).resolve().parents[2] / "examples/games"


@contextmanager
def sandbox(parlor: str, database: str) -> Iterator[str]:
    """Runs a server, and gives its URL."""
    flags = ["--sandbox", "--frozen-clock", "--listen=127.0.0.1:0", "--log=warn", f"--database={database}"]
    flags.append(f"--games={EXAMPLE_GAMES}")
    with subprocess.Popen([parlor, *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


class User:
    def __init__(self, url: str, name: str) -> None:
        self.url, self.name, self.token = url, name, ""
        account = {"username": name, "password": PASSWORD, "email": f"{name}@example.org"}
        self.token = self.post("/v1/users", account)["access_token"]

    def send(self, method: str, path: str, body: str | None = None, key: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        request = urllib.request.Request(
            self.url + path, body.encode() if body else None, headers, method=method
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as answer:
            return json.loads(answer.read() or "null")

    def get(self, path: str) -> Any:
        return self.send("GET", path)

    def post(self, path: str, body: object = None) -> Any:
        return self.send("POST", path, json.dumps(body or {}))

    def put(self, path: str, body: object = None) -> Any:
        return self.send("PUT", path, json.dumps(body) if body else None)

    def challenge(self, kind: str, **terms: object) -> str:
        return f"/v1/challenges/{self.post('/v1/challenges', {'setup': {'kind': kind}, **terms})['id']}"
