"""A proxy that tests put before a sandbox, and a way to write one test for both clients."""

import asyncio
import inspect
import select
import socket
import threading
import time
from concurrent.futures import Future
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from parlor_client import AsyncParlor, Parlor

SOON_S = 10
"""Far more than anything takes, and far less than a held request lasts."""
LAST_CHUNK = b"0\r\n\r\n"


def until(condition):
    deadline = time.monotonic() + SOON_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Gateway(ThreadingHTTPServer):
    """Relays to `target`, from under `prefix` or as an HTTP proxy.

    Each request first takes one of `faults`: a status, "silence", "lose" (the answer), "cut" (its end off),
    or None for none.
    """

    request_queue_size = 256

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.target, self.prefix, self.retry_after = target, "", None
        self.faults, self.seen, self.open = [], [], set()

    def count(self, text):
        return sum(text in request for request in self.seen)

    def holds(self, text):
        return any(text in relay.path for relay in self.open.copy())

    def handle_error(self, *_):
        """Clients hang up on purpose."""


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        gateway = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = gateway.faults.pop(0) if gateway.faults else None
        gateway.open.add(self)
        gateway.seen.append(f"{self.command} {self.path}")
        try:
            if fault == "silence":
                self.rfile.read(1)
            elif isinstance(fault, int):
                self.refuse(fault)
            else:
                self.pass_on(body, fault)
        finally:
            gateway.open.remove(self)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def refuse(self, status):
        self.send_response_only(status)
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    def pass_on(self, body, fault):
        path = httpx.URL(self.path).raw_path.decode()
        if not path.startswith(self.server.prefix):
            return self.refuse(404)
        head = [f"{self.command} {path.removeprefix(self.server.prefix)} HTTP/1.1", "Connection: close"]
        head += [f"{name}: {value}" for name, value in self.headers.items() if name != "Connection"]
        with socket.create_connection(("127.0.0.1", httpx.URL(self.server.target).port)) as server:
            server.sendall("\r\n".join([*head, "", ""]).encode() + body)
            while server in select.select([server, self.connection], [], [])[0]:
                data = server.recv(65536)
                if fault == "lose" or not data:
                    break
                self.wfile.write(data.removesuffix(LAST_CHUNK) if fault == "cut" else data)


class Flavour:
    """Drives a `Parlor` on threads, or an `AsyncParlor` on an event loop's thread."""

    def __init__(self, loop):
        self.loop, self.clients = loop, []

    def client(self, *args, **options):
        self.clients.append((AsyncParlor if self.loop else Parlor)(*args, **options))
        return self.clients[-1]

    def guest(self, *args, **options):
        return self.run(self.client(*args, **options).guest)

    def start(self, function, *args, **named):
        """Calls a method, or the fitting function of a generated operation, in the background."""
        if inspect.ismodule(function):
            function = function.asyncio if self.loop else function.sync

        async def on_loop():
            outcome = function(*args, **named)
            return await outcome if inspect.isawaitable(outcome) else outcome

        def on_thread():
            try:
                future.set_result(function(*args, **named))
            except Exception as error:
                future.set_exception(error)

        if self.loop:
            return asyncio.run_coroutine_threadsafe(on_loop(), self.loop)
        future = Future()
        threading.Thread(target=on_thread, daemon=True).start()
        return future

    def run(self, function, *args, **named):
        return self.start(function, *args, **named).result(SOON_S)

    def start_next(self, iterator):
        """Its next item, or None at its end."""
        return self.start(anext if self.loop else next, iterator, None)

    def next(self, iterator):
        return self.start_next(iterator).result(SOON_S)
