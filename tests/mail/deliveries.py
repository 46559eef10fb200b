"""Has Parlor send its mails to aiosmtpd, which wants TLS and a password. `.ci/mail` runs this.

Usage: deliveries.py PARLOR_BINARY FOLDER_OF_CERTIFICATES
"""

import email
import email.policy
import json
import logging
import os
import re
import socket
import ssl
import subprocess
import sys
import urllib.error
import urllib.request
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from typing import Any
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult, Envelope, LoginPassword

PARLOR, FOLDER = sys.argv[1], Path(sys.argv[2])
# The user and the password both need escaping in a URL.
SENDER, PASSWORD = "club@example.org", "p@ss/word"
ADDRESS, PUBLIC_URL = "north@example.org", "https://example.org/games"
PATIENCE_S = 20


@dataclass
class Mailbox:
    port: int
    mails: SimpleQueue[Envelope] = field(default_factory=SimpleQueue)
    logins: list[LoginPassword] = field(default_factory=list)

    def authenticate(self, *details: Any) -> AuthResult:
        self.logins.append(details[-1])
        return AuthResult(success=details[-1] == (SENDER.encode(), PASSWORD.encode()), handled=False)

    async def handle_DATA(self, _server: object, _session: object, envelope: Envelope) -> str:
        self.mails.put(envelope)
        return "250 OK"

    def token(self, page: str) -> str:
        """From the link in the next mail."""
        envelope = self.mails.get(timeout=PATIENCE_S)
        assert (envelope.mail_from, envelope.rcpt_tos) == (SENDER, [ADDRESS])
        mail = email.message_from_bytes(envelope.original_content or b"", policy=email.policy.default)
        assert mail["Date"] and mail["Message-ID"] and not mail.defects
        (token,) = re.findall(rf"{re.escape(PUBLIC_URL)}/#/{page}\?token=(\S+)", mail.get_content())
        return str(token)


@contextmanager
def mail_server(tls: str) -> Iterator[Mailbox]:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(FOLDER / "localhost.crt", FOLDER / "localhost.key")
    forms: dict[str, dict[str, Any]] = {
        "starttls": {"tls_context": context, "require_starttls": True},
        # aiosmtpd counts only STARTTLS as TLS.
        "smtps": {"ssl_context": context, "auth_require_tls": False},
        "none": {"auth_require_tls": False},
    }
    with socket.create_server(("127.0.0.1", 0)) as free:
        mailbox = Mailbox(free.getsockname()[1])
    login: dict[str, Any] = {"authenticator": mailbox.authenticate, "auth_required": True}
    server = Controller(mailbox, "127.0.0.1", mailbox.port, ready_timeout=PATIENCE_S, **login, **forms[tls])
    server.start()
    try:
        yield mailbox
    finally:
        server.stop()


@dataclass
class Parlor:
    url: str
    log: Iterator[str]

    def send(self, path: str, body: object = None, token: str | None = None) -> tuple[int, Any]:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            answer = urllib.request.urlopen(urllib.request.Request(f"{self.url}/v1/{path}", data, headers))
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, json.loads(answer.read() or "null")

    def sign_up(self) -> str:
        _, login = self.send("users", {"username": "north", "password": "forgotten one", "email": ADDRESS})
        return str(login["access_token"])


@contextmanager
def parlor(tls: str, port: int, root: str) -> Iterator[Parlor]:
    server = f"{quote(SENDER, safe='')}:{quote(PASSWORD, safe='')}@localhost:{port}"
    settings = {
        "PARLOR_SMTP_URL": f"smtps://{server}" if tls == "smtps" else f"smtp://{server}?tls=required",
        "PARLOR_MAIL_FROM": f"Chess Club <{SENDER}>",
        "PARLOR_PUBLIC_URL": PUBLIC_URL,
        "SSL_CERT_FILE": str(FOLDER / f"{root}.crt"),
    }
    command = [PARLOR, "--sandbox", "--exit-with-stdin", "--listen", "127.0.0.1:0", "--log-format", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, env=os.environ | settings, stdin=pipe, stdout=pipe, stderr=pipe, text=True
    ) as process:
        assert process.stdout and process.stderr
        try:
            yield Parlor(process.stdout.readline().split()[-1], process.stderr)
        finally:
            process.terminate()


def links_work(tls: str) -> None:
    with mail_server(tls) as mailbox, parlor(tls, mailbox.port, "authority") as club:
        token = club.sign_up()
        confirmation = {"token": mailbox.token("confirm-email")}
        assert club.send("auth/email-confirmations/completion", confirmation)[0] == 204
        assert club.send("users/me", token=token)[1]["email_confirmed"]

        assert club.send("auth/password-resets", {"email": ADDRESS})[0] == 202
        reset = {"token": mailbox.token("reset-password"), "password": "correct horse"}
        assert club.send("auth/password-resets/completion", reset)[0] == 200
        assert club.send("auth/password-resets/completion", reset)[0] == 422
        assert club.send("users/me", token=token)[0] == 401
        assert club.send("auth/login", {"username": "north", "password": "correct horse"})[0] == 200
    print(f"{tls}: an address was confirmed, and a password reset")


def nothing_is_sent(tls: str, root: str, cause: str) -> None:
    with mail_server(tls) as mailbox, parlor(tls, mailbox.port, root) as club:
        club.sign_up()
        attempt = next(line for line in club.log if " a mail" in line)
        assert "could not send" in attempt and cause in attempt, attempt
        assert mailbox.mails.empty() and not mailbox.logins
    print(f"{tls}: neither the password nor a mail was sent ({cause})")


def main() -> None:
    # aiosmtpd warns of the setups above, and logs each refused handshake.
    warnings.simplefilter("ignore")
    logging.disable()
    for tls in ("starttls", "smtps"):
        links_work(tls)
        nothing_is_sent(tls, "stranger", "UnknownIssuer")
    nothing_is_sent("none", "authority", "STARTTLS")


if __name__ == "__main__":
    main()
