import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from domino_party.game.rules import Rules
from domino_party.party.state import Party
from domino_party.store import sqlite_file
from domino_party.store.base import GAME_SECONDS, StoreError
from domino_party.store.clock import DAY
from domino_party.store.codec import FORMAT
from domino_party.store.sqlite import SqliteStore
from domino_party.store.sqlite_rooms import SqliteRooms
from domino_party.tables.replay import replay
from tests.support.promises import as_promised
from tests.support.refusals import refused
from tests.support.room import Room

SAMPLES = Path(__file__).parent / "samples"
EMPTY = Party(("key",), Rules())
NESTED = "[" * 5000 + "]" * 5000


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, parameters)


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLES / "format-1.sqlite", tmp_path / "games.sqlite"))


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_games_saved_in_every_format_open_whole_and_play_on(number, tmp_path):
    """Beside each sample is what its players' screens showed when it was saved."""
    store = SqliteStore(Path(shutil.copy(SAMPLES / f"format-{number}.sqlite", tmp_path)))
    for code, saved in json.loads((SAMPLES / f"format-{number}.json").read_text("utf-8")).items():
        room = Room()
        await room.store.add(code, await store.read(code))
        room.code, room.key = code, saved["key"]
        await room.restart()
        phones = [await room.join(token=token) for token in saved["snapshots"]]
        snapshots = list(saved["snapshots"].values())
        assert as_promised([phone.snapshot for phone in phones], snapshots) == snapshots
        await room.display.send("get_sheet")
        assert as_promised(room.display.heard[-1], saved["sheet"]) == saved["sheet"]
        await room.display.send("pause", paused=False)
        await room.play_round()
        await room.deal_now()
        await room.close()
    await store.close()


@pytest.mark.parametrize("number", range(2, FORMAT + 1))
async def test_records_saved_in_every_format_replay_to_their_rows_on_the_sheet(number, tmp_path):
    store = SqliteStore(Path(shutil.copy(SAMPLES / f"format-{number}.sqlite", tmp_path)))
    rooms = json.loads((SAMPLES / f"format-{number}.json").read_text("utf-8"))
    rows = [(code, *each) for code, saved in rooms.items() for each in saved["ended"].items()]
    assert rows
    for code, step, row in rows:
        *_, table = replay(await store.read_record(code, int(step)))
        assert (table.result.kind, table.result.winner) == (row["kind"], row["winner"])
        assert {str(side): gain for side, gain in table.gains().items()} == row["gains"]
    await store.close()


@pytest.mark.parametrize("number", range(2, FORMAT + 1))
async def test_results_and_regulars_saved_in_every_format_open_whole(number, tmp_path):
    store = SqliteStore(Path(shutil.copy(SAMPLES / f"format-{number}.sqlite", tmp_path)))
    [code] = await store.kept()
    saved = json.loads((SAMPLES / f"format-{number}.json").read_text("utf-8"))[code]["history"]
    found = [await store.read_roster(code), await store.read_results(code, [1])]
    assert as_promised(msgspec.json.decode(msgspec.json.encode(found)), saved) == saved
    assert found[0].regulars and found[1]
    await store.close()


async def test_damaged_results_or_regulars_stop_neither_the_rest_nor_a_match(tmp_path, caplog):
    path = Path(shutil.copy(SAMPLES / "format-2.sqlite", tmp_path))
    sql(path, "INSERT INTO papers VALUES ('RSTV', 'results', 2, x'ff')")
    sql(path, "UPDATE papers SET blob = NULL WHERE shelf = 'roster'")
    store = SqliteStore(path)
    assert [result.number for result in await store.read_results("RSTV", [2, 1])] == [1]
    assert (await store.read_roster("RSTV")).regulars == ()
    assert caplog.text.count("is damaged") == 2
    await store.close()


async def test_a_move_is_written_apart_from_its_room_until_the_next_tidy(tmp_path):
    def step_of_the_whole_room():
        [(blob,)] = store._rooms._file.database.execute("SELECT blob FROM rooms")
        return json.loads(blob)["party"]["step"]

    store = SqliteStore(tmp_path / "games.sqlite")
    for step in (1, 2):
        await store.save("BCDF", Party(("key",), Rules(), step=step))
    assert (step_of_the_whole_room(), (await store.read("BCDF")).step) == (1, 2)
    await store.tidy(["BCDF"])
    await store.save("BCDF", Party(("key",), Rules(), step=3))
    assert step_of_the_whole_room() == 3
    await store.close()


def layout(path):
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return database.execute("PRAGMA user_version").fetchone()[0], [name for (name,) in tables]


