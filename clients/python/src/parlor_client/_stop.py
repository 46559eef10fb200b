"""Ending requests from outside, whether they are being held or pausing between tries."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class Stop:
    """A signal that is given once. It takes no lock, so that a signal handler may give it."""

    def __init__(self) -> None:
        self.is_set = False
        self._listeners: dict[object, Callable[[], object]] = {}

    def set(self) -> None:
        self.is_set = True
        for listener in self._listeners.copy().values():
            listener()

    @contextmanager
    def calling(self, listener: Callable[[], object]) -> Iterator[None]:
        """Calls `listener`, perhaps more than once, if the signal comes before the block ends."""
        key = object()
        self._listeners[key] = listener
        try:
            if self.is_set:
                listener()
            yield
        finally:
            del self._listeners[key]


@dataclass(frozen=True)
class Scope:
    """What ends a request, and for how long it is retried if not for the session's patience."""

    stop: Stop
    patience: float | None = None


# Generated operations pass nothing on to the transport, so it travels beside them.
current_scope: ContextVar[Scope] = ContextVar("scope")


@contextmanager
def scope(stop: Stop, patience: float) -> Iterator[None]:
    """Requests in this block obey `stop` and `patience` in place of their client's."""
    outer = current_scope.set(Scope(stop, patience))
    try:
        yield
    finally:
        current_scope.reset(outer)
