"""Fills .venv for scripts/play, scripts/play.cmd and scripts/test. It can use only the standard library.

    install.py EXTRAS [--check | --make-do] [--lang de]

`--check` only tells, by its status, whether .venv is up to date. Status 3 asks the caller to bring another
Python, and then to call again with `--make-do`, which leaves out the extras that still have no wheel.
"""

import hashlib
import json
import locale
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV, LOCK, LOG = ROOT / ".venv", ROOT / "requirements.lock", ROOT / "setup.log"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP, PINS = VENV / ".installed", VENV / "pins.txt"
BRING_A_PYTHON = 3
VERSIONS = ("3.11", "3.12", "3.13", "3.14")
DISPENSABLE = (("box",), ("voice",), ("box", "voice"))
# No family has a compiler. These are plain Python, and only published as source.
WHEELS_ONLY = ("--only-binary=:all:", "--no-binary=font-roboto,srt")
CAUSES = {
    "disk-full": r"No space left|not enough space|Disk quota",
    "offline": r"connection broken|(Connection|Proxy|SSL)Error|Could not fetch URL|timed out|too many",
    "no-wheel": r"No matching distribution|ResolutionImpossible|requires a different Python",
}
WHO = "import sys, sysconfig; print(sys.version_info[1], sysconfig.get_platform(), sys._base_executable)"


class Stop(Exception):
    """With the name of a message."""


def language() -> str:
    asked = re.search(r"--lang[ =](\w\w)", " ".join(sys.argv))
    name = asked[1] if asked else next(filter(None, map(os.getenv, ("LANGUAGE", "LC_ALL", "LANG"))), None)
    return "de" if (name or locale.getlocale()[0] or "").lower().startswith(("de", "german")) else "en"


def say(key: str, **values: object) -> None:
    """To standard error, so that `scripts/play --json` prints only JSON."""
    messages = (ROOT / "narrator" / "language" / language() / "setup.ftl").read_text(encoding="utf-8")
    text = re.findall(rf"^{key} = (.*)", messages, re.MULTILINE)[0]
    values |= {"log": LOG, "folder": ROOT}
    print(re.sub(r"\{ \$(\w+) \}", lambda slot: str(values[slot[1]]), text), file=sys.stderr, flush=True)


def fingerprint() -> str:
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    return hashlib.sha256(wanted).hexdigest()


def is_up_to_date(extras: list[str]) -> bool:
    with suppress(OSError, ValueError):
        noted, *asked_for = json.loads(STAMP.read_bytes())
        return noted == fingerprint() and set(extras) <= set(asked_for)
    return False


def run(*command: str | Path) -> str | None:
    """None if it went well, else what it printed. All of that goes to the log, and a dot to the screen."""
    output, variables = "", os.environ | {"PYTHONIOENCODING": "utf-8"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with LOG.open("a", encoding="utf-8") as log:
        print("$", *command, file=log)
        try:
            process = subprocess.Popen(command, cwd=ROOT, env=variables, **pipes)
        except OSError as error:
            return str(error)
        with process:
            for line in (raw.decode(errors="replace") for raw in process.stdout):
                output += line
                if line.startswith("Collecting") and sys.stderr.isatty():
                    print(".", end="", file=sys.stderr, flush=True)
        log.write(output)
    if "Collecting" in output and sys.stderr.isatty():
        print(file=sys.stderr)
    return output if process.returncode else None


def pythons() -> list[str]:
    """One of each version. The oldest is first, since it has the most wheels."""
    commands = [[sys.executable], *([f"python{version}"] for version in VERSIONS)]
    commands += [["py", f"-{version}"] for version in VERSIONS if shutil.which("py")]
    found: dict[tuple[bool, int], str] = {}
    for command in commands:
        with suppress(OSError, ValueError, subprocess.SubprocessError):
            answer = subprocess.run([*command, "-X", "utf8", "-c", WHO], capture_output=True, timeout=30)
            minor, platform, path = answer.stdout.decode().strip().split(" ", 2)
            # Vosk has no wheel for these. Windows on Arm runs an x64 Python too.
            found.setdefault((platform in ("win-arm64", "win32"), int(minor)), path)
    return [found[key] for key in sorted(found)]


def choices(extras: list[str], make_do: bool, among: list[str]) -> Iterator[tuple[str, list[str], bool]]:
    """A Python, the extras, and whether to hold to the lock file; the best first."""
    fewer = DISPENSABLE if make_do and "dev" not in extras else ()
    for left_out in ((), *fewer):
        for locked in (True, False):
            for python in among:
                yield python, [extra for extra in extras if extra not in left_out], locked


def pip_install(extras: list[str], locked: bool) -> bool:
    """False if a wheel is missing, and nothing was changed. Unless `locked`, a pin with no wheel goes."""
    pins = LOCK.read_text(encoding="utf-8").splitlines()
    flags = [*WHEELS_ONLY, "--disable-pip-version-check", "--no-input", "-c", PINS.relative_to(ROOT)]
    while True:
        PINS.write_text("\n".join(pins), encoding="utf-8")
        output = run(
            PYTHON, "-m", "pip", "install", *flags, "-e", f".[{','.join(extras)}]" if extras else "."
        )
        if output is None:
            return True
        cause = next((cause for cause, signs in CAUSES.items() if re.search(signs, output)), "failed")
        if cause != "no-wheel":
            raise Stop(cause)
        in_the_way = tuple(re.findall(r"\(constraint\) ([\w.-]+==)", output))
        fewer = [pin for pin in pins if not pin.startswith(in_the_way)]
        if locked or fewer == pins:
            return False
        pins = fewer


def finish_the_editable_install() -> None:
    # The clone's path is written in UTF-8, which an older Python on Windows reads in its own code page.
    for pointer in VENV.glob("**/site-packages/*narrator.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent), encoding="ascii")
    # pip compiles every other package, and Python may be set not to keep what it compiles at each start.
    run(PYTHON, "-m", "compileall", "-q", "narrator")


def install(extras: list[str], make_do: bool, keep_venv: bool) -> bool:
    made_with = str(PYTHON) if keep_venv else None
    for python, some, locked in choices(extras, make_do, [str(PYTHON)] if keep_venv else pythons()):
        if python != made_with:
            made_with = None if run(python, "-m", "venv", "--clear", VENV) is not None else python
        if made_with and pip_install(some, locked):
            if not locked:
                say("untested")
            for extra in (extra for extra in extras if extra not in some):
                say(f"without-{extra}")
            finish_the_editable_install()
            STAMP.write_text(json.dumps([fingerprint(), *extras]))
            return True
    return False


def main(extras: list[str], flags: list[str]) -> int:
    if "--check" in flags:
        return 0 if is_up_to_date(extras) else 1
    make_do, has_served = "--make-do" in flags, False
    try:
        if not make_do:
            say("installing")
            LOG.write_text("")
        # One that has served is never cleared: an update that fails must not cost the evening.
        has_served = any(VENV.glob(".installed*")) and run(PYTHON, "-m", "pip", "--version") is None
        if install(extras, make_do or has_served, has_served):
            return 0
        if not (make_do or has_served):
            say("other-python")
            return BRING_A_PYTHON
        say("no-wheel")
    except Stop as stop:
        say(stop.args[0])
    except OSError as error:
        say("not-writable", reason=error.strerror)
    if has_served and "dev" not in extras:
        say("playing-on")
        return 0
    return 1


if __name__ == "__main__":
    sys.stderr.reconfigure(encoding="utf-8")  # as the game does; a pipe on Windows has a legacy code page
    try:
        sys.exit(main(sys.argv[1].split(","), sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
