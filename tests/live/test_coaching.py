"""The tile tracker, and a finished round on the display."""

from collections import Counter

import pytest

from tests.support.refusals import refused


@pytest.mark.parametrize("game", ["draw", "block", "cuban", "mexican_train"])
async def test_the_tracker_is_off_until_asked_for_and_then_true_at_every_step(room, game):
    phones = await room.start(*"ABCD", game=game)
    assert "tracker" not in room.view
    await room.display.send("set_settings", tracker=True)
    at_first, known = len(room.view["tracker"]["unplayed"]), 0
    laid = 0
    while room.view["phase"] == "playing":
        tracker = room.view["tracker"]
        held = Counter(tuple(tile) for phone in phones for tile in phone.you["hand"])
        assert held <= Counter(map(tuple, tracker["unplayed"]))
        assert len(tracker["unplayed"]) == at_first - laid
        for player, numbers in tracker["lacks"].items():
            assert all(map(set(numbers).isdisjoint, room.phones[int(player)].you["hand"]))
            known += 1
        await room.phones[room.view["turn"]].move()
        laid += room.view["last"]["kind"] == "play"
    assert "tracker" not in room.view
    assert bool(known) == (game != "mexican_train")


async def test_showing_a_round_holds_the_next_deal_until_it_ends(room):
    ada, bo = await room.start("Ada", "Bo", target=500)
    await room.play_round()
    ended = room.view["step"]
    with refused("not_host"):
        await bo.send("show", record=ended)
    with refused("no_such_record"):
        await ada.send("show", record=ended - 1)
    for frame in (0, 3):
        await ada.send("show", record=ended, frame=frame)
    await room.clock.run(60)
    assert (room.view["showing"], room.view["step"]) == ({"record": ended, "frame": 3}, ended)
    await ada.send("show", record=None)
    await room.clock.run(9)
    assert (room.view["phase"], room.view.get("showing")) == ("playing", None)


async def test_a_showing_leaves_the_hosts_own_pause_and_ends_with_play(room):
    ada, _ = await room.start("Ada", "Bo", target=500)
    await room.play_round()
    ended = room.view["step"]
    await ada.send("pause", paused=True)
    await ada.send("show", record=ended)
    await ada.send("show", record=None)
    assert room.view["paused"]
    for kind, fields in [
        ("pause", {"paused": False}),
        ("deal_now", {"step": ended}),
        ("end_match", {}),
    ]:
        await ada.send("show", record=ended)
        await ada.send(kind, **fields)
        assert (room.view.get("showing"), room.view.get("paused")) == (None, None)


async def test_a_rounds_record_names_someone_who_left_in_the_middle_of_it(room):
    *_, cy = await room.start("Ada", "Bo", "Cy")
    await cy.send("leave")
    await room.play_round()
    record = await room.store.read_record(room.code, room.view["step"])
    assert [player.name for player in record.players] == ["Ada", "Bo", "Cy"]
