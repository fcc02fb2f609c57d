"""A mirror of the models on loopback, with the faults of a real one."""

import hashlib
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from narrator.speech.models import CATALOGUE


class Mirror(ThreadingHTTPServer):
    """`faults` has for each file what its next requests meet: a status with a Retry-After, or a word."""

    def __init__(self, bytes_per_second=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}  # by the end of their path: bytes, or a map of a large file
        self.faults = defaultdict(deque)
        self.requests = []  # each with its time
        self.sent = 0
        self.bytes_per_second = bytes_per_second
        self.only_main = False
        self.flowing = threading.Event()
        self.flowing.set()
        address = f"http://127.0.0.1:{self.server_port}"
        self.variables = {"NARRATOR_VOSK_MIRROR": address, "HF_ENDPOINT": address, "NO_PROXY": "127.0.0.1"}

    def publish(self, name, *bodies):
        """Serves these as the model's downloads, and returns the entry that the catalogue would have."""
        pairs = list(zip(CATALOGUE[name].downloads, bodies, strict=True))
        self.files |= {file.name: body for file, body in pairs}
        downloads = tuple(
            replace(file, size=len(body), sha256=hashlib.sha256(body).hexdigest(), earlier_size=None)
            for file, body in pairs
        )
        return replace(CATALOGUE[name], downloads=downloads, files=dict.fromkeys(CATALOGUE[name].files, 1))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror = self.server
        mirror.requests.append((self.path, time.monotonic()))
        name = next((name for name in mirror.files if self.path.endswith(f"/{name}")), None)
        if name is None or (mirror.only_main and "/resolve/main/" not in self.path):
            return self.send_error(404)
        body, fault = mirror.files[name], mirror.faults[name].popleft() if mirror.faults[name] else None
        if isinstance(fault, tuple):
            return self._answer(fault[0], {"Retry-After": fault[1], "Content-Length": 0}, b"")
        if fault == "portal":
            return self._answer(200, {"Content-Type": "text/html"}, b"<html>Welcome to our hotel")
        if fault == "hang up":
            return None
        if fault in ("wrong", "other size"):
            body = bytes(len(body) + (fault == "other size"))
        start = 0 if fault == "no range" else int(self.headers.get("Range", "bytes=0-")[6:-1])
        headers = {"Content-Length": len(body) - start}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
        end = (start + len(body)) // 2 if fault == "break" else len(body)
        return self._answer(206 if start else 200, headers, memoryview(body)[start:end])

    def _answer(self, status, headers, body):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, len(body), 1 << 16):
                self.server.flowing.wait()
                self.server.sent += self.wfile.write(piece := body[start : start + (1 << 16)])
                if self.server.bytes_per_second:
                    threading.Event().wait(len(piece) / self.server.bytes_per_second)

    def log_message(self, *_):
        pass


def damaged(models, name):
    """The model with files of the right sizes, and nothing in them."""
    (models / name).mkdir(parents=True)
    for file, size in CATALOGUE[name].files.items():
        with (models / name / file).open("wb") as empty:
            empty.truncate(size)
