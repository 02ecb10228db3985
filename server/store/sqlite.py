"""Rooms in one SQLite file. All the rooms that have moved share a transaction."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from .. import metrics
from ..game.refusal import Refusal
from ..party.state import Party
from .base import RoomLost, Store, StoreError, not_saved
from .file_lock import ServerLock
from .shelves import Paper, Slot
from .sqlite_rooms import Save, SqliteRooms

T = TypeVar("T")

_log = logging.getLogger(__name__)


class SqliteStore(Store):
    """The database is used from one thread of its own, so a slow disk never stalls the server."""

    def __init__(
        self, path: Path, now: Callable[[], float] = time.time, lock: ServerLock | None = None
    ) -> None:
        self._rooms = SqliteRooms(path, now, lock)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._queued: list[tuple[Save, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._failing = False
        self._long_read = asyncio.Lock()

    async def add(self, code: str, party: Party) -> bool:
        added = await self._run(self._rooms.add, code, party)
        self._failing &= not added
        return added

    async def read(self, code: str) -> Party | None:
        return await self._run(self._rooms.read, code)

    async def claim(self, code: str) -> Party | None:
        return await self._run(self._rooms.claim, code)

    async def save(self, code: str, party: Party, *papers: Paper) -> None:
        saved = asyncio.get_running_loop().create_future()
        self._queued.append(((code, party, papers), saved))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_queued())
        await saved

    async def read_blobs(self, code: str, slots: Sequence[Slot]) -> list[bytes]:
        """Reads of many papers queue here, so that a move's save waits behind one at most."""
        async with self._long_read if len(slots) > 1 else nullcontext():
            return await self._run(self._rooms.read_blobs, code, slots)

    async def delete(self, code: str) -> None:
        await self._run(self._rooms.delete, code)

    async def kept_by(self, address: str) -> int:
        return await self._run(self._rooms.kept_by, address)

    async def kept(self) -> list[str]:
        return await self._run(self._rooms.kept)

    async def copy(self) -> bytes:
        return await self._run(self._rooms.copy)

    async def tidy(self, in_use: Sequence[str]) -> int:
        return await self._run(self._rooms.tidy, in_use)

    async def recent(self) -> list[str]:
        return await self._run(self._rooms.recent)

    async def lost(self) -> list[str]:
        """None. But being asked often, this notices a lost file or lock while nobody moves."""
        await self._run(self._rooms.look_over)
        return []

    async def check(self) -> None:
        await self._run(self._rooms.look_over)
        if self._failing:
            await self._run(self._rooms.try_writing)
            self._failing = False

    async def close(self) -> None:
        if self._writer:
            await self._writer
        with suppress(Refusal):
            await self._run(self._rooms.look_over)
        await asyncio.get_running_loop().run_in_executor(self._thread, self._rooms.close)
        self._thread.shutdown()

    async def _write_queued(self) -> None:
        while self._queued:
            most = self._rooms.at_once
            batch, self._queued = self._queued[:most], self._queued[most:]
            failure = None
            try:
                with metrics.save_seconds.time():
                    await self._run(self._rooms.save, [save for save, _ in batch])
                self._failing = False
            except Refusal as error:
                failure = error
            for _, saved in batch:
                if saved.cancelled():
                    continue
                if failure:
                    saved.set_exception(failure)
                else:
                    saved.set_result(None)
        self._writer = None

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._thread, work, *arguments)
        except (sqlite3.Error, StoreError, OSError) as error:
            if not self._failing:
                _log.error("Moves are refused until games can be saved again: %s", error)
            self._failing = True
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_IOERR_FSYNC:
                raise RoomLost from error
            raise not_saved("disk_full" if code == sqlite3.SQLITE_FULL else "store_away") from error
