"""Fetching one file, whole and checked."""

import hashlib
import threading
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import requests
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from narrator.language import Problem
from narrator.speech.models.catalogue import Download, Model

CONNECT_SECONDS, STALL_SECONDS = 4, 120
_CHUNK = 1 << 18
_WORTH_A_BAR = 100_000


def download(model: Model, file: Download, folder: Path) -> None:
    """Try each source in turn. A fault of the disk is an `OSError`, and no reason to try the next."""
    problem = Problem("models.switched-off")
    for url in model.sources(file):
        try:
            return _fetch(url, file, folder / file.name, model.name)
        except Problem as failure:
            problem = failure
    raise problem


def _fetch(url: str, file: Download, target: Path, label: str) -> None:
    host = urlsplit(url).netloc or url
    try:
        response = requests.get(url, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS))
    except requests.RequestException as error:
        raise Problem("models.unreachable", host=host) from error
    with response:
        if not response.ok:
            raise Problem("models.refused", host=host, status=str(response.status_code))
        columns = TextColumn(label), BarColumn(), DownloadColumn(), TimeRemainingColumn()
        # On another thread it is fetched during play, and a bar would run through the captions.
        unseen = file.size < _WORTH_A_BAR or threading.current_thread() is not threading.main_thread()
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False, disable=unseen) as bar:
            task = bar.add_task(label, total=file.size)
            try:
                intact = _save(response, file, target, lambda count: bar.advance(task, count))
            except requests.RequestException as error:
                raise Problem("models.cut-off", host=host) from error
    if not intact:
        raise Problem("models.corrupt", host=host)


def _save(response: requests.Response, file: Download, target: Path, advance: Callable[[int], None]) -> bool:
    sha256, md5 = hashlib.sha256(), hashlib.md5(usedforsecurity=False)
    with target.open("wb") as saved:
        for chunk in response.iter_content(_CHUNK):
            if saved.tell() > 4 * file.size:  # whatever this is, it must not fill the disk
                return False
            saved.write(chunk)
            sha256.update(chunk)
            if file.md5:
                md5.update(chunk)
            advance(len(chunk))
    return sha256.hexdigest() == file.sha256 or md5.hexdigest() == file.md5
