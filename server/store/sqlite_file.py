"""Opening the SQLite file: only if it is whole, ours, and not from a newer version."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import quote

from .base import StoreError

APPLICATION_ID = int.from_bytes(b"DOMI")
SCHEMA_VERSION = 1

# Each commit waits for the disk, so that a step outlasts a flat battery too. A Mac needs both.
_DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, saved REAL, expires REAL, blob BLOB);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_WAY_OUT = "It has not been changed. Move it elsewhere to start afresh, or use --store."


def open_database(path: Path) -> sqlite3.Connection:
    try:
        is_new = True
        if path.exists():
            # Merely closing a connection that may write would fold the log into a refused file.
            read_only = f"file:{quote(bytes(path), safe='')}?mode=ro"
            with closing(sqlite3.connect(read_only, timeout=1, uri=True)) as reader:
                is_new = _inspect(reader, path)
        with ExitStack() as on_failure:
            database = sqlite3.connect(path, timeout=1, check_same_thread=False)
            on_failure.callback(database.close)
            database.executescript(_DURABLE + _SCHEMA if is_new else _DURABLE)
            on_failure.pop_all()
    except sqlite3.OperationalError as error:
        advice = "Check that its disk is not full, and that you may write there."
        raise StoreError(f"Games can't be saved in {path}: {error}. {advice}") from None
    except sqlite3.Error:
        raise _damaged(path) from None
    return database


def _inspect(database: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is new."""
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
