"""Rooms in one SQLite file. All the rooms that have moved share a transaction."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .. import metrics
from ..game.refusal import Refusal
from ..party.state import Party
from .base import (
    EMPTY_ROOM_SECONDS,
    LOBBY_SECONDS,
    RECENT_ROOMS,
    RoomLost,
    Store,
    lifetime,
    not_saved,
)
from .codec import decode_party, encode_party
from .sqlite_file import SCHEMA_VERSION, open_database

Row = tuple[str, float, float, bytes]

_ADD = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)"
_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE
           SET saved = excluded.saved, expires = excluded.expires, blob = excluded.blob"""
_RECENT = "SELECT code FROM rooms ORDER BY round(expires - saved) < ?, saved DESC LIMIT ?"
_KEEP = "UPDATE rooms SET expires = ? WHERE code = ? AND expires < ?"

_log = logging.getLogger(__name__)


class SqliteStore(Store):
    """The database is used from one thread of its own, so a slow disk never stalls the server."""

    def __init__(self, path: Path, now: Callable[[], float] = time.time) -> None:
        self._database = open_database(path)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._now = now
        self._queued: list[tuple[Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._failing = False

    async def add(self, code: str, party: Party) -> bool:
        return bool(await self._write(_ADD, [self._row(code, party)]))

    async def read(self, code: str) -> Party | None:
        rows = await self._read("SELECT CAST(blob AS BLOB) FROM rooms WHERE code = ?", code)
        return decode_party(rows[0][0] or b"") if rows else None

    async def save(self, code: str, party: Party) -> None:
        saved = asyncio.get_running_loop().create_future()
        self._queued.append((self._row(code, party), saved))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_queued())
        await saved

    async def tidy(self, in_use: Sequence[str]) -> int:
        now = self._now()
        until = now + EMPTY_ROOM_SECONDS
        await self._write(_KEEP, [(until, code, until) for code in in_use])
        await self._write("DELETE FROM rooms WHERE expires <= ?", [(now,)])
        [(count,)] = await self._read("SELECT count(*) FROM rooms")
        return int(count)

    async def recent(self) -> list[str]:
        rows = await self._read(_RECENT, LOBBY_SECONDS, RECENT_ROOMS)
        return [code for (code,) in rows]

    async def check(self) -> None:
        if self._failing:
            await self._run(self._database.execute, f"PRAGMA user_version = {SCHEMA_VERSION}")
            self._failing = False

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._database.close)
        self._thread.shutdown()

    def _row(self, code: str, party: Party) -> Row:
        now = self._now()
        return code, now, now + lifetime(party), encode_party(party)

    async def _write_queued(self) -> None:
        while self._queued:
            batch, self._queued = self._queued, []
            failure = None
            try:
                with metrics.save_seconds.time():
                    await self._write(_SAVE, [row for row, _ in batch])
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

    async def _read(self, sql: str, *parameters: object) -> Any:  # noqa: ANN401
        return await self._run(lambda: self._database.execute(sql, parameters).fetchall())

    async def _write(self, sql: str, rows: Sequence[Sequence[object]]) -> int:
        def transact() -> int:
            with self._database:
                return self._database.executemany(sql, rows).rowcount

        changed: int = await self._run(transact)
        self._failing &= not changed
        return changed

    async def _run(self, work: Callable[..., Any], *arguments: object) -> Any:  # noqa: ANN401
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            if not self._failing:
                _log.error("Games can't be saved: %s. Moves are refused until they can.", error)
            self._failing = True
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_IOERR_FSYNC:
                raise RoomLost from error
            raise not_saved("disk_full" if code == sqlite3.SQLITE_FULL else "store_away") from error
