"""Stands in front of a server on this machine, and answers as a later release might.

Every object gains a field. Enums gain values, and setups and deals gain a kind.
Usage: newer_server.py PORT PORT_OF_THE_SERVER
"""

import json
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

NEW_VALUES = {"termination": "adjudication", "visibility": "friends", "street": "sixth", "betting": "spread"}
NEW_KIND = {"kind": "go", "size": 19}


def grown(value: Any) -> Any:
    if isinstance(value, list):
        return [grown(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields: dict[str, Any] = {name: NEW_VALUES.get(name, grown(field)) for name, field in value.items()}
    if "actions" in fields:
        fields["actions"].append("adjourn")
    if "resumes" in fields:
        fields["setup"] = fields["resumes"] = NEW_KIND
    return fields | {"weather": {"wind": 3}}


class Proxy(BaseHTTPRequestHandler):
    def forward(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: self.headers[name] for name in ["Authorization"] if name in self.headers}
        server = HTTPConnection("127.0.0.1", int(sys.argv[2]))
        server.request(self.command, self.path, body, headers)
        response = server.getresponse()
        answer = grown(json.load(response))
        server.close()
        if self.path.endswith("/deals"):
            answer["items"].append(NEW_KIND)
        text = json.dumps(answer).encode()
        self.send_response_only(response.status)
        self.send_header("Content-Type", response.headers["Content-Type"])
        self.send_header("Content-Length", str(len(text)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(text)

    def do_GET(self) -> None:
        self.forward()

    def do_POST(self) -> None:
        self.forward()


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Proxy).serve_forever()
