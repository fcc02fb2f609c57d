"""Writing a file so that a kill or a power cut leaves either the old one or the new one."""

import os
import sys
from pathlib import Path


def write_atomically(path: Path, data: bytes, synced: bool = True) -> None:
    """Unless `synced`, it is quicker and safe only against a kill."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            if synced:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    if synced and sys.platform != "win32":  # the rename is durable only once the folder is synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
