"""A throw-away server for tests."""

import os
import subprocess
from typing import Self

from .errors import unwrap
from .generated.api.operations import (
    add_fault,
    advance_clock,
    clear_faults,
    list_faults,
    reset_sandbox,
    set_sandbox_role,
)
from .generated.models import ClockAdvance, FaultType, NewFault, PendingFault, SandboxRole, UserRole
from .synchronous import Parlor

_CONTROL_S = 300
"""Moving the clock may end very many games."""


class Sandbox:
    """Runs `parlor --sandbox` on a free port. The binary is `$PARLOR_BIN`, or `parlor` on the path."""

    def __init__(self, *flags: str | os.PathLike[str], listen: str = "127.0.0.1:0") -> None:
        binary = os.environ.get("PARLOR_BIN", "parlor")
        command = [binary, "serve", "--sandbox", "--listen", listen, *flags]
        # The tester's own settings, such as a database, must not reach the sandbox.
        settings = {name: value for name, value in os.environ.items() if not name.startswith("PARLOR_")}
        # However this process ends, that closes the pipe, and so ends the server.
        settings |= {"PARLOR_LOG": "warn", "PARLOR_EXIT_WITH_STDIN": "true"}
        try:
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=settings
            )
        except FileNotFoundError as error:
            raise RuntimeError(f"{binary} was not found; install it, or set PARLOR_BIN") from error
        self._clients: list[Parlor] = []
        self._own: Parlor | None = None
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

    def set_role(self, username: str, role: UserRole) -> None:
        """Does what `parlor set-role` does. A guest can't be staff."""
        set_sandbox_role.sync(client=self._tester.client, body=SandboxRole(username, role))

    def advance(self, seconds: float) -> None:
        """Moves the server's time on, and returns once every deadline that passed is dealt with."""
        advance_clock.sync(client=self._tester.client, body=ClockAdvance(seconds))

    def fault(
        self,
        operation: str,
        fault: FaultType,
        *,
        times: int = 1,
        delay_ms: int | None = None,
        username: str | None = None,
    ) -> None:
        """Makes the next `times` requests of an operation, such as "play_move", fail."""
        body = NewFault(operation, fault, times=times, delay_ms=delay_ms, username=username)
        unwrap(add_fault.sync(client=self._tester.client, body=body))

    def faults(self) -> list[PendingFault]:
        """Those that have yet to strike, the oldest first."""
        return list(self._tester.pages(list_faults.sync))

    def clear_faults(self) -> None:
        clear_faults.sync(client=self._tester.client)

    def reset(self) -> None:
        """Empties the database, clears the faults, and sets the clock as it was at the start."""
        reset_sandbox.sync(client=self._tester.client)

    @property
    def _tester(self) -> Parlor:
        self._own = self._own or Parlor(self.url, trust_env=False, timeout=_CONTROL_S)
        return self._own

    def close_guests(self) -> None:
        """Closes the clients that `guest` has returned."""
        while self._clients:
            self._clients.pop().close()

    def stop(self) -> None:
        self.close_guests()
        if self._own:
            self._own.close()
        self.process.terminate()
        try:
            self.process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        for pipe in (self.process.stdin, self.process.stdout):
            if pipe:
                pipe.close()
