"""A throw-away server for tests."""

import os
import subprocess
from typing import Self

from .generated.api.operations import advance_clock
from .generated.models import ClockAdvance
from .synchronous import Parlor


class Sandbox:
    """Runs `parlor --sandbox` on a free port. The binary is `$PARLOR_BIN`, or `parlor` on the path."""

    def __init__(self, *flags: str, listen: str = "127.0.0.1:0") -> None:
        binary = os.environ.get("PARLOR_BIN", "parlor")
        command = [binary, "serve", "--sandbox", "--listen", listen, *flags]
        # The tester's own settings, such as a database, must not reach the sandbox.
        settings = {name: value for name, value in os.environ.items() if not name.startswith("PARLOR_")}
        try:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, text=True, env={**settings, "PARLOR_LOG": "warn"}
            )
        except FileNotFoundError as error:
            raise RuntimeError(f"{binary} was not found; install it, or set PARLOR_BIN") from error
        self._clients: list[Parlor] = []
        words = self.process.stdout.readline().split() if self.process.stdout else []
        if not words:
            self.stop()
            raise RuntimeError("the sandbox did not start; its standard error has the cause")
        self.url = words[-1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def guest(self, username: str | None = None) -> Parlor:
        self._clients.append(Parlor(self.url, trust_env=False))
        return self._clients[-1].guest(username)

    def advance(self, seconds: float) -> None:
        """Moves the server's time on, and returns once every deadline that passed is dealt with."""
        with Parlor(self.url, trust_env=False) as parlor:
            advance_clock.sync(client=parlor.client, body=ClockAdvance(seconds))

    def stop(self) -> None:
        for client in self._clients:
            client.close()
        self.process.terminate()
        try:
            self.process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()
