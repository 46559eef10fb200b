import asyncio
import threading

import pytest
from harness import Flavour, Gateway
from parlor_client.sandbox import Sandbox


@pytest.fixture(scope="session")
def shared_sandbox():
    with Sandbox("--frozen-clock") as sandbox:
        yield sandbox


@pytest.fixture
def sandbox(shared_sandbox):
    """A server with an empty lobby. Starting a new one would take longer than most tests do."""
    shared_sandbox.advance(7200)
    return shared_sandbox


@pytest.fixture
def gateway(sandbox):
    with Gateway(sandbox.url) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture(params=["blocking", "async"])
def either(request):
    loop = asyncio.new_event_loop() if request.param == "async" else None
    flavour = Flavour(loop)
    if loop:
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
    yield flavour
    for client in flavour.clients:
        flavour.run(client.close)
    if loop:
        flavour.run(loop.shutdown_asyncgens)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
