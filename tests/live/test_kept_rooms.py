"""A group that comes back: its results, its regulars, and a kept room's evenings."""

import pytest

from domino_party.game.history import Count, Regular, Roster
from domino_party.live import keeping
from domino_party.party import regulars
from domino_party.store.clock import DAY
from domino_party.store.codec import encode_party
from tests.store.evenings import play_match, play_steps
from tests.support.refusals import refused

QUICK = {"game": "party", "rounds": 1}


async def standings(room, period="all_time"):
    people = regulars.standings(await room.store.read_roster(room.code), room.date)
    return {each.name: (getattr(each, period).played, getattr(each, period).won) for each in people}


def names(room, among=None):
    return [p["name"] for p in room.view["players"] if among is None or p["id"] in among]


async def next_week(room):
    room.date += 7 * DAY
    room.phones.clear()
    await room.restart()


async def kept_after_a_match(room, *people, **rules):
    phones = await room.start(*people, **rules or QUICK)
    await room.display.send("keep", name="  Friday   dominoes ")
    await play_match(room)
    return phones


async def test_a_result_keeps_its_date_game_sheet_and_winners_whoever_has_left(room):
    ada, _ = await room.open("Ada", "Bo", target=50)
    await room.display.send("add_computer", level="easy")
    await ada.send("start")
    await play_match(room)
    winners, totals = room.view["winners"], room.display.column("score")
    rounds = room.view["round"]
    await ada.send("leave")
    await room.display.send("end_match")
    [result] = await room.store.read_results(room.code, [1])
    assert (result.ended, result.rules.game, [*result.winners]) == (room.date, "draw", winners)
    assert [side.members[0].name for side in result.sides] == ["Ada", "Bo", "Pip"]
    assert ([side.total for side in result.sides], len(result.rounds)) == (totals, rounds)
    assert (result.computers, room.view["matches"]) == ({3: "easy"}, 1)
    assert await standings(room) == {"Ada": (1, int(1 in winners)), "Bo": (1, int(2 in winners))}


async def test_a_match_that_is_not_finished_counts_for_nobody(room):
    await room.start("Ada", "Bo", target=500)
    await room.play_round()
    await room.display.send("end_match")
    assert (await standings(room), room.view.get("matches")) == ({}, None)


async def test_two_evenings_on_new_phones_add_up_and_only_the_second_is_tonight(room):
    await kept_after_a_match(room, "Ada", "Bo", "Cy")
    first = names(room, room.view["winners"])
    await room.deal_now()
    await next_week(room)
    assert (room.view["name"], room.view["phase"], names(room)) == ("Friday dominoes", "lobby", [])
    assert not room.view.get("tally")
    assert set((await standings(room, "tonight")).values()) == {(0, 0)}
    await room.join("ADA ", unique=True)
    await (await room.join("Bo", unique=True)).send("start")
    await play_match(room)
    second = names(room, room.view["winners"])
    tonight = {name: (1, second.count(name)) for name in ("ADA", "Bo")}
    assert await standings(room, "tonight") == tonight | {"Cy": (0, 0)}
    assert await standings(room) == {
        "ADA": (2, first.count("Ada") + second.count("ADA")),
        "Bo": (2, first.count("Bo") + second.count("Bo")),
        "Cy": (1, first.count("Cy")),
    }


async def test_there_can_be_more_regulars_than_seats_and_the_longest_away_make_room(
    room, monkeypatch
):
    monkeypatch.setattr(regulars, "MOST_REGULARS", 14)
    await kept_after_a_match(room, *"ABCDEFGHIJKL")
    await next_week(room)
    for name in "MNO":
        await room.join(name)
    await room.display.send("start")
    await play_match(room)
    known = await standings(room)
    assert len(known) == 14 and known.keys() > {*"MNO"}


def test_the_most_wins_stand_first_and_then_whoever_needed_fewer_matches():
    counts = {"Ada": Count(9, 2), "Bo": Count(3, 2), "Cy": Count(20, 3)}
    roster = Roster(tuple(Regular(1, name, 0, 0, all_time=each) for name, each in counts.items()))
    assert [each.name for each in regulars.standings(roster, 0)] == ["Cy", "Bo", "Ada"]


async def test_a_room_that_is_not_kept_keeps_its_places(room):
    await room.start("Ada", "Bo", **QUICK)
    await play_match(room)
    await next_week(room)
    assert (room.view["phase"], names(room)) == ("match_over", ["Ada", "Bo"])


async def test_a_display_that_is_left_on_all_week_does_not_stretch_the_evening(room):
    for phone in await kept_after_a_match(room, "Ada", "Bo"):
        phone.drop()
    for _ in range(4):
        room.date += DAY // 8
        await (await room.connect()).send("watch")
    assert names(room) == []


async def test_an_evening_that_runs_late_is_one_evening(room):
    ada, bo = await kept_after_a_match(room, "Ada", "Bo")
    bo.drop()
    for _ in range(4):
        room.date += DAY // 8
        await ada.send("get_sheet")
    assert names(room) == ["Ada", "Bo"]


