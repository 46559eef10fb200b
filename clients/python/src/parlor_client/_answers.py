"""The latest answer to each URL, kept for its ETag."""

import threading
from dataclasses import dataclass

import httpx

# A wait holds only while its answer is kept, so there is room for many small ones.
_MOST_ANSWERS = 1024
_MOST_BYTES = 16 << 20


@dataclass(frozen=True)
class Answer:
    etag: str
    content_type: str
    content: bytes

    def instead_of(self, not_modified: httpx.Response) -> httpx.Response:
        headers = httpx.Headers(not_modified.headers)
        headers["Content-Type"] = self.content_type
        headers["Content-Length"] = str(len(self.content))
        headers.pop("Content-Encoding", None)
        return httpx.Response(200, headers=headers, content=self.content)


class Answers:
    def __init__(self) -> None:
        self._kept: dict[httpx.URL, Answer] = {}
        self._bytes = 0
        self._lock = threading.RLock()

    def get(self, url: httpx.URL) -> Answer | None:
        return self._kept.get(url)

    def forget(self, url: httpx.URL) -> None:
        with self._lock:
            if older := self._kept.pop(url, None):
                self._bytes -= len(older.content)

    def keep(self, url: httpx.URL, response: httpx.Response) -> None:
        if "ETag" not in response.headers:
            return
        answer = Answer(response.headers["ETag"], response.headers.get("Content-Type", ""), response.content)
        with self._lock:
            self.forget(url)
            if len(answer.content) <= _MOST_BYTES:
                self._kept[url] = answer
                self._bytes += len(answer.content)
            while len(self._kept) > _MOST_ANSWERS or self._bytes > _MOST_BYTES:
                self._bytes -= len(self._kept.pop(next(iter(self._kept))).content)
