"""Where the cause of an unforeseen fault is kept, while play goes on."""

import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from narrator.storage.folders import home_folder

_MOST_BYTES = 200_000


def fault_log() -> Path:
    return home_folder() / "faults.log"


def keep_fault(error: BaseException) -> None:
    """One line on standard error, and the whole trace in the log. From any thread."""
    log = fault_log()
    with suppress(OSError):
        print(f"{error!r} → {log}", file=sys.stderr, flush=True)
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        is_full = log.exists() and log.stat().st_size > _MOST_BYTES
        with log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
            print(datetime.now(UTC).isoformat(timespec="seconds"), file=file)
            traceback.print_exception(error, file=file)
