"""One server to a file. The operating system drops the lock when its process dies."""

import os
import time
from pathlib import Path

from filelock import FileLock, Timeout

from .base import StoreError

_PATIENCE_SECONDS = 10


class AlreadyServing(Exception):  # noqa: N818 - nothing has gone wrong
    def __init__(self, table_url: str) -> None:
        self.table_url = table_url


class ServerLock:
    """Its holder leaves a note of its table's address, for anyone who runs the command again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._note = path.with_name(path.name + ".address")
        self._lock = FileLock(path.with_name(path.name + ".lock"))

    def acquire(self) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            while not self._try_lock():
                if self._note.exists() and (url := self._note.read_text("utf-8")):
                    raise AlreadyServing(url)
                if time.monotonic() > deadline:
                    raise StoreError(f"Another Domino Party is using {self._path}.")
            self._note.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(f"Games can't be saved in {self._path}: {error.strerror}.") from None

    def leave_note(self, table_url: str) -> None:
        # The address holds the host's pass, so only this user may read it.
        descriptor = os.open(self._note, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8") as note:
            note.write(table_url)

    def release(self) -> None:
        self._note.unlink(missing_ok=True)
        self._lock.release()

    def _try_lock(self) -> bool:
        try:
            self._lock.acquire(timeout=0.5)
        except Timeout:
            return False
        return True
