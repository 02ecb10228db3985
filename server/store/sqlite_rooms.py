"""The rooms in a SQLite file. Every call here waits for the disk."""

import logging
import sqlite3
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..party.state import Party
from .base import (
    EMPTY_ROOM_SECONDS,
    GAME_SECONDS,
    KEPT_SECONDS,
    LOBBY_SECONDS,
    RECENT_ROOMS,
    StoreError,
    lifetime,
)
from .clock import LONGEST_STEP, SteadyClock
from .codec import decode_party, encode_move, encode_papers, encode_party, is_only_moved_on
from .file_lock import ServerLock
from .shelves import Paper, Shelves, Slot
from .sqlite_file import SCHEMA_VERSION, DamagedFileError, set_aside
from .sqlite_watch import OpenFile

T = TypeVar("T")
Save = tuple[str, Party, Sequence[Paper]]
_Rows = Sequence[Sequence[object]]

_ADD = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)"
_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    saved = excluded.saved, expires = excluded.expires, blob = excluded.blob,
    kept_by = excluded.kept_by"""
_KEPT = "SELECT code FROM rooms WHERE kept_by IS NOT NULL ORDER BY saved DESC LIMIT ?"
_SAVE_MOVE = "INSERT INTO moves VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET blob = excluded.blob"
_DELETE_MOVE = "DELETE FROM moves WHERE code = ?"
_READ = """SELECT CAST(rooms.blob AS BLOB), CAST(moves.blob AS BLOB)
    FROM rooms LEFT JOIN moves USING (code) WHERE code = ?"""
_RECENT = "SELECT code FROM rooms ORDER BY round(expires - saved) < ?, saved DESC LIMIT ?"
_KEEP = "UPDATE rooms SET expires = ?1 WHERE code = ?2 AND expires < ?1"
_RENEW = f"""UPDATE rooms SET expires = ? +
    CASE WHEN kept_by IS NULL THEN {GAME_SECONDS} ELSE {KEPT_SECONDS} END WHERE code = ?"""
_REDATE = "UPDATE rooms SET saved = saved + ?1, expires = expires + ?1"
_LAST_SAVE = "SELECT max(saved) FROM rooms WHERE typeof(saved) = 'real'"
_SLOT = "code = ? AND shelf = ? AND number = ?"
_SAVE_PAPER = "INSERT OR REPLACE INTO papers VALUES (?, ?, ?, ?)"
_READ_PAPER = f"SELECT CAST(blob AS BLOB) FROM papers WHERE {_SLOT}"
_READ_PAPERS = "SELECT shelf, number, CAST(blob AS BLOB) FROM papers WHERE code = ?"
_LIST_PAPERS = "SELECT code, shelf, number FROM papers WHERE code = ?"
_DELETE_PAPER = f"DELETE FROM papers WHERE {_SLOT}"
_TRIES = 3

_log = logging.getLogger(__name__)


class SqliteRooms:
    """For one thread at a time."""

    def __init__(self, path: Path, now: Callable[[], float], lock: ServerLock | None) -> None:
        self._path = path
        self._lock = lock
        self._file = OpenFile(path)
        self._is_whole = True
        self._held: ChainMap[str, Party] = ChainMap()
        """What to write afresh if the file is lost: rooms in use, now or before the last tidy."""
        self._shelves: dict[str, Shelves] = {}
        """Those rooms' papers."""
        self._lately_whole: dict[str, Party] = {}
        """Since the last tidy. Only a whole save dates a room, so moves alone can't go on long."""
        self._now = SteadyClock(now, self._file.database.execute(_LAST_SAVE).fetchone()[0])
        self._make_space()

    @property
    def at_once(self) -> int:
        return self._file.rooms_at_once

    def add(self, code: str, party: Party) -> bool:
        if added := self._surely(lambda: self._write({_ADD: self._rows({code: party})})):
            self._held[code], self._shelves[code] = party, Shelves()
        return bool(added)

    def read(self, code: str) -> Party | None:
        rows = self._ask(_READ, code)
        return decode_party(rows[0][0] or b"", rows[0][1]) if rows else None

    def claim(self, code: str) -> Party | None:
        if party := self.read(code):
            papers = self._ask(_READ_PAPERS, code)
            self._shelves[code] = Shelves((Slot(*slot), blob or b"") for *slot, blob in papers)
            self._held[code] = party
            self._lately_whole.pop(code, None)
        return party

    def save(self, saves: Sequence[Save]) -> None:
        parties = {code: party for code, party, _ in saves}
        whole = {code: party for code, party in parties.items() if self._is_due_whole(code, party)}
        moves = [(code, encode_move(party)) for code, party in parties.items() if code not in whole]
        new = {code: encode_papers(papers, party.step) for code, party, papers in saves if papers}
        old = {
            code: self._shelves.setdefault(code, Shelves()).making_way_for(blobs)
            for code, blobs in new.items()
        }
        statements = {
            _SAVE: self._rows(whole),
            _SAVE_MOVE: moves,
            _SAVE_PAPER: _paper_rows(new),
            _DELETE_PAPER: [(code, *slot) for code in old for slot in old[code]],
        }
        self._surely(lambda: self._write(statements))
        self._held.maps[0].update(parties)
        self._lately_whole.update(whole)
        for code, blobs in new.items():
            self._shelves[code].put(blobs, old[code])

    def read_blobs(self, code: str, slots: Sequence[Slot]) -> list[bytes]:
        def read() -> list[bytes]:
            found = (self._file.database.execute(_READ_PAPER, (code, *slot)) for slot in slots)
            return [blob or b"" for rows in found for (blob,) in rows]

        return self._surely(read)

    def delete(self, code: str) -> None:
        self._surely(lambda: self._delete([code]))
        self._shelves.pop(code, None)
        self._lately_whole.pop(code, None)
        for held in self._held.maps:
            held.pop(code, None)

    def kept_by(self, address: str) -> int:
        return int(self._ask("SELECT count(*) FROM rooms WHERE kept_by = ?", address)[0][0])

    def kept(self) -> list[str]:
        return [code for (code,) in self._ask(_KEPT, RECENT_ROOMS)]

    def copy(self) -> bytes:
        return self._surely(lambda: self._file.database.serialize())

    def tidy(self, in_use: Sequence[str]) -> int:
        self._surely(lambda: self._clear_out(in_use))
        self._lately_whole = {}
        running = {code: self._held[code] for code in in_use if code in self._held}
        self._held = ChainMap(running, self._held.maps[0])
        self._shelves = {code: kept for code, kept in self._shelves.items() if code in self._held}
        return int(self._ask("SELECT count(*) FROM rooms")[0][0])

    def recent(self) -> list[str]:
        return [code for (code,) in self._ask(_RECENT, LOBBY_SECONDS, RECENT_ROOMS)]

    def look_over(self) -> None:
        """Put right whatever has happened to the files since they were last used."""
        self._surely(self._keep_lock)

    def try_writing(self) -> None:
        self._ask(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def close(self) -> None:
        self._file.close()

    def _is_due_whole(self, code: str, party: Party) -> bool:
        """A move in mid-round is a third of its room, so it is written to a row of its own."""
        whole = self._lately_whole.get(code)
        return not (whole and is_only_moved_on(whole, party))

    def _surely(self, work: Callable[[], T]) -> T:
        """Do the work on the file that a restart would find, which may mean doing it again."""
        for _ in range(_TRIES):
            if not self._is_whole:
                self._start_afresh()
            try:
                result = self._with_space(work)
            except sqlite3.Error:
                if self._file.is_intact():
                    raise
            else:
                if self._file.is_intact():
                    return result
            _log.error("%s or its log was deleted, replaced or cut short.", self._path)
            self._is_whole = False
        raise StoreError(f"Something keeps deleting or emptying {self._path}.")

    def _clear_out(self, in_use: Sequence[str]) -> None:
        database, now = self._file.database, self._now()
        self._write_in_parts(_KEEP, [(now + EMPTY_ROOM_SECONDS, code) for code in in_use])
        old = dict(database.execute("SELECT code, expires FROM rooms WHERE expires <= ?", (now,)))
        # Our clock never leaps, so only another clock can have left a room this far overdue.
        if misdated := [code for code in old if old[code] < now - 2 * LONGEST_STEP]:
            self._write_in_parts(_RENEW, [(now, code) for code in misdated])
            _log.warning("Rooms that were saved under a wrong clock are kept: %d.", len(misdated))
        self._delete(old.keys() - misdated)
        if self._now.behind:
            # This can wait for a disk with more space.
            with suppress(sqlite3.OperationalError):
                self._write({_REDATE: [(self._now.behind,)]})
                self._now.catch_up()
        # Once the log is folded, losing it can't touch a room that we no longer hold.
        self._file.fold_log()

    def _delete(self, codes: Collection[str]) -> None:
        """The room goes last, so that a new one with the same code can never inherit anything."""
        self._write_in_parts(_DELETE_MOVE, [(code,) for code in codes])
        self._delete_papers_but({code: Shelves() for code in codes})
        self._write_in_parts("DELETE FROM rooms WHERE code = ?", [(code,) for code in codes])

    def _delete_papers_but(self, kept: Mapping[str, Shelves]) -> None:
        """Of these rooms only. Row by row, since all of one room's may not fit in the log."""
        found = [row for code in kept for row in self._file.database.execute(_LIST_PAPERS, (code,))]
        rows = [row for row in found if kept[row[0]].get(Slot(*row[1:])) is None]
        self._write_in_parts(_DELETE_PAPER, rows)

    def _keep_lock(self) -> None:
        if self._lock:
            self._lock.keep()

    def _start_afresh(self) -> None:
        self._file.close()
        self._keep_lock()
        try:
            self._file = OpenFile(self._path)
        except DamagedFileError:
            _log.error("What is left of it is now %s.", set_aside(self._path))
            self._file = OpenFile(self._path)
        self._make_space()
        # The file may now be an older copy, with papers that have been let go since.
        self._delete_papers_but(self._shelves)
        self._write_in_parts(_SAVE, self._rows(self._held))
        self._write_in_parts(_DELETE_MOVE, [(code,) for code in self._held])
        papers = {code: shelves.all() for code, shelves in self._shelves.items()}
        self._write_in_parts(_SAVE_PAPER, _paper_rows(papers))
        self._is_whole = True
        _log.warning("The rooms in use were saved afresh: %d.", len(self._held))

    def _with_space(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_FULL:
                raise
        self._make_space()
        return work()

    def _make_space(self) -> None:
        # If there is none to be had, the next write says so.
        with suppress(sqlite3.Error, OSError):
            self._file.fold_log()

    def _rows(self, parties: Mapping[str, Party]) -> _Rows:
        now = self._now()
        return [
            (code, now, now + lifetime(party), encode_party(party), party.kept and party.kept.by)
            for code, party in parties.items()
        ]

    def _ask(self, sql: str, *parameters: object) -> list[Any]:
        return self._surely(lambda: self._file.database.execute(sql, parameters).fetchall())

    def _write(self, statements: Mapping[str, _Rows]) -> int:
        """One transaction. Gives the number of rows changed."""
        changed = 0
        with self._file.database as database:
            for sql, rows in statements.items():
                changed += database.executemany(sql, rows).rowcount if rows else 0
        self._file.unfolded_rooms += changed
        if self._file.unfolded_rooms >= 2 * self.at_once:
            self._make_space()
        return changed

    def _write_in_parts(self, sql: str, rows: _Rows) -> None:
        for start in range(0, len(rows), self.at_once):
            self._write({sql: rows[start : start + self.at_once]})


def _paper_rows(by_room: Mapping[str, Mapping[Slot, bytes]]) -> _Rows:
    return [(code, *slot, blob) for code, blobs in by_room.items() for slot, blob in blobs.items()]
