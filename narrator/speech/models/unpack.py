"""Readying a download: a Vosk archive is unpacked without letting it write anywhere else."""

import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from narrator.speech.models.failures import Refusal
from narrator.speech.runtime import further_output

LARGEST_UNPACKED = 1 << 30


def is_vosk_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def unpack_vosk(archive: Path, folder: Path) -> Path:
    """Returns the model's own folder, somewhere under `folder`."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            if sum(member.file_size for member in members) > LARGEST_UNPACKED or any(map(_escapes, members)):
                raise Refusal("models.bad-archive")
            zipped.extractall(folder)  # zipfile writes links as plain files
    except (zipfile.BadZipFile, zlib.error) as error:
        raise Refusal("models.bad-archive") from error
    for candidate in (folder, *folder.glob("*")):
        if is_vosk_model(candidate):
            return candidate
    raise Refusal("models.bad-archive")


def _escapes(member: zipfile.ZipInfo) -> bool:
    path = PureWindowsPath(member.filename)  # knows both kinds of slash, and drives
    return bool(path.anchor) or ".." in path.parts


def add_middle_layer(sentence_model: Path) -> None:
    """As a second output. The last layer keeps what a sentence is about; this one still knows who asks."""
    with sentence_model.open("ab") as file:
        file.write(further_output(b"/encoder/layer.7/output/LayerNorm/Add_1_output_0"))
