import asyncio

import pytest

from domino_party.game.rules import Rules
from domino_party.protocol import CloseCode
from domino_party.store.base import RoomLost, not_saved
from domino_party.store.clock import DAY
from domino_party.tables.replay import replay
from tests.support.refusals import refused
from tests.support.room import settle
from tests.support.tables import table


def long_round():
    return table("5-1 5-4 0-0", "3-3 3-2 2-1 6-6", line="5-3")


async def test_no_screen_sees_a_step_before_it_is_saved_and_a_double_tap_counts_once(room):
    ada, bo = await room.stage(long_round())
    room.store.gate.clear()
    taps = asyncio.gather(ada.move(), ada.move(), return_exceptions=True)
    await settle()
    bo.drop()
    assert (room.view["step"], room.display.column("connected")) == (1, [True, False])
    room.store.gate.set()
    first, second = await taps
    assert (first, second.code, room.view["step"]) == (None, "stale", 2)


async def test_while_saving_fails_moves_are_refused_and_the_old_table_stands(room):
    ada, _ = await room.stage(long_round())
    room.store.failure = not_saved("disk_full")
    with refused("disk_full"):
        await ada.move()
    with refused("disk_full"):
        await room.join("Cy")
    await room.come_back(ada)
    assert (room.view["step"], room.display.column("tiles")) == (1, [3, 4])
    room.store.failure = None
    await room.phones[1].move()
    assert room.view["step"] == 2


async def test_a_timer_whose_step_was_not_saved_tries_again(room):
    ada, _ = await room.stage(long_round())
    ada.drop()
    room.store.failure = not_saved("store_away")
    await room.clock.run(30)
    assert room.view["step"] == 1
    room.store.failure = None
    await room.clock.run(1.1)
    assert room.view["step"] == 2


async def test_a_skip_that_is_being_saved_is_finished_even_if_its_player_returns(room):
    ada, _ = await room.stage(long_round())
    ada.drop()
    room.store.gate.clear()
    await room.clock.run(8.1)
    returning = asyncio.create_task(room.come_back(ada))
    room.phones[2].drop()
    await settle()
    room.store.gate.set()
    assert (await returning).room["step"] == (await room.store.read(room.code)).step == 2


async def test_a_save_with_an_unknown_outcome_sends_every_screen_back_to_the_store(room):
    ada, bo = await room.stage(long_round())
    room.store.failure = RoomLost()
    with refused("store_away"):
        await ada.move()
    assert {screen.connection.close_code for screen in (ada, bo)} == {CloseCode.RESTARTING}
    assert (await room.come_back(ada)).live is not bo.live


async def test_after_a_restart_all_is_as_it_was_and_nobody_was_skipped_meanwhile(room):
    ada, bo = await room.start("Ada", "Bo", game="fives", target=500)
    await ada.send("set_settings", turn_timer=30)
    await ada.send("set_rules", partners=True)
    await room.play_round()
    await room.deal_now()
    before = [ada.snapshot, bo.snapshot]
    await room.restart()
    await room.clock.run(3600)
    ada, bo = await room.come_back(ada), await room.come_back(bo)
    assert [ada.snapshot, bo.snapshot] == before


async def by_a_move(room):
    await room.play_round()


async def by_a_leave(room):
    await room.phones[2].send("leave")


async def by_a_timer(room):
    await room.display.send("set_settings", turn_timer=15)
    while room.view["phase"] == "playing":
        await room.clock.run(16)


async def by_giving_up(room):
    seated = list(room.phones.values())
    await room.join("Cy")
    for phone in seated:
        phone.drop()
    await room.clock.run(121)


@pytest.mark.parametrize("end", [by_a_move, by_a_leave, by_a_timer, by_giving_up])
async def test_a_round_is_recorded_once_at_the_step_that_ends_it(room, end):
    await room.start("Ada", "Bo", game="block")
    await room.display.send("set_settings", deal_on_tap=True)
    await end(room)
    step, ended = room.view["step"], room.display.live.party.table
    await room.join("Di")
    await room.restart()
    await room.display.send("set_settings", fast=True)
    await room.display.send("end_match")
    assert room.store.recorded == [step]
    assert list(replay(await room.store.read_record(room.code, step)))[-1] == ended


async def test_a_round_that_is_thrown_in_is_not_recorded(room):
    await room.start("Ada", "Bo")
    for command in ("redeal", "end_match", "start"):
        await room.display.send(command)
    assert room.store.recorded == []


async def test_a_last_step_that_was_refused_is_recorded_when_it_is_taken_again(room):
    await room.start("Ada", "Bo")
    room.store.failure = not_saved("disk_full")
    with refused("disk_full"):
        await by_a_leave(room)
    room.store.failure = None
    await by_a_leave(room)
    assert room.store.recorded == [2]


@pytest.fixture
async def tended(room):
    housekeeping = asyncio.create_task(room.rooms.tend())
    yield
    housekeeping.cancel()


async def test_an_idle_room_leaves_memory_with_no_task_behind_and_opens_a_week_later(room, tended):
    await settle()
    tasks = len(asyncio.all_tasks())
    ada, bo = await room.stage(long_round(), turn_timer=600)
    for screen in (ada, bo, room.display):
        screen.drop()
    await room.clock.run(100)
    assert (ada.live.closed, len(asyncio.all_tasks())) == (True, tasks)
    for _ in range(8):
        room.clock.now += DAY
        await settle()
    assert (await room.come_back(ada)).you == ada.you


async def test_an_empty_room_goes_soon_unless_a_display_shows_it(room, tended):
    await room.open()
    unshown, _ = await room.rooms.open(Rules())
    await room.clock.run(3600)
    assert await room.store.read(room.code)
    with refused("no_such_room"):
        await room.rooms.enter(unshown)


async def test_a_flood_of_empty_rooms_is_refused_and_pushes_out_no_game(room, monkeypatch):
    monkeypatch.setattr("domino_party.rooms.MAX_ROOMS", 20)
    ada, _ = await room.start("Ada", "Bo")
    for _ in range(19):
        await room.rooms.open(Rules())
    with refused("too_many_rooms"):
        await room.rooms.open(Rules())
    await room.restart()
    assert (await room.come_back(ada)).you == ada.you


async def test_screens_that_arrive_together_share_one_running_room(room):
    await room.open()
    room.rooms.close()
    first, second = await asyncio.gather(room.connect(), room.connect())
    assert first.live is second.live


async def test_every_screen_is_told_when_a_timers_step_cannot_be_saved(room):
    ada, bo = await room.stage(long_round())
    ada.drop()
    room.store.failure = not_saved("disk_full")
    await room.clock.run(9.5)
    assert room.display.errors() == bo.errors() == ["disk_full"]


async def test_nobody_runs_out_of_time_while_moves_cannot_be_saved(room):
    ada, _ = await room.stage(long_round(), turn_timer=15)
    room.store.failure = not_saved("store_away")
    with refused("store_away"):
        await ada.move()
    await room.clock.run(40)
    room.store.failure = None
    await room.clock.run(14)
    assert room.view["turn"] == ada.id
    await room.clock.run(3)
    assert room.view["last"] == {"kind": "skip", "player": ada.id}


async def test_codes_grow_longer_as_rooms_grow_many(room):
    lengths = [len((await room.rooms.open(Rules()))[0]) for _ in range(2000)]
    assert (lengths[0], lengths[80], lengths[90], lengths[-1]) == (4, 4, 5, 6)
