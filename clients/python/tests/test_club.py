"""Staff, sanctions, invitations, password resets and downloads."""

import json
import os
import subprocess
import uuid

import httpx
import pytest
from harness import SOON_S, until
from parlor_client import ParlorError, models
from parlor_client.generated.api.club import (
    create_invitation,
    create_report,
    impose_sanction,
    lift_sanction,
    list_audit,
    list_reports,
)
from parlor_client.generated.api.users import block_user, get_me
from parlor_client.sandbox import Sandbox


def member(either, url, **options):
    """A new full account's client, and its name."""
    name = f"user-{uuid.uuid4().hex[:8]}"
    return either.run(either.client(url, **options).sign_up, name, "correct horse battery"), name


def test_a_ban_ends_every_wait_with_its_reason_and_the_login_outlives_it(either, sandbox, gateway):
    (admin, admins_name), (user, name) = member(either, sandbox.url), member(either, gateway.url)
    sandbox.set_role(admins_name, "admin")
    feed = user.follow(chats=[either.run(admin.play, "chess", seat=0, opponents=["bot:1"]).game.id])
    either.next(feed)
    waits = [either.start_next(feed), either.start(user.seek, "reversi")]
    until(lambda: gateway.holds("/v1/updates") and gateway.holds("until=closed"))
    either.run(impose_sanction, name, client=admin.client, body=models.NewSanction("ban", "Spam"))
    for wait in waits:
        error = wait.exception(SOON_S)
        assert (error.code, error.sanction.reason, error.sanction.until) == ("banned", "Spam", None)
    either.run(lift_sanction, name, "ban", client=admin.client, reason="A mistake")
    assert either.run(list_audit, client=admin.client).items[0].reason == "A mistake"
    assert either.run(get_me, client=user.client).username == name
    assert gateway.count("/v1/auth/refresh") == 0


def test_a_block_and_a_report_are_sent_again_and_an_invitation_is_not(either, sandbox, gateway):
    (admin, admins_name), (_, name) = member(either, gateway.url), member(either, sandbox.url)
    sandbox.set_role(admins_name, "admin")
    gateway.faults = ["lose", None, "lose", None, "lose"]
    either.run(block_user, name, client=admin.client)
    either.run(create_report, client=admin.client, body=models.NewReport(name, "Spam"))
    with pytest.raises(httpx.TransportError):
        either.run(create_invitation, client=admin.client, body=models.NewInvitation())
    assert [gateway.count(path) for path in ("/blocks/", "/reports", "/invitations")] == [2, 2, 1]
    assert [report.username for report in either.run(list_reports, client=admin.client).items].count(
        name
    ) == 1


def test_an_invitation_lets_a_bot_account_into_a_closed_club(either, tmp_path):
    database = ["--database", f"sqlite://{tmp_path}/club.db"]
    with Sandbox("--no-sign-up", *database) as club:
        user, account = either.client(club.url), ("north", "correct horse")
        with pytest.raises(ParlorError, match="needs an invitation"):
            either.run(user.sign_up, *account)
        invite = [os.environ.get("PARLOR_BIN", "parlor"), "invite", *database]
        invitation = subprocess.check_output(invite, text=True).strip()
        either.run(user.sign_up, *account, invitation=invitation, bot_account=True)
        assert either.run(get_me, client=user.client).bot_account


def test_a_password_reset_logs_the_client_in(either, sandbox):
    login = httpx.post(f"{sandbox.url}/v1/guests", json={}, trust_env=False).json()

    def answer(request):
        assert request.url.path == "/v1/auth/password-resets/completion"
        assert json.loads(request.content) == {"token": "mailed", "password": "correct horse"}
        return httpx.Response(200, json=login)

    user = either.client(transport=httpx.MockTransport(answer))
    either.run(user.reset_password, "mailed", "correct horse")
    assert (user.session.token, user.session.refresh_token) == (login["access_token"], login["refresh_token"])


def test_a_download_outlasts_an_expired_token_and_a_cut(either, sandbox, gateway, tmp_path):
    user, name = member(either, gateway.url)
    sandbox.fault("export_me", "expired_token")
    gateway.faults = [None, None, "cut"]
    either.run(user.download_my_data, tmp_path / "me.json")
    assert json.loads((tmp_path / "me.json").read_text())["account"]["username"] == name
    assert [gateway.count(path) for path in ("/refresh", "/export")] == [1, 3]


def test_a_download_that_fails_leaves_the_file_as_it_was(either, gateway, tmp_path):
    user, _ = member(either, gateway.url, patience=0)
    file = tmp_path / "earlier"
    file.write_text("kept")
    gateway.faults = ["cut"]
    with pytest.raises(httpx.TransportError):
        either.run(user.download_my_data, file)
    with pytest.raises(ParlorError, match="not_found"):
        either.run(user.download_games, file, "nobody", "chess")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "kept")
