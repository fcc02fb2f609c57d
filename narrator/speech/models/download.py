"""Fetching one file, whole and checked. huggingface_hub retries, waits as it is told, and resumes."""

import hashlib
import io
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2
from huggingface_hub import constants, set_client_factory
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from narrator.language import Problem
from narrator.speech.models.catalogue import Download, Model
from narrator.speech.models.failures import Refusal

_CONNECT_SECONDS = 5
_LONGEST_WAIT = 30  # seconds; a server that asks for more is left alone until then
_BUSY = (429, 500, 502, 503, 504)
_TRIES = 2  # at a source that sends a wrong file
_MOST_RESTARTS = 2  # from the beginning, at a server that cannot resume
_WORTH_A_BAR = 100_000

Watcher = Callable[[int], None]  # is told how many bytes are on disk, and may raise to break off


@dataclass
class _Transfer:
    file: Download
    host: str
    answered: bool = False
    restarts: int = 0

    def problem(self, key: str) -> Problem:
        return Problem(f"models.{key}", host=self.host)


_transfer: ContextVar[_Transfer] = ContextVar("transfer")
_not_before: dict[str, float] = {}  # by host


class _Client(httpx2.Client):
    """Sees each answer before `http_get` does, which would drop what it has for any page with status 200."""

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        transfer = _transfer.get()
        request.extensions["timeout"]["connect"] = _CONNECT_SECONDS
        try:
            response = super().send(request, **options)
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            if transfer.answered:
                raise
            raise transfer.problem("unreachable") from error  # an evening without a network begins at once
        transfer.answered = True
        try:
            _vet(response, transfer)
        except Problem:
            response.close()
            raise
        return response


def _vet(response: httpx2.Response, transfer: _Transfer) -> None:
    status, headers = response.status_code, response.headers
    if status in _BUSY:
        response.status_code = 429  # the only one of them that `http_get` waits out
        if (seconds := _asked_to_wait(headers.get("Retry-After", ""))) is not None:
            headers["Retry-After"] = str(seconds)  # it knows no dates
            if seconds > _LONGEST_WAIT:
                _not_before[transfer.host] = time.monotonic() + seconds
                raise transfer.problem("busy")
    elif response.is_success:
        if _is_another_file(headers, transfer.file):
            raise transfer.problem("corrupt")
        transfer.restarts += status == 200 and "Range" in response.request.headers
        if transfer.restarts > _MOST_RESTARTS:
            raise transfer.problem("cut-off")
    elif status == 416:  # its file is shorter than our part of it
        raise transfer.problem("corrupt")
    elif status != 408:
        raise (Refusal if status < 500 else Problem)("models.refused", host=transfer.host, status=str(status))


def _is_another_file(headers: httpx2.Headers, file: Download) -> bool:
    size = headers.get("Content-Range", headers.get("Content-Length", "")).rpartition("/")[2]
    if size.isdecimal() and "Content-Encoding" not in headers:
        return int(size) not in file.sizes
    return str(headers.get("Content-Type")).startswith("text/html")


def _asked_to_wait(header: str) -> int | None:
    try:
        return math.ceil(Retry().parse_retry_after(header))
    except InvalidHeader:
        return None


set_client_factory(lambda: _Client(follow_redirects=True, headers={"Accept-Encoding": "identity"}))
disable_progress_bars()
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # each retry would be a line among the captions
constants.DOWNLOAD_CHUNK_SIZE = 1 << 16  # a break loses the chunk under way, which is 10 MB otherwise


def download(model: Model, file: Download, folder: Path, watcher: Watcher | None) -> None:
    """Goes on from what `folder` has. A fault of the disk is an `OSError`, and no reason to try elsewhere."""
    target = folder / file.name
    if _is_whole(target, file):
        return None
    problem, down = Problem("models.switched-off"), set()
    with _progress(model.name, file, watcher) as watch:
        for url in model.sources(file):
            if (host := urlsplit(url).netloc or url) not in down:
                try:
                    return _fetch_checked(url, _Transfer(file, host), target, watch)
                except Problem as failure:
                    problem = failure
                    if failure.key != "models.refused":
                        down.add(host)
    raise problem


def _fetch_checked(url: str, transfer: _Transfer, target: Path, watch: Watcher) -> None:
    problem = transfer.problem("cut-off")
    for _ in range(_TRIES):
        try:
            _fetch(url, transfer, target, watch)
        except Problem as failure:
            if failure.key != "models.corrupt":
                raise
            problem = failure
            continue
        if _is_whole(target, transfer.file):
            return
        if target.stat().st_size >= min(transfer.file.sizes):  # or it ended early, with no length announced
            target.unlink()
            problem = Refusal("models.corrupt", host=transfer.host)
    raise problem


class _Part(io.FileIO):
    def __init__(self, path: Path, most: int, watch: Watcher) -> None:
        super().__init__(path, "ab")
        self._most, self._watch = most, watch

    def write(self, chunk: Any, /) -> int:
        if self.tell() > self._most:  # whatever this is, it must not fill the disk
            raise OverflowError
        written = super().write(chunk)
        if written < len(chunk):  # the disk is full, and only the next write would say so
            written += super().write(chunk[written:])
        self._watch(self.tell())
        return written


def _fetch(url: str, transfer: _Transfer, target: Path, watch: Watcher) -> None:
    if time.monotonic() < _not_before.get(transfer.host, 0):
        raise transfer.problem("busy")
    _transfer.set(transfer)
    with _Part(target, max(transfer.file.sizes), watch) as part:
        if part.tell() >= max(transfer.file.sizes):
            part.truncate(part.seek(0))
        try:
            http_get(url, part, resume_size=part.tell())
        except OverflowError:
            return
        except (httpx2.InvalidURL, httpx2.UnsupportedProtocol) as error:
            raise transfer.problem("unreachable") from error
        except (httpx2.HTTPError, RecursionError) as error:  # it resumes by calling itself
            raise transfer.problem("busy" if hasattr(error, "response") else "cut-off") from error
        except OSError as error:
            if error.errno:
                raise
            raise transfer.problem("cut-off") from error  # its own complaint about the length


def _is_whole(path: Path, file: Download) -> bool:
    def digest(algorithm: str) -> str:
        with path.open("rb") as saved:
            return hashlib.file_digest(
                saved, lambda: hashlib.new(algorithm, usedforsecurity=False)
            ).hexdigest()

    if not path.is_file() or path.stat().st_size not in file.sizes:
        return False
    return digest("sha256") == file.sha256 or (file.md5 is not None and digest("md5") == file.md5)


@contextmanager
def _progress(label: str, file: Download, watcher: Watcher | None) -> Iterator[Watcher]:
    """A bar on standard error, unless someone else shows the progress."""
    if watcher or file.size < _WORTH_A_BAR:
        yield watcher or (lambda _: None)
        return
    columns = TextColumn(label), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    task = bar.add_task(label, total=file.size)

    def watch(done: int) -> None:
        bar.start()
        bar.update(task, completed=done)

    try:
        yield watch
    finally:
        if bar.live.is_started:
            bar.stop()
