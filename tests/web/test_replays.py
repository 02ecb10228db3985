"""A finished round's record, frames and verdicts. Nothing of a round in play can be had."""

import asyncio
from random import Random

import pytest
from msgspec.structs import replace

from domino_party.game.games import GAMES
from domino_party.game.record import Sitter
from domino_party.game.rules import Rules
from domino_party.game.verdict import Verdict
from domino_party.review import reviewer
from domino_party.tables.line_table import LineTable
from domino_party.web.routes import replays
from tests.support.room import Screen


async def in_mid_round(client, game="draw"):
    """Gives the four phones, and the path of the round before."""
    live = await client.site.rooms.enter(client.code)
    phones = [await Screen(live, name).send("join", name=name) for name in ("A", "B", "C", "D")]
    await phones[0].send("set_rules", game=game)
    await phones[0].send("start")
    while phones[0].room["phase"] == "playing":
        await phones[phones[0].room["turn"] - 1].move()
    await phones[0].send("get_sheet")
    [row] = phones[0].heard[-1]["rounds"]
    await phones[0].send("deal_now", step=row["record"])
    return phones, f"{client.room}/records/{row['record']}"


async def fetch(client, path):
    response = await client.get(path)
    assert response.status == 200, await response.text()
    return await response.json()


@pytest.mark.parametrize("game", GAMES)
async def test_frames_show_what_the_screens_did_with_every_hand_face_up(client, game):
    phones, record = await in_mid_round(client, game)
    replay = await fetch(client, f"{record}/frames")
    assert replay["can_review"] == (game != "mexican_train")
    for phone in phones:
        seen = {m["room"]["step"]: m for m in phone.heard if m["type"] == "snapshot"}
        for step, frame in enumerate(replay["frames"], 1):
            room, you = seen[step]["room"], seen[step]["you"]
            assert frame["hands"][str(phone.id)] == you["hand"]
            assert room["turn"] != phone.id or frame["plays"] == you["plays"]
            for field in ("line", "trains", "turn", "boneyard", "last"):
                assert frame["room"].get(field) == room.get(field)
    assert replay["frames"][-1]["room"]["result"]["hands"] == room["result"]["hands"]


async def test_only_the_finished_round_can_be_had_and_it_keeps_a_leavers_name(client):
    phones, record = await in_mid_round(client)
    await phones[3].send("leave")
    found = await fetch(client, record)
    assert [player["name"] for player in found["players"]] == [*"ABCD"]
    assert [len(hand) for hand in found["deal"]["hands"].values()] == [7] * 4
    ended = len(found["events"])
    for step in {0, 1, ended - 1, ended + 1, phones[0].room["step"]}:
        for part in ("", "/frames", "/verdicts/2"):
            response = await client.get(f"{client.room}/records/{step}{part}")
            assert (response.status, (await response.json())["code"]) == (404, "no_such_record")


async def test_a_play_by_a_computer_or_a_stand_in_is_nobodys_choice(client):
    table = LineTable.deal(Rules(), [1, 2, 3], Random(0))
    while not table.result:
        table = table.make(next(iter(table.plays()), None), auto=table.turn == 2)
    players = Sitter(1, "Ada", 0, None), Sitter(2, "Away", 1, None), Sitter(3, "Pip", 2, "easy")
    store = client.site.rooms.store
    party = await store.read(client.code)
    await store.save(client.code, party, replace(table.record(), players=players))
    frames = (await fetch(client, f"{client.room}/records/{party.step}/frames"))["frames"]
    assert {frame["room"]["last"]["player"] for frame in frames if frame["is_choice"]} == {1}


async def test_a_verdict_is_given_for_just_the_real_choices_and_may_be_asked_for_again(
    client, monkeypatch
):
    _, record = await in_mid_round(client, "fives")
    frames = (await fetch(client, f"{record}/frames"))["frames"]
    chosen = [at for at, frame in enumerate(frames) if frame["is_choice"]]
    for at in {*range(len(frames) + 1)} - {*chosen}:
        assert (await (await client.get(f"{record}/verdicts/{at}")).json())["code"] == "no_review"
    monkeypatch.setattr(replays, "VERDICT_SECONDS", 0)
    monkeypatch.setattr(reviewer, "MOST_WAITING_FOR_AN_ASKER", 1)
    asked = [await client.get(f"{record}/verdicts/{at}") for at in (chosen[0], *chosen[:2])]
    assert [response.status for response in asked] == [202, 202, 429]
    monkeypatch.setattr(replays, "VERDICT_SECONDS", 60)
    verdicts = await asyncio.gather(
        *(fetch(client, f"{record}/verdicts/{chosen[0]}") for _ in "ab")
    )
    assert verdicts[0] == verdicts[1]
    await fetch(client, f"{record}/verdicts/{chosen[1]}")


def recorded(table):
    players = tuple(Sitter(player, "Someone", player, None) for player in table.hands)
    return replace(table.give_up().record(), players=players)


def test_leaving_off_turn_does_not_show_the_move_before_it_again():
    table = LineTable.deal(Rules(), [1, 2, 3], Random(0))
    table = table.make(table.plays()[0])
    leaver = next(player for player in table.hands if player != table.turn)
    _, laid, left, _ = replays.frames_of("", recorded(table.withdraw([leaver], min)))
    assert (laid.room.last, left.room.last) == (table.last, None)
    assert [player.id for player in left.room.players if player.left] == [leaver]


@pytest.mark.parametrize(("seed", "points"), [(0, [0, 0]), (46, [0, 5])])
def test_the_end_for_a_last_tile_is_a_choice_only_if_it_changes_the_score(seed, points):
    table = LineTable.deal(Rules("fives"), [1, 2], Random(seed))
    while not table.result:
        before, table = table, table.make(next(iter(table.plays()), None))
    assert [play.points for play in before.plays()] == points
    players = Sitter(1, "Ada", 0, None), Sitter(2, "Bo", 1, None)
    *_, last = replays.frames_of("", replace(table.record(), players=players))
    assert last.is_choice == any(points)


def test_a_better_play_comes_with_the_table_that_it_would_have_left():
    table = LineTable.deal(Rules(), [1, 2], Random(0))
    better = table.plays()[0]
    instead = replays.judgement_of("", recorded(table), table, Verdict(better, 5)).instead
    assert instead.room.line.opening == better.tile
    assert {*table.hands[table.turn]} - {*instead.hands[table.turn]} == {better.tile}
    assert replays.judgement_of("", recorded(table), table, Verdict()).instead is None