@pytest.mark.parametrize("has_tv", [True, False])
async def test_the_first_phone_back_keeps_its_place_and_finds_the_room_unlocked(room, has_tv):
    ada, bo = await kept_after_a_match(room, "Ada", "Bo")
    await room.display.send("set_settings", locked=True, shared_screen=has_tv)
    ada.drop(), bo.drop()
    room.date += 7 * DAY
    await room.come_back(ada)
    await room.join("Bo", unique=True)
    assert names(room) == ["Ada", "Bo"]


@pytest.mark.parametrize("ending", ["end_match", "played out"])
async def test_a_match_under_way_waits_for_its_people_and_no_shows_go_when_it_ends(room, ending):
    ada, bo, _ = await room.start("Ada", "Bo", "Cy", game="party", rounds=2)
    await room.display.send("keep", name="Fridays")
    await room.play_round()
    await room.join("Watching Wen")
    await next_week(room)
    assert (room.view["phase"], names(room)) == ("round_over", ["Ada", "Bo", "Cy"])
    await room.come_back(ada)
    room.phones[bo.id] = await (await room.connect()).send("claim", player=bo.id)
    if ending == "end_match":
        await room.display.send("end_match")
    else:
        await room.deal_now()
        await play_match(room)
        await room.deal_now()
    assert names(room) == ["Ada", "Bo"]


async def test_a_first_round_that_the_host_paused_is_there_next_week(room):
    await room.start("Ada", "Bo")
    await room.display.send("keep", name="Fridays")
    await play_steps(room, 2)
    await room.display.send("pause", paused=True)
    await next_week(room)
    assert (room.view["phase"], names(room)) == ("playing", ["Ada", "Bo"])


async def test_a_regulars_place_needs_approval_only_while_it_holds_tiles_or_is_connected(room):
    ada, bo, cy = await room.start("Ada", "Bo", "Cy", **QUICK)
    await room.display.send("keep", name="Fridays")
    cy.drop()
    thief = await (await room.connect()).send("claim", player=cy.id)
    assert (thief.you, len(room.view["claims"])) == (None, 1)
    thief.drop()
    del room.phones[cy.id]
    await play_match(room)
    assert (await (await room.connect()).send("claim", player=bo.id, move=True)).you is None
    await ada.send("claim", player=cy.id, move=True)
    assert ada.you["places"] == [ada.id, cy.id]


async def test_results_follow_a_new_name_but_never_into_another_regulars(room):
    ada, bo = await kept_after_a_match(room, "Ada", "Bo")
    before = await standings(room)
    await ada.send("rename", name="Adaline")
    await bo.send("leave")
    await ada.send("rename", name="bo")
    assert await standings(room) == {"Adaline": before["Ada"], "Bo": before["Bo"]}


async def test_leaving_and_coming_back_is_one_match_played(room):
    await room.start("Ada", "Bo", "Cy", game="party", rounds=2)
    await room.play_round()
    leader = max(room.view["players"], key=lambda player: player["score"])
    await room.phones[leader["id"]].send("leave")
    await room.join(leader["name"])
    await play_match(room)
    assert [played for played, _ in (await standings(room)).values()] == [1, 1, 1]


async def test_only_the_key_can_forget_a_regular_and_only_a_host_can_keep(room):
    ada, bo = await kept_after_a_match(room, "Ada", "Bo")
    with refused("needs_key"):
        await ada.send("forget", regular=bo.id)
    with refused("not_host"):
        await bo.send("keep", name="Mine")
    with refused("name_too_long", limit=30):
        await ada.send("keep", name="x" * 31)
    guesser = await room.join(token=ada.token, key="a guess")
    with refused("needs_key"):
        await guesser.send("forget", regular=bo.id)
    await room.display.send("forget", regular=bo.id)
    assert [*await standings(room)] == ["Ada"]
    opener = await room.join(token=bo.token, key=room.key)
    await opener.send("forget", regular=ada.id)
    assert await standings(room) == {}


async def test_an_address_can_keep_only_so_many_rooms_and_rename_them(room, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_KEPT_BY_AN_ADDRESS", 1)
    await room.open()
    first = await room.join("Ada", device="home")
    await first.send("keep", name="One")
    await room.open()
    second = await room.join("Ada", device="home")
    with refused("too_many_kept", limit=1):
        await second.send("keep", name="Two")
    await first.send("keep", name="Uno")
    await first.live.delete()
    await second.send("keep", name="Two")
    assert (first.errors(), first.connection.close_code) == (["room_deleted"], 4004)
    assert room.view["name"] == "Two"


async def test_a_long_history_adds_to_neither_the_saved_room_nor_a_snapshot(room):
    async def sizes_after(matches):
        for _ in range(matches):
            await room.display.send("start")
            await play_match(room)
            await room.display.send("end_match")
        party = await room.store.read(room.code)
        return len(encode_party(party)), len(str(room.view))

    await room.open("Ada", "Bo", **QUICK)
    early, late = await sizes_after(10), await sizes_after(60)
    assert all(after < 1.2 * before for before, after in zip(early, late, strict=True))
