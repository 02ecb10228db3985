"""Keeps .venv ready for play.py and test.py, on a machine that has nothing but Python.

An older Python has to get as far as being told so, so this file keeps to Python 3.7's syntax.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts" if os.name == "nt" else "bin") / "python")
OLDEST_PYTHON = (3, 11)

TOO_OLD = """Domino Party needs Python 3.11 or later, and this is Python {}.{}.
Get a newer one from https://www.python.org/downloads/ and try again."""
NO_VENV = """Python could not make the folder {}.
Check that you may write there. On Debian or Ubuntu, first run: sudo apt install python3-venv"""
NO_DOWNLOAD = """Domino Party could not install what it needs.
Setting up needs the internet, just this once. Check your connection and try again."""


def prepare(*extras: str) -> None:
    """Install the project with these extras, unless this very pyproject.toml has been already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(TOO_OLD.format(*sys.version_info))
    stamps = [VENV / f"installed-{part}" for part in ("game", *extras)]
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    current = all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps)
    # It has to run, too: an upgrade of Python can leave a .venv that no longer does.
    if current and _succeeds(PYTHON, "-c", "import domino_party"):
        return
    print("Setting up Domino Party. This takes a minute or so, the first time only.", flush=True)
    if not (_succeeds(PYTHON, "-m", "pip", "--version") or _succeeds(PYTHON, "-m", "ensurepip")):
        _create()
    if _install(extras):
        for stamp in stamps:
            stamp.write_text(wanted)
    elif all(stamp.exists() for stamp in stamps):
        print("Could not update. Going on with what was installed before.", flush=True)
    else:
        sys.exit(NO_DOWNLOAD)


def hand_over(arguments: Sequence[str]) -> NoReturn:
    """Become .venv's Python, so that Ctrl+C and the exit status are its own."""
    command = [PYTHON, *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows can't replace a process, so this one waits, and leaves Ctrl+C to the other.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _create() -> None:
    if not _succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(NO_VENV.format(VENV))


def _install(extras: Sequence[str]) -> bool:
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input"]
    done = subprocess.run(
        [*pip, "--retries", "1", "--editable", project], cwd=ROOT, capture_output=True
    )
    if done.returncode:
        print(done.stderr.decode("ascii", "ignore")[-1500:], file=sys.stderr)
    return done.returncode == 0


def _succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False
