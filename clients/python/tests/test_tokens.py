"""Logging out, and tokens that have expired or died."""

import httpx
import pytest
from parlor_client import Parlor, ParlorError
from parlor_client.generated.api.auth import logout
from parlor_client.generated.api.games import list_games
from parlor_client.generated.api.users import get_me


def tokens(parlor):
    return parlor.session.token, parlor.session.refresh_token


def test_logging_out_ends_the_login_even_if_an_answer_is_lost(either, gateway):
    parlor = either.guest(gateway.url)
    token = parlor.session.token
    gateway.faults = ["lose"]
    either.run(parlor.log_out)
    assert tokens(parlor) == (None, None)
    with pytest.raises(ParlorError, match="unauthenticated"):
        either.run(get_me, client=either.client(gateway.url, token=token).client)


@pytest.mark.parametrize("refreshes", [True, False])
def test_dead_tokens_are_dropped(either, sandbox, refreshes):
    elsewhere = sandbox.guest()
    token, refresh_token = tokens(elsewhere)
    parlor = either.client(sandbox.url, token=token, refresh_token=refresh_token if refreshes else None)
    logout.sync(client=elsewhere.client)
    with pytest.raises(ParlorError, match="unauthenticated"):
        either.run(list_games, client=parlor.client)
    assert tokens(parlor) == (None, None)
    either.run(list_games, client=parlor.client)


def test_a_player_whose_login_has_ended_does_not_wait_on_as_a_spectator(either, sandbox):
    parlor = either.guest(sandbox.url)
    table = either.run(parlor.accept, sandbox.guest().challenge("chess", seat=0).id)
    either.run(parlor.log_out)
    with pytest.raises(ParlorError, match="unauthenticated"):
        either.next(table.turns())


def test_tokens_outlive_a_refresh_that_fails_for_another_reason(either, gateway):
    parlor = either.guest(gateway.url, patience=0)
    parlor.session.token, gateway.faults = "expired", [None, 503]
    with pytest.raises(ParlorError, match="http_error"):
        either.run(get_me, client=parlor.client)
    assert either.run(get_me, client=parlor.client).guest


@pytest.mark.parametrize(("statuses", "last"), [([401, 503, 401, 404], 404), ([401, 401], 401)])
def test_a_new_token_is_refreshed_again_only_after_an_outage(statuses, last):
    def answer(request):
        if request.url.path.endswith("/refresh"):
            return httpx.Response(200, json={"access_token": "new", "refresh_token": "new"})
        return httpx.Response(statuses.pop(0), json={"code": "unauthenticated", "detail": ""})

    with pytest.raises(ParlorError) as refusal:
        Parlor(token="old", refresh_token="old", transport=httpx.MockTransport(answer)).table("some")
    assert (refusal.value.status, statuses) == (last, [])
