"""Opening the SQLite file: only if it is whole, ours, and not from a newer version."""

import sqlite3
from pathlib import Path

from .base import StoreError

APPLICATION_ID = int.from_bytes(b"DOMI")
SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, saved REAL, expires REAL, blob BLOB);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_WAY_OUT = "It has not been changed. Move it elsewhere to start afresh, or use --store."


def open_database(path: Path) -> sqlite3.Connection:
    database = None
    try:
        database = sqlite3.connect(path, timeout=1, check_same_thread=False)
        is_new = _inspect(database, path)
        database.execute("PRAGMA journal_mode = WAL")
        # FULL waits for the disk at each commit, so that a step outlasts a flat battery too.
        database.execute("PRAGMA synchronous = FULL")
        if is_new:
            database.executescript(_SCHEMA)
    except (sqlite3.Error, StoreError) as error:
        if database:
            database.close()
        if isinstance(error, sqlite3.OperationalError):
            raise StoreError(f"Games can't be saved in {path}: {error}.") from None
        if isinstance(error, sqlite3.Error):
            raise _damaged(path) from None
        raise
    return database


def _inspect(database: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is new. Nothing here writes to it."""
    [(tables,)] = database.execute("SELECT count(*) FROM sqlite_master")
    [(application,)] = database.execute("PRAGMA application_id")
    [(version,)] = database.execute("PRAGMA user_version")
    if not (tables or application or version):
        return True
    if application != APPLICATION_ID:
        raise StoreError(f"{path} belongs to another program. {_WAY_OUT}")
    if version > SCHEMA_VERSION:
        raise StoreError(f"{path} was saved by a newer version of Domino Party. {_WAY_OUT}")
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _damaged(path)
    return False


def _damaged(path: Path) -> StoreError:
    return StoreError(f"{path} is damaged, or is not a file of saved games. {_WAY_OUT}")