async def test_an_older_file_is_brought_up_to_date_wholly_or_not_at_all(path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(sqlite_file, "_SCHEMA", sqlite_file._SCHEMA.replace("COMMIT", "FAIL"))
        SqliteStore(path)
    assert layout(path) == (1, ["rooms"])
    await SqliteStore(path).close()
    assert layout(path) == (2, ["rooms", "moves", "papers"])


def scribble(path):
    whole = bytearray(path.read_bytes())
    whole[4096:8192] = b"\xff" * 4096
    path.write_bytes(whole)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("My shopping list\n" * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (scribble, "is damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "another program"),
    ],
)
def test_a_file_that_cannot_be_trusted_gets_a_message_and_is_left_alone(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        SqliteStore(path)
    assert path.read_bytes() == before


def test_a_refused_file_is_left_alone_after_an_unclean_stop_too(path):
    copy = path.with_name("left behind.sqlite")
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        files = [Path(shutil.copy(f"{path}{end}", f"{copy}{end}")) for end in ("", "-wal")]
    before = [file.read_bytes() for file in files]
    with pytest.raises(StoreError, match="newer version"):
        SqliteStore(copy)
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize(
    ("spoilt", "reason"),
    [
        ("x'ff00'", "damaged_room"),
        ("NULL", "damaged_room"),
        pytest.param(f"""'{{"format":1,"party":{NESTED}}}'""", "damaged_room", id="nested"),
        ("""replace(blob, '"format":1', '"format":99')""", "newer_version"),
        ("""replace(blob, '"turn":', '"turn":9')""", "damaged_room"),
    ],
)
async def test_one_bad_room_is_left_alone_and_does_not_take_the_others(path, spoilt, reason):
    bad, good = list(json.loads((SAMPLES / "format-1.json").read_text("utf-8")))[:2]
    sql(path, f"UPDATE rooms SET blob = {spoilt} WHERE code = ?", bad)
    store = SqliteStore(path)
    assert not await store.add(bad, EMPTY)
    with refused(reason):
        await store.claim(bad)
    assert (await store.claim(good)).table
    await store.close()


@pytest.mark.parametrize(
    ("blob", "reason"),
    [
        (None, "damaged_room"),
        (b"\xff", "damaged_room"),
        (msgspec.msgpack.encode({"format": 2, "paper": {}}), "damaged_room"),
        (msgspec.msgpack.encode({"format": 99, "paper": {}}), "newer_version"),
    ],
)
async def test_a_bad_record_is_refused_and_does_not_take_its_room(tmp_path, blob, reason):
    path = Path(shutil.copy(SAMPLES / "format-2.sqlite", tmp_path))
    sql(path, "INSERT INTO papers VALUES ('BCDF', 'records', 1, ?)", blob)
    store = SqliteStore(path)
    assert (await store.claim("BCDF")).table
    with refused(reason):
        await store.read_record("BCDF", 1)
    await store.close()


@pytest.mark.parametrize("days", [365, -365])
async def test_a_file_with_one_game_saved_under_a_wrong_clock_opens_whole(path, days, caplog):
    codes = list(json.loads((SAMPLES / "format-1.json").read_text("utf-8")))
    now = time.time()
    sql(path, "UPDATE rooms SET saved = ?, expires = ?", now, now + GAME_SECONDS)
    leap = days * DAY
    sql(path, "UPDATE rooms SET saved = saved + ?1, expires = expires + ?1 WHERE rowid = 1", leap)
    store = SqliteStore(path)
    assert await store.tidy([]) == await store.tidy([]) == len(codes)
    assert "saved under a wrong clock" in caplog.text
    await store.close()


async def test_the_games_in_a_file_are_all_there_ten_years_on(path):
    store = SqliteStore(path, lambda: time.time() + 3650 * DAY)
    await store.tidy([])
    for code in json.loads((SAMPLES / "format-1.json").read_text("utf-8")):
        assert await store.read(code)
    await store.close()


async def test_a_save_does_not_wait_for_a_crowd_of_history_readers(tmp_path, monkeypatch):
    store, done = SqliteStore(tmp_path / "games.sqlite"), []
    await store.add("BCDF", EMPTY)
    await store.claim("BCDF")
    monkeypatch.setattr(SqliteRooms, "read_blobs", lambda *_: done.append("read") or [])
    monkeypatch.setattr(SqliteRooms, "save", lambda *_: done.append("save"))
    reads = (store.read_results("BCDF", range(1, 21)) for _ in range(10))
    await asyncio.gather(*reads, store.save("BCDF", EMPTY))
    await store.close()
    assert done.index("save") <= 2
